import { who } from '../engine/events.ts';
import type { MinimalEvent } from './events.ts';
import { deed } from './sheet.ts';
import { weaponOf } from './weapons.ts';

export const RIPOSTE_DAMAGE = 2;

/** +1 armor until the round ends, and +2 damage on the next blow. Ruling: neither stacks with itself. */
export const parry = deed(
  'parry',
  {},
  {
    timing: 'spends a turn',
    needsFight: true,
    refusal: (_state, actor) => (weaponOf(actor).parries ? undefined : 'Parrying needs a sword or a staff in hand.'),
    perform(play, actor) {
      play.update(actor, { parrying: true, riposte: true });
      play.tell<MinimalEvent>({ type: 'parried', who: who(actor) });
    },
  },
);
