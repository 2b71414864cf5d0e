import type { Deed, Requester } from '../engine/action.ts';
import { who } from '../engine/events.ts';
import type { Id } from '../engine/fields.ts';
import { spendTurn } from '../engine/fighters.ts';
import { type Chance, Play } from '../engine/play.ts';
import { find, get, isEmpty, type TableState } from '../engine/state.ts';
import { advanceChase, tidyTrack } from './chase.ts';
import { type Checked, check, type Refusal, type Request, timingOf } from './check.ts';
import type { TableEvent } from './events.ts';
import { advanceFight } from './fight.ts';
import { refreshSight } from './fog.ts';
import { askingFor, lapsePrompts } from './prompts.ts';
import { runSteps } from './steps.ts';
import { beginTurn } from './turns.ts';

export interface Decision {
  play: Play;
  /** Undo passes over it. */
  lasting: boolean;
  /** The prompt that it answers, if undo should take it back together with the action that asked. */
  finishes?: Id;
}

function performDeed(play: Play, deed: Deed, { intent, overruled }: Checked): void {
  const actor = get(play.state.combatants, intent.actor as Id);
  const timing = timingOf(play.state, deed, actor);
  if (timing !== 'any time') beginTurn(play, actor);
  if (timing === 'spends a turn' && actor.fighting) {
    spendTurn(play, actor);
    play.next({ type: 'endTurn', actor: actor.id });
  }
  deed.perform(play, actor, intent, overruled !== undefined);
  runSteps(play);
  if (!overruled) return;
  // The reason may name a secret.
  play.tell<TableEvent>({ type: 'forced', who: who(actor), why: overruled }, 'gm');
  play.tell<TableEvent>({ type: 'forced', who: who(actor) }, 'table');
}

/** Whatever has happened, leaves the table where someone can act or answer. */
export function settle(play: Play, since = 0): void {
  const { chase, prompts } = play.state;
  runSteps(play);
  for (;;) {
    if (chase.on) tidyTrack(play);
    if (!isEmpty(prompts)) {
      lapsePrompts(play);
      if (!isEmpty(prompts)) break;
    }
    if (!chase.on) {
      advanceFight(play);
      break;
    }
    advanceChase(play);
  }
  if (play.changes.length > since) refreshSight(play, since);
}

/** Carries out an intent that has been checked. */
export function perform(play: Play, by: Requester, checked: Checked): void {
  const { action, intent } = checked;
  const since = play.changes.length;
  if (action.kind === 'deed') performDeed(play, action, checked);
  else action.perform(play, intent, by);
  settle(play, since);
}

function promptFinished(state: TableState, { intent }: Checked): Id | undefined {
  const { prompt: one, prompts: many } = intent as { prompt?: Id; prompts?: Id[] };
  const prompt = find(state.prompts, one ?? many?.[0] ?? '');
  return prompt && !askingFor(state, prompt)?.standsAlone ? prompt.id : undefined;
}

/** Checks an intent and carries it out, changing `state`. A refusal, or a fault in a rule, changes nothing. */
export function decide(state: TableState, by: Requester, request: Request, chance: Chance): Decision | Refusal {
  const checked = check(state, by, request);
  if ('refused' in checked) return checked;
  const finishes = promptFinished(state, checked);
  const play = new Play(state, chance);
  try {
    perform(play, by, checked);
  } catch (error) {
    play.rollBack();
    throw error;
  }
  return { play, lasting: checked.action.kind === 'command' && checked.action.lasting === true, finishes };
}
