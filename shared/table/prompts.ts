import * as z from 'zod';
import { command, type Objection } from '../engine/action.ts';
import { id, name } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import type { Asking } from '../engine/ruleset.ts';
import { find, get, isSeen, type Prompt, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { tidyTrack } from './chase.ts';
import { CHASE_PROMPTS } from './chase-prompts.ts';
import { reactionPrompt } from './reactions.ts';
import { ownerRefusal } from './seats.ts';
import { runSteps } from './steps.ts';

const ANSWERED = 'That has already been answered.';

export const askingFor = (state: TableState, { type }: Prompt): Asking | undefined =>
  type === 'reaction' ? reactionPrompt : (CHASE_PROMPTS[type] ?? rulesOf(state).prompts[type]);

function isOpen(state: TableState, prompt: Prompt): boolean {
  const asked = find(state.combatants, prompt.who);
  return asked !== undefined && askingFor(state, prompt)?.stillOpen(state, asked, prompt) === true;
}

/** Closes a prompt, with an answer if it has one, and goes on with the action that it held. */
function resume(play: Play, prompt: Prompt, choice?: string, target = prompt.other): void {
  const { state } = play;
  play.remove('prompts', prompt.id);
  play.steps.push(...prompt.steps);
  if (choice) askingFor(state, prompt)?.answer(play, get(state.combatants, prompt.who), prompt, choice, target);
  else askingFor(state, prompt)?.lapse?.(play, prompt);
  runSteps(play);
  if (state.chase.on) tidyTrack(play);
}

export function lapsePrompts(play: Play): void {
  const lapsed = (): Prompt | undefined => Object.values(play.state.prompts).find((prompt) => !isOpen(play.state, prompt));
  for (let prompt = lapsed(); prompt; prompt = lapsed()) resume(play, prompt);
}

function answerRefusal(state: TableState, prompt: Prompt | undefined, choice: string, target?: string): Objection {
  const asking = prompt && askingFor(state, prompt);
  if (!prompt || !asking) return ANSWERED;
  if (!asking.choices.includes(choice)) return `The choices are: ${asking.choices.join(', ')}.`;
  return asking.refusal?.(state, get(state.combatants, prompt.who), prompt, choice, target ?? prompt.other);
}

/** An answer names its prompt, so the second of two answers finds nothing. */
export const answer = command(
  'answer',
  { prompt: id, choice: name, target: id.optional() },
  {
    forPlayers(state, seat, intent) {
      const asked = find(state.combatants, find(state.prompts, intent.prompt)?.who ?? '');
      return asked && isSeen(state, asked) ? ownerRefusal(seat, asked) : ANSWERED;
    },
    impossible: (state, intent) => answerRefusal(state, find(state.prompts, intent.prompt), intent.choice, intent.target),
    perform: (play, intent) => resume(play, get(play.state.prompts, intent.prompt), intent.choice, intent.target),
  },
);

/** The GM's one click for a mob: each prompt gets its first choice. */
export const answerAll = command(
  'answerAll',
  { prompts: z.array(id).min(1).max(LIMITS.combatants) },
  {
    impossible: (state, { prompts }) => (prompts.some((prompt) => find(state.prompts, prompt)) ? undefined : ANSWERED),
    perform(play, { prompts }) {
      for (const promptId of prompts) {
        const prompt = find(play.state.prompts, promptId);
        if (prompt && isOpen(play.state, prompt)) resume(play, prompt, askingFor(play.state, prompt)?.choices[0]);
      }
    },
  },
);
