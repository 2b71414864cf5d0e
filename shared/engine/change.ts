import type { Id } from './fields.ts';
import { forgetRoster, layoutsOf, type Records, type Singles, type TableState } from './state.ts';

export type Fields = Record<string, unknown>;

/** An assignment, with what it replaced. No `from` adds a record; no `to` removes one. */
export interface Change {
  part: keyof Singles | keyof Records;
  id?: Id;
  from?: Fields;
  to?: Fields;
}

/** Only assigns, so fixing a rule never rewrites an old game. */
export function apply(state: TableState, change: Change): void {
  const { part, id, from, to } = change;
  const holder = state[part] as Fields;
  if (id === undefined) Object.assign(holder, to);
  else if (!to) delete holder[id];
  else if (!from) holder[id] = { ...to };
  else Object.assign(holder[id] as Fields, to);
  dropStaleCaches(state, change);
}

function coversAgain(from: Fields, to: Fields): boolean {
  const [was, is] = [String(from.explored), String(to.explored)];
  for (let place = 0; place < was.length; place++) if (was[place] === '1' && is[place] !== '1') return true;
  return false;
}

export function dropStaleCaches(state: TableState, { part, from, to }: Change): void {
  const edited = from !== undefined && to !== undefined;
  if (part === 'combatants' && !edited) forgetRoster(state);
  if (part === 'scenes' || part === 'doors' || (part === 'chunks' && (!edited || 'walls' in to || 'floor' in to || coversAgain(from, to))))
    layoutsOf(state).clear();
}

/** The changes that take `changes` back. */
export function inverse(changes: Change[]): Change[] {
  return changes.map(({ part, id, from, to }) => ({ part, id, from: to, to: from })).reverse();
}
