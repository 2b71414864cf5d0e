import type { Combatant } from '../engine/combatant.ts';
import type { TableState } from '../engine/state.ts';
import { chanceWith, seededDice } from './chance.ts';
import { Arena } from './simulate.ts';

export const MOST_FIGHTS = 10_000_000;
const Z_95 = 1.96;

export interface Forecast {
  fights: number;
  partyWins: number;
  foeWins: number;
  draws: number;
  /** Wilson's 95% interval for `partyWins`. */
  interval: [number, number];
  /** For each of the party, the share of fights that they end down. */
  falls: { name: string; share: number }[];
  /** The share of fights that end in each round, from the surprise on. */
  rounds: number[];
  meanRounds: number;
  /** The party's wins when it opens the fight and when the foes do, or null if that never happened. */
  winsGoingFirst: number | null;
  winsGoingSecond: number | null;
  actions: number;
}

function wilson(share: number, count: number): [number, number] {
  const pull = Z_95 ** 2 / count;
  const spread = Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / count);
  return [Math.max(0, (share + pull / 2 - spread) / (1 + pull)), Math.min(1, (share + pull / 2 + spread) / (1 + pull))];
}

/** Plays one encounter over and over. The same seed gives the same fights, however they are split into batches. */
export class Forecaster {
  private readonly arena: Arena;
  private readonly falls: number[];
  private readonly rounds: number[] = [];
  private readonly opened = { party: { fights: 0, won: 0 }, foes: { fights: 0, won: 0 } };
  private lost = 0;
  private actions = 0;

  constructor(
    state: TableState,
    private readonly members: readonly Combatant[],
    seed: number,
  ) {
    this.arena = new Arena(state, members, chanceWith(seededDice(seed)));
    this.falls = members.map(() => 0);
  }

  get fights(): number {
    return this.opened.party.fights + this.opened.foes.fights;
  }

  play(fights: number): this {
    for (let fight = 0; fight < fights; fight++) {
      const { winner, opener, rounds, actions, fighters } = this.arena.playOut();
      this.opened[opener].fights++;
      if (winner === 'party') this.opened[opener].won++;
      if (winner === 'foes') this.lost++;
      this.rounds[rounds] = (this.rounds[rounds] ?? 0) + 1;
      this.actions += actions;
      for (const [index, one] of fighters.entries()) if (one.down) this.falls[index] = (this.falls[index] ?? 0) + 1;
    }
    return this;
  }

  forecast(): Forecast {
    const { fights, opened, lost, actions } = this;
    const won = opened.party.won + opened.foes.won;
    const rounds = Array.from(this.rounds, (count = 0) => count / fights);
    return {
      ...{
        fights,
        partyWins: won / fights,
        foeWins: lost / fights,
        draws: (fights - won - lost) / fights,
        interval: wilson(won / fights, fights),
      },
      falls: this.members.flatMap(({ name, side }, index) => (side === 'party' ? { name, share: (this.falls[index] ?? 0) / fights } : [])),
      rounds,
      meanRounds: rounds.reduce((sum, share, round) => sum + share * round, 0),
      winsGoingFirst: opened.party.fights > 0 ? opened.party.won / opened.party.fights : null,
      winsGoingSecond: opened.foes.fights > 0 ? opened.foes.won / opened.foes.fights : null,
      actions,
    };
  }
}

/** The party against so many foes: the list is cut short, or goes round again. */
export function withFoes(members: readonly Combatant[], count: number): Combatant[] {
  const foes = members.filter((one) => one.side === 'foes');
  const more = Array.from({ length: foes.length > 0 ? count : 0 }, (_, index) => ({
    ...(foes[index % foes.length] as Combatant),
    id: `foe${index}`,
  }));
  return [...members.filter((one) => one.side === 'party'), ...more].map((one, order) => ({ ...one, order }));
}
