import type { Settings } from '../../shared/engine/state.ts';

/** Where a field's name would not do as its label. */
const FIELDS: Record<string, string> = {
  npc: 'NPC or hireling',
  lifeShown: 'exact life shown to players',
  shieldBroken: 'shield is broken',
  speed: 'speed die',
  whenLow: 'when low',
  fighting: 'in the fight',
  moved: 'squares moved',
  swapped: 'has changed hands',
  magicArmor: 'bonus armor',
  magicDamage: 'bonus damage',
  dents: 'armor sundered',
  riposte: '+2 next blow',
  fired: 'has shot this round',
  named: 'named or a leader',
  blessed: 'blessed weapon',
  saveDice: 'save dice (0: by level)',
  rangedDice: 'extra ranged dice',
  reacted: 'next turn spent',
  barred: 'spear barred',
  items: 'pack',
};

export function labelOf(field: string, lifeUnit: string): string {
  if (field === 'life') return lifeUnit;
  if (field === 'maxLife') return `maximum ${lifeUnit}`;
  return FIELDS[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export const capital = (text: string): string => (text === 'hp' ? text : text.charAt(0).toUpperCase() + text.slice(1));

/** Each house rule: what it is about, then what off and on mean. */
export const SETTINGS: Record<keyof Settings, [about: string, off: string, on: string]> = {
  initiativeEachRound: ['Initiative', 'rolled once a fight', 'rolled again each round'],
  sunderOnSixOrMore: ['Sunder', 'on exactly 6', 'on 6 or more'],
  agilityArmor: ['Agility', 'gives no armor', 'gives +1 armor at load 0'],
  caughtUpOnly: ['A runaway matched while out of sight', 'is attacked', 'is only caught up with'],
  smokeAddsTwo: ['A smoke bomb', 'puts runaways out of sight', 'gives them +2'],
  oddsHidden: ['Odds', 'are shown to players', 'are for the GM alone'],
  spectatorsChat: ['Spectators', 'are muted', 'may chat'],
  moraleByTheBook: ['Morale', 'a fresh disposition roll', '2d6 against the score, as in B/X'],
};

export function valueInWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value))
    return value.map((item) => (item.name ? `${item.count > 1 ? `${item.count} × ` : ''}${item.name}` : item)).join(', ') || 'none';
  const text = String(value ?? '') || 'none';
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}
