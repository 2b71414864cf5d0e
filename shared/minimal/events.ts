import type { Side } from '../engine/combatant.ts';
import type { Term, Who } from '../engine/events.ts';
import type { BlowKind } from '../engine/step.ts';

export interface Struck {
  type: 'struck';
  who: Who;
  target: Who;
  kind: BlowKind | 'counterattack';
  weapon: string;
  die: number;
  face: number;
  terms: Term[];
  damage: number;
  effect?: 'grappled' | 'slipped' | 'brokeShield' | 'dentedArmor';
}

export type MinimalEvent =
  | Struck
  | { type: 'initiativeRolled'; face: number; terms: Term[]; result: number; first: Side; surprise: boolean }
  | { type: 'parried'; who: Who }
  | { type: 'struggled'; who: Who; target: Who; faces: [number, number]; bonuses: [number, number]; free: boolean }
  | { type: 'letGo'; who: Who; target: Who }
  | { type: 'slept' | 'repaired'; who: Who };
