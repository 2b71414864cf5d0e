import type { Id } from './fields.ts';

export interface Square {
  x: number;
  y: number;
}

export type BlowKind = 'melee' | 'throw' | 'shot';

/** One piece of an unfinished action. Steps are data, so an action that waits for an answer survives a restart. */
export type Step =
  | { type: 'walk'; actor: Id; path: Square[]; offered: Id[] }
  | { type: 'attack'; actor: Id; target: Id; kind: BlowKind; forced: boolean; evenIfDown: boolean }
  | { type: 'close'; actor: Id; target: Id; momentum: boolean }
  | { type: 'offer'; actor: Id; target: Id; reaction: string; momentum: boolean }
  | { type: 'strike'; actor: Id; target: Id; kind: BlowKind; momentum: boolean; evenIfDown: boolean }
  | { type: 'endTurn'; actor: Id };
