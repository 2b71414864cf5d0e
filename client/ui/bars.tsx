import type { JSX } from 'preact';

export interface Bar {
  label: string;
  share: number;
}

/** A small column chart. Its label says the same in words. */
export function Columns({
  bars,
  title,
  say,
  tall,
}: {
  bars: Bar[];
  title: string;
  say(share: number): string;
  tall?: boolean;
}): JSX.Element {
  const top = Math.max(...bars.map((bar) => bar.share), 0.0001);
  return (
    <div
      class={tall ? 'columns tall' : 'columns'}
      role="img"
      aria-label={`${title}: ${bars.map(({ label, share }) => `${label}, ${say(share)}`).join('; ')}`}
    >
      {bars.map(({ label, share }, index) => (
        <span key={label} title={say(share)}>
          {bars.length <= 12 && <small>{share > 0 && say(share).replace('under ', '<')}</small>}
          <i style={{ flexBasis: `${(share / top) * (tall ? 90 : 36)}px` }} />
          <small>{bars.length <= 16 || index % 5 === 0 ? label : '\u00a0'}</small>
        </span>
      ))}
    </div>
  );
}

export function Rows({ bars, say }: { bars: Bar[]; say(share: number): string }): JSX.Element {
  return (
    <dl class="rows">
      {bars.map(({ label, share }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <i style={{ width: `${share * 75}%` }} /> {say(share)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
