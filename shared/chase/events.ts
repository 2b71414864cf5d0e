import type { Side } from '../engine/combatant.ts';
import type { Who } from '../engine/events.ts';
import type { Race } from './race.ts';

export type ChaseEvent =
  | { type: 'chaseBegan'; runners: Side; open: boolean }
  | { type: 'chaseRound'; round: number }
  | { type: 'chaseEnded' }
  | { type: 'fled' | 'stayed' | 'gaveUp' | 'threwSmoke' | 'turned' | 'cannotRun' | 'heldBack'; who: Who }
  | { type: 'raced'; who: Who; pack: string[]; race: Race; from: 'inReach' | 'outOfSight'; open: boolean };
