import type * as z from 'zod';
import type { Action, Objection } from './action.ts';
import type { Combatant } from './combatant.ts';
import type { Dice } from './dice.ts';
import type { Id } from './fields.ts';
import type { Play } from './play.ts';
import type { Prompt, Settings, TableState } from './state.ts';
import type { BlowKind } from './step.ts';

export interface Gear {
  name: string;
  weight: number;
}

/** What the board needs to know of a weapon. */
export interface Weapon extends Gear {
  die?: number;
  critical?: number;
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
  /** What of `allowed` does not depend on the provoker, so that a long move need ask only once. */
  poised?(state: TableState<C>, reactor: C): boolean;
  allowed(state: TableState<C>, reactor: C, provoker: C): boolean;
  take(play: Play<C>, reactor: C, provoker: C, momentum: boolean): void;
}

/** How to deal with one type of prompt. */
export interface Asking<C extends Combatant = Combatant> {
  /** The first is what the GM's one click answers. */
  choices: readonly [string, ...string[]];
  /** Whether undo treats an answer as an action of its own, not as the end of the one that asked. */
  standsAlone?: boolean;
  /** A prompt lapses when its reason is gone, so that nothing waits on it. */
  stillOpen(state: TableState<C>, asked: C, prompt: Prompt): boolean;
  refusal?(state: TableState<C>, asked: C, prompt: Prompt, choice: string, target: Id): Objection;
  answer(play: Play<C>, asked: C, prompt: Prompt, choice: string, target: Id): void;
  /** What follows when it closes with no answer. */
  lapse?(play: Play<C>, prompt: Prompt): void;
}

/** A number that follows from a sheet, and how it comes about. */
export interface Figure {
  label: string;
  value: string;
  why: string;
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
  /** The fields that it adds to a combatant. */
  ownFields: readonly string[];
  /** Those of them that say what it is, not what has happened to it. */
  traits: readonly string[];
  weapons: readonly Weapon[];
  /** What a custom weapon's power stands for. */
  weaponPower: 'die' | 'critical';
  /** Other things that it knows the weight of. */
  gear: readonly Gear[];
  /** What a player may choose for a new character, besides what both rulesets allow. */
  talents: readonly string[];
  settings: readonly (keyof Settings)[];
  actions: readonly Action<C>[];
  reactions: readonly Reaction<C>[];
  prompts: Readonly<Record<string, Asking<C>>>;

  /** Whether one member at a time holds the side's turn. */
  claimsTurns: boolean;
  /** The parts of an opening that the GM is offered. */
  opening: readonly (keyof Opening)[];
  openFight(play: Play<C>, opening: Opening): void;
  /** A turn is over. Its actor may have left the table. */
  endTurn(play: Play<C>, actor: C | undefined): void;
  /** The side whose turn it is has nobody left to act. */
  passOn(play: Play<C>): void;
  nextRound(play: Play<C>): void;
  /** Clears whatever does not last into a chase, or out of one. */
  breakOff(play: Play<C>, combatant: C): void;
  /** Clears whatever lasts only as long as a fight. */
  leaveFight(play: Play<C>, combatant: C): void;

  /** The faces of its speed die, or 0 if it cannot move. */
  speed(combatant: C): number;
  /** How many squares it may move in this round. */
  stride(state: TableState<C>, combatant: C): number;
  /** Whether it rolls its speed die twice and keeps the worse. */
  isHindered(combatant: C): boolean;
  isGrappling(combatant: C): boolean;
  moveRefusal(combatant: C): Objection;
  attackRefusal(state: TableState<C>, attacker: C, target: C, kind: BlowKind): Objection;
  /** Rolls one attack and applies it. Returns the damage rolled. */
  strike(play: Play<C>, blow: Blow<C>): number;

  /** Takes life away, by whatever cause. */
  harm(play: Play<C>, combatant: C, damage: number): void;
  newLife(dice: Dice): number;

  /** Ends its ties to others, as it falls, hides or leaves. */
  release(play: Play<C>, combatant: C): void;
  /** Brings the rest of the sheet in line with what the GM has just set. */
  afterEdit(play: Play<C>, combatant: C, before: C): void;
  /** A foe's own fields as far as one blow's arithmetic would show them. */
  asSeen(state: TableState<C>, foe: C): Partial<C> & Pick<C, 'maxLife'>;

  weaponOf(combatant: C): Weapon;
  /** Attack, defence, load and speed come first, in that order. */
  figures(state: TableState<C>, combatant: C): [Figure, Figure, Figure, Figure, ...Figure[]];
  /** The conditions that the rules have put on it, in words. */
  marks(combatant: C): string[];
}
