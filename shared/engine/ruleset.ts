import type * as z from 'zod';
import type { Action, Objection } from './action.ts';
import type { Combatant } from './combatant.ts';
import type { Play } from './play.ts';
import type { Prompt, Settings, TableState } from './state.ts';
import type { BlowKind } from './step.ts';

/** What the board needs to know of a weapon. */
export interface Weapon {
  name: string;
  weight: number;
  ranged?: boolean;
  thrown?: boolean;
}

export interface Blow<C extends Combatant = Combatant> {
  attacker: C;
  target: C;
  kind: BlowKind;
  /** Whether it ends an approach, or a move of two squares or more. */
  momentum: boolean;
}

/** Something that one may do on another's turn. The engine finds the moment, asks, and goes on with the action. */
export interface Reaction<C extends Combatant = Combatant> {
  name: string;
  /** An enemy's advance is offered to all who see it; a melee attack only to its target. */
  provokedBy: 'advance' | 'melee';
  allowed(state: TableState<C>, reactor: C, provoker: C): boolean;
  take(play: Play<C>, reactor: C, provoker: C, momentum: boolean): void;
}

/** How to deal with one type of prompt. */
export interface Asking<C extends Combatant = Combatant> {
  choices: readonly string[];
  /** A prompt lapses when its reason is gone, so that nothing waits on it. */
  stillOpen(state: TableState<C>, asked: C, prompt: Prompt): boolean;
  answer(play: Play<C>, asked: C, prompt: Prompt, choice: string): void;
}

/** What the GM says of the situation as a fight starts. Each ruleset reads what it has a use for. */
export interface Opening {
  stealth: boolean;
  dark: boolean;
  modifier: number;
  partyMaySurprise: boolean;
  foesMaySurprise: boolean;
}

/** The seam: a ruleset decides life, armor, turns and reactions. The engine does the rest. */
export interface Ruleset<C extends Combatant = Combatant> {
  name: string;
  lifeUnit: string;
  combatant: z.ZodObject;
  weapons: readonly Weapon[];
  settings: readonly (keyof Settings)[];
  actions: readonly Action<C>[];
  reactions: readonly Reaction<C>[];
  prompts: Readonly<Record<string, Asking<C>>>;

  /** Whether one member at a time holds the side's turn. */
  claimsTurns: boolean;
  openFight(play: Play<C>, opening: Opening): void;
  /** The actor's turn is over. */
  endTurn(play: Play<C>, actor: C): void;
  /** The side whose turn it is has nobody left to act. */
  passOn(play: Play<C>): void;
  /** Clears whatever lasts only as long as a fight. */
  leaveFight(play: Play<C>, combatant: C): void;

  /** The faces of its speed die, or 0 if it cannot move. */
  speed(combatant: C): number;
  /** How many squares it may move in this round. */
  stride(state: TableState<C>, combatant: C): number;
  moveRefusal(combatant: C): Objection;
  attackRefusal(state: TableState<C>, attacker: C, target: C, kind: BlowKind): Objection;
  /** Rolls one attack and applies it. Returns the damage rolled. */
  strike(play: Play<C>, blow: Blow<C>): number;

  /** Ends its ties to others, as it falls, hides or leaves. */
  release(play: Play<C>, combatant: C): void;
  /** Brings the rest of the sheet in line with what the GM has just set. */
  afterEdit(play: Play<C>, combatant: C, patch: Partial<C>): void;
  /** A foe's own fields as far as one blow's arithmetic would show them. */
  asSeen(state: TableState<C>, foe: C): Partial<C> & Pick<C, 'maxLife'>;
}
