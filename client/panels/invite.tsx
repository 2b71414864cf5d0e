import type { JSX } from 'preact';
import type { Links } from '../../shared/protocol.ts';
import { api } from '../table/session.ts';
import { CopyField } from '../ui/copy.tsx';
import { useLoaded } from '../ui/use-loaded.ts';

export function Invite(): JSX.Element {
  const { value: links, problem } = useLoaded(() => api<Omit<Links, 'gm'>>('links', { method: 'GET' }));
  if (!links) return <p class="dim">{problem ?? 'Fetching the links…'}</p>;
  const local = ['localhost', '127.0.0.1'].includes(new URL(links.player).hostname);
  return (
    <div class="form">
      <p class="dim">Whoever has a link can use it. Keep this page's own address to yourself: it is the GM's link.</p>
      <CopyField label="Players' link" value={links.player} />
      <CopyField label="Spectators' link" value={links.spectator} />
      {local && (
        <p class="dim">
          These work only on this machine. For others, start the server with <code>--share</code>.
        </p>
      )}
    </div>
  );
}
