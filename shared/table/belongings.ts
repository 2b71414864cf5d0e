import type { Objection } from '../engine/action.ts';
import type { Combatant, Item } from '../engine/combatant.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import type { TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';

export const PLACES = ['hand', 'arm', 'pack', 'purse'] as const;

export interface Belonging extends Item {
  place: (typeof PLACES)[number];
}

export const COINS = 'coins';
const SHIELD = 'shield';
const BROKEN_SHIELD = 'broken shield';

/** Everything that can be dropped or given. Armor stays on. */
export function belongingsOf(state: TableState, owner: Combatant): Belonging[] {
  const rules = rulesOf(state);
  const things: Belonging[] = [];
  if (owner.weapon)
    things.push({ name: owner.weapon, weight: rules.weaponOf(owner).weight, ...owner.heirloom[0], place: 'hand', count: 1 });
  if (owner.shield) {
    const weight = rules.gear.find((gear) => gear.name === SHIELD)?.weight ?? 0;
    things.push({ place: 'arm', name: owner.shieldBroken ? BROKEN_SHIELD : SHIELD, count: 1, weight });
  }
  things.push(...owner.items.map((item): Belonging => ({ place: 'pack', ...item })));
  if (owner.coins > 0) things.push({ place: 'purse', name: COINS, count: owner.coins, weight: 0 });
  return things;
}

const isAlike = (first: Item, second: Item): boolean =>
  (['name', 'weight', 'like', 'power'] as const).every((field) => first[field] === second[field]);

/** Just the item, from anything that is one. */
export const itemOf = ({ name, count, weight, like, power }: Item): Item => ({
  name,
  count,
  weight,
  ...(like && { like }),
  ...(power && { power }),
});

/** The fields that change when a weapon is taken in hand. */
export const holding = (weapon: Item): Partial<Combatant> => ({
  weapon: weapon.like ?? weapon.name,
  heirloom: weapon.like ? [itemOf(weapon)] : [],
});

/** The fields that change when it parts with so many of a thing. */
export function without(owner: Combatant, thing: Belonging): Partial<Combatant> {
  if (thing.place === 'hand') return { weapon: '', heirloom: [] };
  if (thing.place === 'arm') return { shield: false, shieldBroken: false };
  if (thing.place === 'purse') return { coins: owner.coins - thing.count };
  const index = owner.items.findIndex((item) => isAlike(item, thing));
  const items = owner.items.map((item, at) => (at === index ? { ...item, count: item.count - thing.count } : item));
  return { items: items.filter((item) => item.count > 0) };
}

export function roomRefusal(owner: Combatant, thing: Item): Objection {
  const held = thing.name === COINS ? owner.coins : owner.items.find((item) => isAlike(item, thing))?.count;
  const full = held === undefined ? owner.items.length >= LIMITS.items : held + thing.count > LIMITS.count;
  return full ? `${owner.name} has no room for more.` : undefined;
}

/** Coins go in the purse, a shield on a bare arm, and all else in the pack. */
export function receive(play: Play, owner: Combatant, given: Item): void {
  const thing = itemOf(given);
  const { name, count } = thing;
  if (name === COINS) play.update(owner, { coins: owner.coins + count });
  else if ((name === SHIELD || name === BROKEN_SHIELD) && count === 1 && !owner.shield) {
    play.update(owner, { shield: true, shieldBroken: name === BROKEN_SHIELD });
  } else {
    const index = owner.items.findIndex((item) => isAlike(item, thing));
    const items = owner.items.map((item, at) => (at === index ? { ...item, count: item.count + count } : item));
    play.update(owner, { items: index < 0 ? [...items, thing] : items });
  }
}
