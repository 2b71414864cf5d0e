import type { Id } from './fields.ts';
import { forgetRoster, type Records, type Singles, type TableState } from './state.ts';

export type Fields = Record<string, unknown>;

/** An assignment, with what it replaced. No `from` adds a record; no `to` removes one. */
export interface Change {
  part: keyof Singles | keyof Records;
  id?: Id;
  from?: Fields;
  to?: Fields;
}

/** Only assigns, so fixing a rule never rewrites an old game. */
export function apply(state: TableState, { part, id, from, to }: Change): void {
  const holder = state[part] as Fields;
  if (id === undefined) Object.assign(holder, to);
  else if (!to) delete holder[id];
  else if (!from) holder[id] = { ...to };
  else Object.assign(holder[id] as Fields, to);
  if (part === 'combatants' && !(from && to)) forgetRoster(state);
}

/** The changes that take `changes` back. */
export function inverse(changes: Change[]): Change[] {
  return changes.map(({ part, id, from, to }) => ({ part, id, from: to, to: from })).reverse();
}
