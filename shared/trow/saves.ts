import * as z from 'zod';
import { rollsOwnDice } from '../engine/combatant.ts';
import { highest } from '../engine/dice.ts';
import { who } from '../engine/events.ts';
import { between, flag, name, targets } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Asking } from '../engine/ruleset.ts';
import { get } from '../engine/state.ts';
import { harm } from './death.ts';
import type { TrowEvent } from './events.ts';
import { rollSaveDice, SAVE_KINDS, saveDiceOf, saveNeeds } from './save-dice.ts';
import { command, deed, type TrowCombatant, type TrowPlay } from './sheet.ts';

interface Peril {
  kind: string;
  damage: number;
  condition: string;
}

/** Roll one's saving dice and keep the highest. */
export function rollSave(play: TrowPlay, saver: TrowCombatant, { kind, damage, condition }: Peril): boolean {
  const needs = saveNeeds(kind);
  const faces = rollSaveDice(play.dice, saveDiceOf(saver, kind), needs);
  const made = highest(faces) >= needs;
  const cost = made ? {} : { ...(damage > 0 && { damage }), ...(condition && { condition }) };
  play.tell<TrowEvent>({ type: 'saved', who: who(saver), kind, faces, needs, made, ...cost });
  if (made) return true;
  if (condition && !saver.conditions.includes(condition)) {
    play.update(saver, { conditions: [...saver.conditions, condition].slice(-LIMITS.conditions) });
  }
  harm(play, saver, damage);
  return false;
}

export const save: Asking<TrowCombatant> = {
  choices: ['roll'],
  stillOpen: (_state, asked) => !asked.dead,
  answer: (play, asked, prompt) => void rollSave(play, asked, prompt),
};

const call = {
  targets,
  kind: z.enum(SAVE_KINDS),
  /** Ruling: the GM may first roll a trap to trigger, on 2 in 6. */
  rollToTrigger: flag,
  damage: between(0, LIMITS.life).default(0),
  condition: name.or(z.literal('')).default(''),
};

export const callSave = command('callSave', call, {
  perform(play, { targets: savers, kind, rollToTrigger, damage, condition }) {
    if (rollToTrigger) {
      const face = play.dice.roll(6);
      // A trap that does not spring stays a secret.
      play.tell<TrowEvent>({ type: 'trapRolled', face, sprung: face <= 2 }, 'gm');
      if (face > 2) return;
    }
    for (const saver of savers.map((target) => get(play.state.combatants, target))) {
      if (saver.dead) continue;
      if (rollsOwnDice(saver)) play.ask({ type: 'save', who: saver.id, kind, damage, condition });
      else rollSave(play, saver, { kind, damage, condition });
    }
  },
});

/** Ruling: the ensnared may spend a turn on the save against paralysis. */
export const getFree = deed(
  'getFree',
  {},
  {
    timing: 'spends a turn',
    impossible: (_state, actor) => (actor.ensnared ? undefined : `${actor.name} is not ensnared.`),
    perform(play, actor) {
      if (rollSave(play, actor, { kind: 'paralysis', damage: 0, condition: '' })) play.update(actor, { ensnared: false });
    },
  },
);
