import type { Play } from '../engine/play.ts';
import { find } from '../engine/state.ts';
import type { Step } from '../engine/step.ts';
import { closeIn, commitToAttack, landBlow } from './attack.ts';
import { offer } from './reactions.ts';
import { endTurn } from './turns.ts';
import { walk } from './walk.ts';

/** Anyone may have been removed while a prompt was open, so a step whose actor is gone does nothing but end its turn. */
function runStep(play: Play, step: Step): void {
  const actor = find(play.state.combatants, step.actor);
  if (step.type === 'endTurn') endTurn(play, step.actor);
  else if (!actor) return;
  else if (step.type === 'attack') commitToAttack(play, actor, step);
  else if (step.type === 'close') closeIn(play, actor, step);
  else if (step.type === 'offer') offer(play, actor, step);
  else if (step.type === 'strike') landBlow(play, actor, step);
  else if (!actor.down) walk(play, actor, step);
}

/** Runs until the action is over, or a prompt has taken the rest of it. */
export function runSteps(play: Play): void {
  for (let step = play.steps.pop(); step; step = play.steps.pop()) runStep(play, step);
}
