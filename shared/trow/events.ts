import type { Side } from '../engine/combatant.ts';
import type { Who } from '../engine/events.ts';
import type { BlowKind } from '../engine/step.ts';

export interface PoolDie {
  /** Two faces at disadvantage, of which the worse counts. */
  faces: number[];
  result: 'miss' | 'hit' | 'critical';
  /** The shield's roll, if it had one. */
  shield?: number;
  blocked?: true;
  damage: number;
}

export interface Attacked {
  type: 'attacked';
  who: Who;
  target: Who;
  kind: BlowKind;
  reaction?: 'readied shot' | 'spear';
  weapon: string;
  ac: number;
  pool: PoolDie[];
  damage: number;
  /** What gave it a die or took one away. */
  notes?: string[];
  effect?: 'ensnared' | 'barred';
}

export type Fate = 'dead' | 'unconscious' | 'wounded' | 'unharmed';

export type TrowEvent =
  | Attacked
  | { type: 'surpriseRolled'; faces: Partial<Record<Side, number>>; by?: Side }
  | { type: 'initiativeSettled'; first: Side; by?: 'HD' | 'sword' | 'coin' }
  | { type: 'trapRolled'; face: number; sprung: boolean }
  | { type: 'saved'; who: Who; kind: string; faces: number[]; needs: number; made: boolean; damage?: number; condition?: string }
  | { type: 'facedDeath'; who: Who; faces: number[]; fate: Fate }
  | { type: 'died' | 'reloaded' | 'named'; who: Who }
  | { type: 'broughtRound'; who: Who; target: Who }
  | { type: 'rested'; who: Who; faces: number[]; regained: number };
