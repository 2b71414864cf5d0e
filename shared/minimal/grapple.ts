import type { Objection } from '../engine/action.ts';
import { who } from '../engine/events.ts';
import { find, get } from '../engine/state.ts';
import type { MinimalEvent, Struck } from './events.ts';
import { deed, type MinimalCombatant, type MinimalPlay } from './sheet.ts';
import { weaponOf } from './weapons.ts';

export const inGrapple = (combatant: MinimalCombatant): boolean => combatant.holding !== '' || combatant.heldBy !== '';

/** Ruling: nobody is in two grapples at once, and nobody grapples the fallen. */
export function startGrapple(play: MinimalPlay, holder: MinimalCombatant, held: MinimalCombatant): Struck['effect'] {
  if (inGrapple(holder) || inGrapple(held) || holder.down || held.down) return 'slipped';
  play.update(holder, { holding: held.id });
  play.update(held, { heldBy: holder.id });
  return 'grappled';
}

export function endGrapple(play: MinimalPlay, combatant: MinimalCombatant): void {
  if (!inGrapple(combatant)) return;
  const other = find(play.state.combatants, combatant.holding || combatant.heldBy);
  for (const grappler of other ? [combatant, other] : [combatant]) play.update(grappler, { holding: '', heldBy: '' });
}

/** Ruling: the one held can attack only the holder, and only with a close weapon. */
export function heldRefusal(attacker: MinimalCombatant, target: MinimalCombatant): Objection {
  if (!attacker.heldBy) return undefined;
  if (attacker.heldBy !== target.id) return `${attacker.name} is held, and can attack only the holder.`;
  const weapon = weaponOf(attacker);
  return weapon.ranged || weapon.length !== 'close' ? `${attacker.name} is held, and can use only a close weapon.` : undefined;
}

/** Ruling: both roll a d6, +1 for Strength, and the one held must roll higher. */
export const breakFree = deed(
  'breakFree',
  {},
  {
    timing: 'spends a turn',
    impossible: (_state, actor) => (actor.heldBy ? undefined : `Nobody is holding ${actor.name}.`),
    perform(play, held) {
      const holder = get(play.state.combatants, held.heldBy);
      const faces: [number, number] = [play.dice.roll(6), play.dice.roll(6)];
      const bonuses: [number, number] = [Number(held.strength), Number(holder.strength)];
      const free = faces[0] + bonuses[0] > faces[1] + bonuses[1];
      play.tell<MinimalEvent>({ type: 'struggled', who: who(held), target: who(holder), faces, bonuses, free });
      if (free) endGrapple(play, held);
    },
  },
);

export const letGo = deed(
  'letGo',
  {},
  {
    timing: 'any time',
    impossible: (_state, actor) => (actor.holding ? undefined : `${actor.name} is not holding anyone.`),
    perform(play, holder) {
      play.tell<MinimalEvent>({ type: 'letGo', who: who(holder), target: who(get(play.state.combatants, holder.holding)) });
      endGrapple(play, holder);
    },
  },
);
