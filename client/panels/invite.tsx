import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { encode } from 'uqr';
import type { Links } from '../../shared/protocol.ts';
import { forgetVisit } from '../net/remembered.ts';
import { attempt } from '../table/notices.ts';
import { api, seatKey } from '../table/session.ts';
import { Confirm } from '../ui/confirm.tsx';
import { CopyField } from '../ui/copy.tsx';
import { Check } from '../ui/form.tsx';
import { useLoaded } from '../ui/use-loaded.ts';

function QrCode({ link }: { link: string }): JSX.Element {
  const { data, size } = encode(link, { border: 3 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={path} />
    </svg>
  );
}

/** For a new device, or a player who has lost theirs. */
export function SeatLink({ seat }: { seat: string }): JSX.Element {
  const { value, problem } = useLoaded(() => api<{ link: string }>(`seats/${seat}/link`));
  if (!value) return <p class="dim">{problem ?? 'Making the link…'}</p>;
  return (
    <div class="form">
      <p class="dim">This opens the same seat, with its characters, on any device. It is for that player alone.</p>
      <CopyField label="Seat link" value={value.link} />
      <QrCode link={value.link} />
    </div>
  );
}

export function Invite(): JSX.Element {
  const { value: links, problem, reload } = useLoaded(() => api<Omit<Links, 'gm'> & { listed: boolean }>('links', { method: 'GET' }));
  const secondGm = useSignal('');
  if (!links) return <p class="dim">{problem ?? 'Fetching the links…'}</p>;
  const local = ['localhost', '127.0.0.1'].includes(new URL(links.player).hostname);
  const replace = (role: string): Promise<void> =>
    attempt(async () => {
      const { link } = await api<{ link: string }>('links/replace', { body: { role } });
      if (role !== 'gm') return reload();
      forgetVisit(seatKey());
      location.hash = new URL(link).hash;
    });
  return (
    <div class="form">
      <CopyField label="Players' link" value={links.player} />
      <CopyField label="Spectators' link" value={links.spectator} />
      <div class="row">
        <QrCode link={links.player} />
        <p class="dim">
          Players can scan this. Keep this page's own address to yourself: it is the GM's link.
          {local && ' These links work only on this machine. For others, start the server with --share.'}
        </p>
      </div>
      <Check
        label="List this table on the home page, for anyone to watch"
        checked={links.listed}
        onChange={() => attempt(() => api('listing', { body: { listed: !links.listed } }).then(reload))}
      />
      <details>
        <summary>A second GM, or a leaked link</summary>
        <div class="row wrap small">
          <button type="button" onClick={() => attempt(async () => (secondGm.value = (await api<{ link: string }>('links/gm')).link))}>
            Add a second GM
          </button>
          <Confirm
            label="New players' link…"
            warning="The old link stops working. Those with a seat keep it."
            yes="Replace it"
            run={() => replace('invite')}
          />
          <Confirm
            label="New spectators' link…"
            warning="Everyone watching by the old link is shut out."
            yes="Replace it"
            run={() => replace('spectator')}
          />
          <Confirm
            label="New GM link…"
            warning="Every other GM link stops working. This page moves to the new one."
            yes="Replace it"
            run={() => replace('gm')}
          />
        </div>
        {secondGm.value && <CopyField label="Second GM's link" value={secondGm.value} />}
      </details>
    </div>
  );
}
