import { lowest } from '../engine/dice.ts';
import { who } from '../engine/events.ts';
import { flag, targets } from '../engine/fields.ts';
import { get } from '../engine/state.ts';
import type { TrowEvent } from './events.ts';
import { command } from './sheet.ts';

/** Regain the lower of 2d6 in HD, or 1d6 somewhere comfortable. Ruling: the unconscious need bringing round first. */
export const rest = command(
  'rest',
  { targets, comfortable: flag },
  {
    impossible(state, intent) {
      const able = intent.targets.some((target) => !get(state.combatants, target).down);
      return able ? undefined : 'The unconscious need bringing round first, and the dead do not rest.';
    },
    perform(play, intent) {
      for (const sleeper of intent.targets.map((target) => get(play.state.combatants, target))) {
        if (sleeper.down) continue;
        const { faces, outcome } = play.dice.read(intent.comfortable ? 1 : 2, 6, lowest);
        const regained = Math.min(outcome, sleeper.maxLife - sleeper.life);
        play.update(sleeper, { life: sleeper.life + regained, wounded: sleeper.wounded && regained === 0 });
        // What a foe regains would tell the table its life.
        play.tell<TrowEvent>({ type: 'rested', who: who(sleeper), faces, regained }, sleeper.side === 'foes' ? 'gm' : undefined);
      }
    },
  },
);
