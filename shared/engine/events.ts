import type { Combatant, Side } from './combatant.ts';
import type { Id } from './fields.ts';
import type { Square } from './step.ts';

/** Someone as they were named at the time, so that the log outlives them. */
export interface Who {
  id: Id;
  name: string;
  side: Side;
}

export const who = ({ id, name, side }: Combatant): Who => ({ id, name, side });

/** Something that happened. The table is not told of one whose `who` or `target` it cannot see. */
export interface Happening {
  type: string;
  who?: Who;
  target?: Who;
}

/** One number in a sum, and the reason for it. */
export type Term = [amount: number, reason: string];

export const sumOf = (terms: Term[]): number => terms.reduce((sum, term) => sum + term[0], 0);

export type Audience = 'gm' | 'table';

/** With `only`, the other audience is not told. */
export interface Told {
  event: Happening;
  only?: Audience;
  /** For a whisper, the seats that are told. */
  to?: Id[];
}

/** Stands for the GM among seats. */
export const GM = 'gm';

export type CommonEvent =
  | { type: 'roundBegan'; round: number }
  | { type: 'fightEnded'; winner?: Side }
  | { type: 'moved'; who: Who; path: Square[] }
  | { type: 'revealed'; who: Who }
  | { type: 'fell'; who: Who }
  | { type: 'declined'; who: Who; reaction: string }
  | { type: 'claimed' | 'yielded' | 'passed' | 'withdrew'; who: Who }
  | { type: 'improvised'; who: Who; text: string }
  | { type: 'wielded'; who: Who; weapon: string }
  | { type: 'dropped' | 'pickedUp'; who: Who; item: string; count: number };
