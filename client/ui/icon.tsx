import paths from 'virtual:icons';
import type { JSX } from 'preact';
import type { Combatant } from '../../shared/engine/combatant.ts';
import { likenessOf } from '../table/portraits.ts';
import { GLYPHS, type Glyph } from './glyphs.ts';

export const iconPath = (name: string): string => (Object.hasOwn(paths, name) ? paths[name] : paths.person) as string;

export function Picture({ name }: { name: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={iconPath(name)} />
    </svg>
  );
}

export const Icon = ({ of }: { of: Glyph }): JSX.Element => <Picture name={GLYPHS[of]} />;

export function Portrait({ of }: { of: Partial<Combatant> }): JSX.Element {
  const likeness = likenessOf(of.portrait);
  return (
    <span class={`portrait ${of.side ?? 'party'}`} style={{ background: of.color }}>
      {likeness ? <img src={likeness.url} alt="" /> : <Picture name={of.icon ?? ''} />}
    </span>
  );
}
