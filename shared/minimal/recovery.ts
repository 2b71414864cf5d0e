import { who } from '../engine/events.ts';
import { id, targets } from '../engine/fields.ts';
import { get } from '../engine/state.ts';
import type { MinimalEvent } from './events.ts';
import { command } from './sheet.ts';

/** Ruling: a night's rest restores all hp. */
export const sleep = command(
  'sleep',
  { targets },
  {
    perform(play, intent) {
      for (const sleeper of intent.targets.map((target) => get(play.state.combatants, target))) {
        play.update(sleeper, { life: sleeper.maxLife, down: false });
        play.tell<MinimalEvent>({ type: 'slept', who: who(sleeper) });
      }
    },
  },
);

/** Ruling: a broken shield and sundered armor stay so until repaired. */
export const repair = command(
  'repair',
  { target: id },
  {
    impossible(state, { target }) {
      const { name, shieldBroken, dents } = get(state.combatants, target);
      return shieldBroken || dents > 0 ? undefined : `${name} has nothing to repair.`;
    },
    perform(play, { target }) {
      const owner = get(play.state.combatants, target);
      play.update(owner, { shieldBroken: false, dents: 0 });
      play.tell<MinimalEvent>({ type: 'repaired', who: who(owner) });
    },
  },
);
