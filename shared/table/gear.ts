import * as z from 'zod';
import { isBeside } from '../board/reach.ts';
import { distance, footprintAt } from '../board/squares.ts';
import { Terrain } from '../board/terrain.ts';
import { deed, type Objection } from '../engine/action.ts';
import type { Combatant, Item } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { between, id, name } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import { type Drop, find, get, isGridded, isSeen, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { type Belonging, belongingsOf, holding, itemOf, PLACES, receive, roomRefusal, without } from './belongings.ts';
import type { TableEvent } from './events.ts';

/** With no count, all of it. */
const someOf = { item: name, from: z.enum(PLACES).default('pack'), count: between(1, LIMITS.count).optional() };
type SomeOf = z.output<z.ZodObject<typeof someOf>>;

export function belongingMeant(state: TableState, owner: Combatant, { item, from, count }: SomeOf): Belonging | undefined {
  const thing = belongingsOf(state, owner).find((held) => held.place === from && held.name === item && held.count >= (count ?? 1));
  return thing && { ...thing, count: count ?? thing.count };
}

const lacks = (state: TableState, owner: Combatant, meant: SomeOf): Objection =>
  belongingMeant(state, owner, meant) ? undefined : `${owner.name} does not have that.`;

export const isWeapon = (state: TableState, item: string): boolean => rulesOf(state).weapons.some((weapon) => weapon.name === item);

function putDown(play: Play, item: Item, at: Combatant): void {
  play.add('drops', { id: play.newId(), ...itemOf(item), scene: at.scene, x: at.x, y: at.y, hidden: !isSeen(play.state, at) });
}

/** A thrown weapon leaves the hand, and lands at its target's feet. */
export function letFly(play: Play, thrower: Combatant, target: Combatant): void {
  const weapon = belongingsOf(play.state, thrower).find((thing) => thing.place === 'hand');
  if (!weapon) return;
  play.update(thrower, without(thrower, weapon));
  putDown(play, weapon, target);
}

export const drop = deed('drop', someOf, {
  timing: 'any time',
  impossible: (state, actor, intent) =>
    Object.keys(state.drops).length >= LIMITS.drops ? 'Too many things are lying about. Pick some up.' : lacks(state, actor, intent),
  perform(play, actor, intent) {
    const thing = belongingMeant(play.state, actor, intent) as Belonging;
    play.update(actor, without(actor, thing));
    putDown(play, thing, actor);
    play.tell({ type: 'dropped', who: who(actor), item: thing.name, count: thing.count });
  },
});

export function isAtHand(state: TableState, one: Combatant, lying: Drop): boolean {
  if (lying.scene !== one.scene) return false;
  const square = footprintAt(lying, 1);
  return !isGridded(state, one) || (distance(one, square) <= 1 && new Terrain(state, one).inSight(one, square));
}

/** Ruling: picking up is free on one's own turn. A weapon goes to an empty hand, as that turn's change of hands. */
export const pickUp = deed(
  'pickUp',
  { drop: id },
  {
    timing: 'on its turn',
    impossible(state, actor, intent) {
      const lying = find(state.drops, intent.drop);
      // Only the GM acts for foes and for the hidden, so they may know of what the table has not seen.
      const known = lying && (isSeen(state, lying) || !isSeen(state, actor) || actor.side === 'foes');
      return known ? roomRefusal(actor, lying) : 'That is no longer there.';
    },
    refusal: (state, actor, intent) =>
      isAtHand(state, actor, get(state.drops, intent.drop)) ? undefined : `${actor.name} must be beside it.`,
    perform(play, actor, intent) {
      const lying = get(play.state.drops, intent.drop);
      const toHand = !actor.weapon && !actor.swapped && lying.count === 1 && isWeapon(play.state, lying.like ?? lying.name);
      play.remove('drops', lying.id);
      if (toHand) play.update(actor, { ...holding(lying), swapped: actor.fighting });
      else receive(play, actor, lying);
      play.tell({ type: 'pickedUp', who: who(actor), item: lying.name, count: lying.count });
    },
  },
);

/** Ruling: so is handing something to an ally beside one. */
export const give = deed(
  'give',
  { ...someOf, target: id },
  {
    timing: 'on its turn',
    impossible(state, actor, intent) {
      if (intent.target === actor.id) return `${actor.name} has it already.`;
      const thing = belongingMeant(state, actor, intent);
      return thing ? roomRefusal(get(state.combatants, intent.target), thing) : lacks(state, actor, intent);
    },
    refusal(state, actor, intent) {
      const receiver = get(state.combatants, intent.target);
      if (receiver.side !== actor.side) return `${receiver.name} is no ally.`;
      return isBeside(state, actor, receiver) ? undefined : `${actor.name} must be beside ${receiver.name}.`;
    },
    perform(play, actor, intent) {
      const thing = belongingMeant(play.state, actor, intent) as Belonging;
      const receiver = get(play.state.combatants, intent.target);
      play.update(actor, without(actor, thing));
      receive(play, receiver, thing);
      const secret = actor.side === 'foes' && receiver.side === 'foes' && thing.place !== 'hand';
      play.tell<TableEvent>(
        { type: 'gave', who: who(actor), target: who(receiver), item: thing.name, count: thing.count },
        secret ? 'gm' : undefined,
      );
    },
  },
);

/** Changing what is in hand is free, once a turn. The empty name puts the weapon away. */
export const wield = deed(
  'wield',
  { weapon: name.or(z.literal('')) },
  {
    timing: 'on its turn',
    impossible(state, actor, { weapon }) {
      if (weapon === (actor.heirloom[0]?.name ?? actor.weapon)) return 'That is already in hand.';
      if (weapon && !isWeapon(state, actor.items.find((item) => item.name === weapon)?.like ?? weapon)) return `A ${weapon} is no weapon.`;
      const held = belongingsOf(state, actor).find((thing) => thing.place === 'hand');
      return (weapon ? lacks(state, actor, { item: weapon, from: 'pack' }) : undefined) ?? (held && roomRefusal(actor, held));
    },
    refusal: (_state, actor) => (actor.swapped ? `${actor.name} has already changed hands this turn.` : undefined),
    perform(play, actor, { weapon }) {
      const held = belongingsOf(play.state, actor).find((thing) => thing.place === 'hand');
      const drawn = belongingMeant(play.state, actor, { item: weapon, from: 'pack', count: 1 });
      if (drawn) play.update(actor, without(actor, drawn));
      if (held) receive(play, actor, held);
      play.update(actor, { weapon: '', heirloom: [], ...(drawn && holding(drawn)), swapped: actor.fighting });
      play.tell({ type: 'wielded', who: who(actor), weapon });
    },
  },
);
