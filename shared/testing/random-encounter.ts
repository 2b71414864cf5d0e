import type { Dice } from '../engine/dice.ts';
import type { Scene } from '../engine/scenery.ts';
import type { RulesetId } from '../engine/state.ts';
import { readEncounter } from '../formats/encounter.ts';
import { seededDice } from '../lab/chance.ts';
import { RULESETS } from '../rulesets.ts';
import type { Encounter } from '../table/new-table.ts';
import type { Entrant } from './fight.ts';

/** Seeded choices. */
export class Random {
  private readonly dice: Dice;

  constructor(seed: number) {
    this.dice = seededDice(seed);
  }

  between(least: number, most: number): number {
    return least + this.dice.roll(most - least + 1) - 1;
  }

  oneIn(odds: number): boolean {
    return this.dice.roll(odds) === 1;
  }

  /** Of a list that is not empty. */
  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    return this.pick(choices.flatMap((choice) => Array<T>(weightOf(choice)).fill(choice)));
  }
}

/** Each ruleset's own fields, and the weapons that its rarer rules need, which are dealt more often than the rest. */
const OWN: Record<RulesetId, { favourites: string[]; fields(random: Random): object }> = {
  minimal: {
    favourites: ['fists', 'fists', 'fists', 'spear', 'axe', 'sword'],
    fields: (random) => ({
      hp: random.between(3, 12),
      attacks: random.pick([1, 1, 2]),
      specials: ['strength', 'agility'].filter(() => random.oneIn(4)),
      ...(random.oneIn(5) && { natural: { armor: random.between(0, 2), die: 8, length: random.pick(['close', 'combat']) } }),
    }),
  },
  trow: {
    favourites: ['unarmed', 'spear', 'spear', 'bow', 'crossbow', 'bolas'],
    fields: (random) => ({
      hd: random.pick([1, 1, 1, 2, 3, 4, 6]),
      rangedDice: random.pick([0, 0, 1]),
      saveDice: random.pick([1, 2, 3]),
      ...Object.fromEntries(['fighter', 'kobold', 'named', 'mounted'].map((flag) => [flag, random.oneIn(3)])),
      ...{ unhittable: random.oneIn(12), blessed: random.oneIn(6) },
      ...(random.oneIn(5) && { natural: { critical: 3 } }),
    }),
  },
};

export function randomWeapon(random: Random, ruleset: RulesetId): string {
  return random.pick(RULESETS[ruleset].weapons).name;
}

export function randomEntrant(random: Random, ruleset: RulesetId, name: string): Entrant {
  return {
    name,
    ...OWN[ruleset].fields(random),
    weapon: random.oneIn(2) ? random.pick(OWN[ruleset].favourites) : randomWeapon(random, ruleset),
    armor: random.pick(['none', 'none', 'light', 'heavy']),
    shield: random.oneIn(3),
    items: random.oneIn(2) ? [randomWeapon(random, ruleset), random.pick(['torch', 'smoke bomb'])] : [],
    coins: random.pick([0, 0, 150]),
    size: random.oneIn(10) ? 2 : 1,
    reactions: random.pick(['ask', 'ask', 'ask', 'always', 'never']),
  };
}

export type Ground = Scene['kind'] | 'walled';

/** Two rooms, with a door, a secret door and a way round. */
export const TWO_ROOMS = ['.....#.....', '.....+.....', '..#..#.....', '.....s.....', '.....#..#..', '...........'];

/** A small board, so that they meet. No name is part of another, and the last foe is hidden. */
export function randomEncounter(random: Random, ruleset: RulesetId, ground: Ground): Encounter {
  const band = (names: string[]): Entrant[] => names.slice(random.between(0, 1)).map((name) => randomEntrant(random, ruleset, name));
  const party = band(['Aldith', 'Brann', 'Corwen']);
  const foes = [...band(['Grisk', 'Hob', 'Imp']), { ...randomEntrant(random, ruleset, 'Lurker'), hidden: true }];
  if (ground !== 'walled') return readEncounter({ ruleset, scene: ground, width: 9, height: 6, party, foes });
  const encounter = readEncounter({ ruleset, map: TWO_ROOMS, party, foes });
  return { ...encounter, scene: { ...encounter.scene, x: 4, y: 4 } };
}
