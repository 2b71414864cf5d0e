import { LIMITS } from '../../engine/limits.ts';
import type { RulesetId } from '../../engine/state.ts';
import type { Attacks } from './attacks.ts';
import type { Assume } from './fields.ts';
import type { Life } from './life.ts';

// Ruling: all of this. Neither ruleset uses B/X numbers.

/** A monster as B/X would count it. */
export interface OldSchool {
  life: Life;
  ac: number;
  attacks: Attacks;
  feet: number;
  morale: number;
}

interface MinimalNumbers {
  hp: number;
  attacks: number;
  natural: { armor: number; die: number; length: 'close' | 'combat' };
}

interface TrowNumbers {
  hd: number;
  armor: 'none' | 'light' | 'heavy';
  natural: { critical: number };
}

export type Numbers = (MinimalNumbers | TrowNumbers) & { speed: 4 | 6 | 8; morale: number };

const MOST_ATTACKS = 20;
/** The average of B/X's hit die, a d8. */
const HP_A_DIE = 4.5;

function within(value: number, most: number, what: string, assume: Assume): number {
  const held = Math.min(most, Math.max(1, value));
  if (held !== value) assume(`A sheet has from 1 to ${most} ${what}: ${held} is used for ${value}.`);
  return held;
}

function minimal({ life, ac, attacks }: OldSchool, assume: Assume): MinimalNumbers {
  const hp = life.hp ?? Math.ceil((life.dice ?? 0) * 3.5) + life.modifier;
  if (life.hp === undefined) assume(`No hit points are given: 3.5 a die${life.modifier ? ', with the modifier,' : ''} makes ${hp}.`);
  const top = attacks.top();
  return {
    hp: within(hp, LIMITS.life, 'hp', assume),
    attacks: within(attacks.count(), MOST_ATTACKS, 'attacks', assume),
    natural: {
      armor: Math.min(5, Math.max(0, Math.floor((9 - ac) / 2))),
      die: [4, 6, 8, 10].find((faces) => faces >= top) ?? 12,
      length: attacks.armed ? 'combat' : 'close',
    },
  };
}

function trow({ life, ac, attacks }: OldSchool, assume: Assume): TrowNumbers {
  const hd = life.dice ?? Math.max(1, Math.round((life.hp ?? 0) / HP_A_DIE));
  if (life.dice === undefined) assume(`No Hit Dice are given: ${life.hp} hp at ${HP_A_DIE} a die makes ${hd}.`);
  if (hd > 1 && hd % 1 > 0) assume(`HD ${hd} is rounded down.`);
  const top = attacks.top();
  return {
    hd: within(hd > 1 ? Math.floor(hd) : hd, LIMITS.life, 'HD', assume),
    armor: ac >= 8 ? 'none' : ac >= 5 ? 'light' : 'heavy',
    natural: { critical: top <= 4 ? 2 : top <= 8 ? 3 : 4 },
  };
}

export function convertNumbers(monster: OldSchool, ruleset: RulesetId, assume: Assume): Numbers {
  const { feet, morale } = monster;
  return { ...{ minimal, trow }[ruleset](monster, assume), speed: feet <= 60 ? 4 : feet <= 120 ? 6 : 8, morale };
}
