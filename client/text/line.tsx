import type { ComponentChildren, JSX } from 'preact';
import type { Side } from '../../shared/engine/combatant.ts';
import type { Who } from '../../shared/engine/events.ts';
import type { GameEvent } from '../../shared/table/events.ts';

/** One event in words. */
export interface Line {
  tone: Side | 'gm' | 'plain' | 'quiet' | 'heading';
  head: ComponentChildren;
  /** The dice and the arithmetic. */
  detail?: ComponentChildren;
}

export type EventOf<Type, Event = GameEvent> = Event extends { type: infer Its } ? (Type extends Its ? Event : never) : never;

/** Words for each of some events. With no line, the log leaves the event out. */
export type Wording<Events extends { type: string }> = { [Type in Events['type']]: (event: EventOf<Type, Events>) => Line | undefined };

export const name = (someone: Who): JSX.Element => <b>{someone.name}</b>;

export function die(face: number, kind = '', title?: string): JSX.Element {
  return (
    <span class={`die ${kind}`} title={title}>
      {face}
    </span>
  );
}

export const dice = (faces: number[], kindOf: (face: number) => string = () => ''): ComponentChildren =>
  faces.map((face) => [die(face, kindOf(face)), ' ']);

/** Someone does something. */
export const does = (someone: Who, what: ComponentChildren, detail?: ComponentChildren): Line => ({
  tone: someone.side,
  head: [name(someone), ' ', what],
  detail,
});

export const quietly = (someone: Who, what: string): Line => ({ ...does(someone, what), tone: 'quiet' });
export const ruling = (what: ComponentChildren, detail?: ComponentChildren): Line => ({
  tone: 'gm',
  head: [<b key="gm">GM ruling:</b>, ' ', what],
  detail,
});
export const secret = (what: ComponentChildren, detail?: ComponentChildren): Line => ({
  tone: 'gm',
  head: [<b key="gm">Only you see:</b>, ' ', what],
  detail,
});
export const bold = (what: ComponentChildren): JSX.Element => <b>{what}</b>;

export const sideGoes = (side: Side, singular: string, plural: string): string =>
  side === 'party' ? `The party ${singular}` : `The foes ${plural}`;
export const someOf = (item: string, count: number): string =>
  count === 1 ? `the ${item}` : `${count} ${item === 'coins' ? '' : '× '}${item}`;
export const percent = (chance: number): string => (chance > 0 && chance < 0.005 ? 'under 1%' : `${Math.round(chance * 100)}%`);

export function blowVerb(kind: string, damage: number): string {
  if (kind === 'shot') return damage > 0 ? 'shoots' : 'shoots at';
  return kind === 'throw' ? 'throws at' : damage > 0 ? 'hits' : 'attacks';
}

export const harmDone = (damage: number): ComponentChildren => (damage > 0 ? [' for ', bold(damage)] : ': no damage');
