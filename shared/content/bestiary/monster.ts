import type { Length } from '../../minimal/sheet.ts';
import type { Icon } from '../icons.ts';

/** Fields as an encounter file has them. */
type Numbers = Record<string, unknown>;

export interface Monster {
  name: string;
  icon: Icon;
  size: 1 | 2 | 3;
  speed: 4 | 6 | 8;
  morale: number;
  minimal: Numbers;
  trow: Numbers;
  notes: string;
  /** What each band of disposition means. Low is bad for the party. */
  low: string;
  middling: string;
  high: string;
}

/** A Minimal creature. Weapons roll a d6 or d8, so natural armor over 3 is all but proof against them. */
export const creature = (hp: number, armor: number, die: number, attacks = 1, length: Length = 'close'): Numbers => ({
  hp,
  attacks,
  natural: { armor, die, length },
});

/** A Trow creature, whose hide counts as armor. From 4 HD, heavy armor is hit only on a 6. */
export const beast = (hd: number, armor: 'none' | 'light' | 'heavy', critical: number): Numbers => ({ hd, armor, natural: { critical } });
