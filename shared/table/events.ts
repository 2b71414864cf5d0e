import type { ChaseEvent } from '../chase/events.ts';
import type { Requester } from '../engine/action.ts';
import type { Disposition } from '../engine/combatant.ts';
import type { CommonEvent, Who } from '../engine/events.ts';
import type { MinimalEvent } from '../minimal/events.ts';
import type { TrowEvent } from '../trow/events.ts';
import type { Rolled } from './notation.ts';

/** A field, what it was and what it became. */
export type Edit = [field: string, from: unknown, to: unknown];

/** What one kind of monster makes of a secret roll. */
export interface Mood {
  name: string;
  words: string;
}

export interface Speaker {
  role: Requester['role'];
  name: string;
}

export type TableEvent =
  | { type: 'said'; by: Speaker; text: string; to?: string }
  | ({ type: 'rolled'; by: Speaker; formula: string; label: string; secret: boolean } & Rolled)
  | { type: 'sceneAdded'; scene: string; name: string }
  | { type: 'sceneShown' | 'unseated'; name: string }
  | { type: 'doorUsed'; who: Who; open: boolean }
  | { type: 'doorSet'; open: boolean }
  | { type: 'granted'; who: Who; item: string; count: number }
  | { type: 'revised'; who: Who; edits: Edit[] }
  | { type: 'fightBegan' }
  | { type: 'joinedFight' | 'leftFight' | 'added' | 'removed' | 'placed' | 'handedTurn' | 'hid'; who: Who }
  | { type: 'gave'; who: Who; target: Who; item: string; count: number }
  | { type: 'forced'; who?: Who; why?: string }
  | { type: 'edited'; who: Who; edits: Edit[] }
  | { type: 'harmed'; who: Who; damage: number }
  | { type: 'ruled'; text: string }
  | { type: 'settingsChanged'; edits: Edit[] }
  | { type: 'sat'; name: string }
  | { type: 'assigned'; who: Who; player: string }
  | { type: 'created'; who: Who; life: number; player: string }
  | { type: 'undone' | 'redone'; entries: number[] }
  | { type: 'moraleDue'; half: boolean }
  | { type: 'dispositionRolled'; faces: number[]; band: Disposition; moods: Mood[]; morale: boolean; runners: string[] }
  | { type: 'moraleTested'; faces: number[]; scores: { name: string; score: number; broke: boolean }[]; runners: string[] };

export type GameEvent = CommonEvent | TableEvent | ChaseEvent | MinimalEvent | TrowEvent;
