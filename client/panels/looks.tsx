import type { JSX } from 'preact';
import { ICONS } from '../../shared/content/icons.ts';
import type { Sheet } from '../../shared/table/sheets.ts';
import { attempt } from '../table/notices.ts';
import { api } from '../table/session.ts';
import { FileButton } from '../ui/files.tsx';
import { Picture, Portrait } from '../ui/icon.tsx';
import { Menu } from '../ui/menu.tsx';

export const COLORS = {
  'by side': '',
  teal: '#26776c',
  green: '#4d7530',
  purple: '#6f4a9c',
  rose: '#a33f72',
  ochre: '#94650f',
  slate: '#4c5866',
};

/** An icon and a color, or a portrait. */
export function Looks({ sheet, change }: { sheet: Sheet; change(patch: Sheet): unknown }): JSX.Element {
  const upload = (body: File): Promise<void> =>
    attempt(async () => change({ portrait: (await api<{ id: string }>('portraits', { body })).id }));
  return (
    <div class="row wrap small">
      <Menu label={[<Portrait key="face" of={sheet} />, 'Icon and color…']}>
        {() => (
          <>
            <div class="swatches">
              {Object.entries(COLORS).map(([name, color]) => (
                <button key={name} type="button" class="quiet" aria-label={name} onClick={() => change({ color })}>
                  <Portrait of={{ ...sheet, color, portrait: '' }} />
                </button>
              ))}
            </div>
            <div class="swatches">
              {ICONS.map((icon) => (
                <button
                  key={icon}
                  type="button"
                  aria-label={icon.replaceAll('-', ' ')}
                  aria-pressed={icon === sheet.icon}
                  onClick={() => change({ icon, portrait: '' })}
                >
                  <Picture name={icon} />
                </button>
              ))}
            </div>
          </>
        )}
      </Menu>
      <FileButton accept="image/*" onFile={upload}>
        Portrait
      </FileButton>
    </div>
  );
}
