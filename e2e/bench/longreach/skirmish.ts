import type { Combatant, Side } from '../../../shared/engine/combatant.ts';
import { LIMITS } from '../../../shared/engine/limits.ts';
import type { Fight, Question, RulesetId } from '../../../shared/engine/state.ts';
import type { Intent } from '../../../shared/table/intents.ts';
import { HIDDEN, PLAYERS } from '../contenders/contender.ts';

/** The GM's schema state. A field that has never left its default is undefined. */
export interface Board {
  fight: Partial<Fight>;
  combatants: Map<string, Partial<Combatant> & { barred?: boolean }>;
  prompts?: Map<string, Partial<Question>>;
}

/** Five fight in each knot: a hero between two foes, and an archer of each side. Each paces to and fro, and attacks its `enemy`. */
const KNOT = [
  { side: 'party', weapon: 'spear', x: 3, y: 1, pace: 1, enemy: 1 },
  { side: 'foes', weapon: 'sword', x: 3, y: 0, pace: 1, enemy: 0 },
  { side: 'foes', weapon: 'spear', x: 3, y: 2, pace: 1, enemy: 0 },
  { side: 'party', weapon: 'bow', x: 0, y: 4, pace: 3, enemy: 2 },
  { side: 'foes', weapon: 'bow', x: 5, y: 5, pace: 3, enemy: 3 },
] as const;
const KNOT_SIDE = 9;

function partsFor(tokens: number) {
  const across = Math.ceil(Math.sqrt(tokens / KNOT.length));
  return Array.from({ length: tokens }, (_, index) => {
    const knot = Math.floor(index / KNOT.length);
    const part = KNOT[index % KNOT.length] as (typeof KNOT)[number];
    return {
      ...part,
      name: `Fighter ${index + 1}`,
      x: part.x + (knot % across) * KNOT_SIDE,
      y: part.y + Math.floor(knot / across) * KNOT_SIDE,
      enemy: knot * KNOT.length + part.enemy,
      hero: part === KNOT[0] && knot < PLAYERS,
      hidden: index >= tokens - HIDDEN,
    };
  });
}

/** As an encounter file. The hidden wait outside the fight, so every action is one that all the clients must be told of. */
export function encounterOf(ruleset: RulesetId, tokens: number): object {
  const parts = partsFor(tokens);
  const side = (wanted: string) =>
    parts
      .filter((part) => (part.hidden ? 'foes' : part.side) === wanted)
      .map(({ name, weapon, x, y, hero, hidden }) => ({
        ...{ name, weapon, hidden, armor: 'light', at: [x, y], [ruleset === 'trow' ? 'hd' : 'hp']: LIMITS.life },
        ...(wanted === 'party' && { npc: !hero }),
      }));
  const span = (axis: 'x' | 'y'): number => Math.max(...parts.map((part) => part[axis])) + 4;
  return { ruleset, width: span('x'), height: span('y'), party: side('party'), foes: side('foes') };
}

/** Legal play that never ends. It reads the schema in place and searches for nothing, so that the bots can keep a server busy. */
export class Skirmish {
  readonly fighters;
  private readonly places = { party: 0, foes: 0 };

  constructor(
    private readonly board: Board,
    tokens: number,
  ) {
    const named = new Map([...board.combatants.entries()].map(([id, token]) => [token.name, { id, token }]));
    this.fighters = partsFor(tokens)
      .filter((part) => !part.hidden)
      .map(({ name, side, x, y, pace, enemy, hero }) => {
        const { id, token } = named.get(name) ?? missing(name);
        return { id, token, side, x, y, pace, enemy, hero };
      });
  }

  /** The next intent, and the token whose player sends it. Without one it is the GM's. */
  next(): [Intent, token?: string] {
    const { fight, prompts } = this.board;
    for (const [prompt, { who }] of prompts?.entries() ?? []) return [{ type: 'answer', prompt, choice: 'take' }, who];
    const { id, token, x, y, pace, enemy } = this.nextToAct(fight.side ?? 'party', fight.actor);
    if (!token.moved) return [{ type: 'move', actor: id, to: { x: (token.x ?? 0) === x ? x + pace : x, y } }, id];
    if (token.barred) return [{ type: 'pass', actor: id }, id];
    const target = this.fighters[enemy] ?? missing('An enemy');
    if ((target.token.life ?? 0) < LIMITS.life / 2) return [{ type: 'edit', targets: [target.id], patch: { life: LIMITS.life } }];
    return [{ type: 'attack', actor: id, target: target.id }, id];
  }

  /** Each side goes down the list, from whoever of it acted last. */
  private nextToAct(side: Side, claimant: string | undefined): Skirmish['fighters'][number] {
    const { fighters, places } = this;
    for (let tried = 0; tried < fighters.length; tried++, places[side] = (places[side] + 1) % fighters.length) {
      const one = fighters[places[side]];
      if (one?.side === side && (claimant ? one.id === claimant : one.token.turnsLeft)) return one;
    }
    return missing('Someone to act');
  }
}

function missing(what: string): never {
  throw new Error(`${what} is missing from the GM's view.`);
}
