import { effect, signal } from '@preact/signals';
import { boardDeed } from '../../shared/lab/board-tactics.ts';
import type { Intent } from '../../shared/table/intents.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { actor, mayActNow, named, present } from './focus.ts';
import { act, latest, online, view } from './session.ts';

/** Long enough to follow what each monster does. */
const PAUSE_MS = 450;

/** How far the computer plays: one monster's turn, until it is the party's turn, or every turn of the foes. */
export const computer = signal<
  { until: 'turn'; who: string; turnsLeft: number } | { until: 'side' | 'stopped'; round: number } | undefined
>();

export function nextMonster(): SeenCombatant | undefined {
  const able = present.value.filter((one) => one.side === 'foes' && mayActNow(one));
  return able.find((one) => one === actor.value) ?? able[0];
}

/** It answers for the foes, and waits for everyone else. */
function nextIntent(): Intent | undefined {
  const prompts = Object.values(view.value.prompts);
  const theirs = prompts.filter((prompt) => named(prompt.who)?.side === 'foes').map(({ id }) => id);
  if (theirs.length > 0) return { type: 'answerAll', prompts: theirs };
  const monster = prompts.length === 0 && nextMonster();
  return monster ? boardDeed(view.value, monster) : undefined;
}

function isDone(task: NonNullable<typeof computer.value>): boolean {
  const { fight } = view.value;
  if (task.until === 'stopped') return false;
  if (task.until === 'turn') return nextMonster()?.id !== task.who || named(task.who)?.turnsLeft !== task.turnsLeft;
  return !fight.on || fight.side !== 'foes' || fight.round !== task.round;
}

/** Runs in the GM's page, through the same intents that a click sends. */
export function runTheComputer(): void {
  const busy = signal(false);
  let pause = 0;
  effect(() => {
    const task = computer.value;
    if (task && isDone(task)) computer.value = undefined;
    if (!computer.value) pause = task?.until === 'stopped' ? PAUSE_MS : 0;
    if (!computer.value || busy.value || !online.value || !nextIntent()) return undefined;
    const timer = setTimeout(async () => {
      const intent = nextIntent();
      [busy.value, pause] = [true, PAUSE_MS];
      if (intent && !(await act(intent))) computer.value = undefined;
      busy.value = false;
    }, pause);
    return () => clearTimeout(timer);
  });
  // Otherwise it would at once play again what the GM has just taken back.
  latest.subscribe((entry) => {
    if (entry?.events[0]?.type === 'undone') computer.value = undefined;
  });
}
