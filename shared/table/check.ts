import type { Action, Deed, Objection, Requester, Timing } from '../engine/action.ts';
import { type Combatant, hasFled } from '../engine/combatant.ts';
import { complaint, type Id } from '../engine/fields.ts';
import { find, get, isEmpty, isSeen, type Prompt, type TableState } from '../engine/state.ts';
import { actionsAt, type Envelope } from './intents.ts';
import { ownerRefusal } from './seats.ts';
import { turnOf, turnRefusal } from './turns.ts';

export interface Refusal {
  refused: string;
  /** Whether the GM could overrule it. */
  forceable: boolean;
}

/** The fields that mean the same in every intent. */
export interface ParsedIntent {
  type: string;
  actor?: Id;
  target?: Id;
  targets?: Id[];
}

export interface Checked {
  action: Action;
  intent: ParsedIntent;
  /** The refusal that the GM overruled. */
  overruled?: string;
}

export type Request = Omit<Envelope, 'id'>;

export const refuse = (refused: string, forceable = false): Refusal => ({ refused, forceable });
export const GM_ONLY = 'Only the GM can do that.';

export const timingOf = (state: TableState, deed: Deed, actor: Combatant): Timing =>
  typeof deed.timing === 'function' ? deed.timing(state, actor) : deed.timing;

/** To a player, someone hidden is refused in the same words as someone who never was. */
function isKnown(state: TableState, by: Requester, id: Id | undefined): boolean {
  if (id === undefined) return true;
  const combatant = find(state.combatants, id);
  return combatant !== undefined && (by.role === 'gm' || isSeen(state, combatant));
}

export function waitingFor(state: TableState, prompt: Prompt): string {
  const asked = find(state.combatants, prompt.who);
  return asked?.side === 'party' && isSeen(state, asked) ? `Waiting for ${asked.name}.` : 'Waiting for the GM.';
}

/** A fight waits for every answer. Otherwise only those whom a prompt concerns do. */
function pendingRefusal(state: TableState, actor: Combatant, timing: Timing): Objection {
  if (isEmpty(state.prompts) || (state.chase.on && timing === 'any time')) return undefined;
  const prompts = Object.values(state.prompts);
  const holdsUp = (prompt: Prompt): boolean => {
    if (timing !== 'any time') return actor.fighting || prompt.who === actor.id;
    return prompt.type === 'waiting' || prompt.type === 'reaction';
  };
  const pending = prompts.filter(holdsUp).map((prompt) => waitingFor(state, prompt));
  return pending.sort()[0];
}

function ruleRefusal(state: TableState, deed: Deed, actor: Combatant, intent: ParsedIntent): Objection {
  if (actor.down) return `${actor.name} is down.`;
  if (hasFled(actor)) return `${actor.name} has escaped.`;
  if (deed.needsFight && !actor.fighting) return state.fight.on ? `${actor.name} is not in the fight.` : 'No fight is on.';
  const timing = timingOf(state, deed, actor);
  if (actor.track !== '' && timing !== 'any time') return 'A chase is on.';
  const outOfTurn = actor.fighting && timing !== 'any time' ? turnRefusal(state, actor) : undefined;
  return pendingRefusal(state, actor, timing) ?? outOfTurn ?? deed.refusal?.(state, actor, intent);
}

function checkDeed(state: TableState, by: Requester, deed: Deed, intent: ParsedIntent, { force, turn }: Request): Checked | Refusal {
  const actor = get(state.combatants, intent.actor as Id);
  const barred = (by.role === 'player' ? ownerRefusal(by.seat, actor) : undefined) ?? deed.impossible?.(state, actor, intent);
  if (barred) return refuse(barred);
  const objection = ruleRefusal(state, deed, actor, intent);
  if (objection && !(force && by.role === 'gm')) return refuse(objection, by.role === 'gm');
  const late = turn !== undefined && timingOf(state, deed, actor) !== 'any time' && turn !== turnOf(state, actor);
  return late ? refuse('That turn has gone by.') : { action: deed, intent, overruled: objection };
}

/** The one judge of what may be done. The client asks it too, of its own view, to list moves and to say why a button is off. */
export function check(state: TableState, by: Requester, request: Request): Checked | Refusal {
  const action = actionsAt(state).get(request.intent.type);
  if (by.role === 'spectator' && !(action?.kind === 'command' && action.forSpectators)) return refuse('Spectators can only watch.');
  if (!action) return refuse('This table has no such action.');
  if (by.role === 'player' && action.kind === 'command' && !action.forPlayers) return refuse(GM_ONLY);
  const parsed = action.intent.safeParse(request.intent);
  if (parsed.error) return refuse(complaint(parsed.error));

  const intent = parsed.data as unknown as ParsedIntent;
  const known = (id: Id | undefined): boolean => isKnown(state, by, id);
  if (!known(intent.actor) || !known(intent.target) || intent.targets?.every(known) === false) return refuse('There is no such token.');
  if (action.kind === 'deed') return checkDeed(state, by, action, intent, request);
  const unentitled =
    by.role === 'player' ? action.forPlayers?.(state, by.seat, intent) : by.role === 'spectator' && action.forSpectators?.(state, intent);
  const barred = unentitled || action.impossible?.(state, intent);
  return barred ? refuse(barred) : { action, intent };
}

export function refusalOf(state: TableState, by: Requester, intent: Request['intent']): Refusal | undefined {
  const verdict = check(state, by, { intent });
  return 'refused' in verdict ? verdict : undefined;
}
