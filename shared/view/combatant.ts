import { isOnTrack } from '../chase/track.ts';
import type { Fields } from '../engine/change.ts';
import type { Combatant } from '../engine/combatant.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { find, isSeen, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';

export const HEALTH = ['', 'unhurt', 'hurt', 'badly hurt'] as const;

/** With `health` set, the life shown is only a stand-in that gives one blow the right arithmetic. */
export type SeenCombatant = Combatant & { health?: (typeof HEALTH)[number] };

/** What the table knows of anyone it sees. */
const PUBLIC = [
  ...['id', 'name', 'side', 'icon', 'scene', 'x', 'y', 'size', 'down', 'creature', 'weapon', 'armor', 'shield', 'shieldBroken'],
  ...['color', 'portrait', 'heirloom', 'track', 'conditions', 'fighting', 'turnsLeft', 'engaged', 'lifeShown'],
] as const satisfies (keyof Combatant)[];

/** What it also knows of its own. Notes, morale and disposition are the GM's, on either side. */
const OF_THE_PARTY = ['npc', 'owner', 'reactions', 'life', 'maxLife', 'items', 'coins', 'speed', 'moved', 'swapped'] as const;

interface Template {
  blank: Combatant;
  party: string[];
}

const templates = new Map<Ruleset, Template>();

function templateOf(rules: Ruleset): Template {
  let template = templates.get(rules);
  if (!template) {
    const blank = rules.combatant.parse({ id: '', name: '?', side: 'foes', life: 1, maxLife: 1 }) as Combatant;
    template = { blank, party: [...PUBLIC, ...OF_THE_PARTY, ...rules.ownFields] };
    templates.set(rules, template);
  }
  return template;
}

/** A combatant with every field at its default. */
export const blankCombatant = (rules: Ruleset): Readonly<Combatant> => templateOf(rules).blank;

function healthOf({ life, maxLife }: Combatant): SeenCombatant['health'] {
  if (life >= maxLife) return 'unhurt';
  return life * 2 > maxLife ? 'hurt' : 'badly hurt';
}

/** Built by naming what goes in, over neutral defaults, so a new field is secret until it is listed here. */
export function combatantForTable(state: TableState, combatant: Combatant): SeenCombatant | undefined {
  if (!isSeen(state, combatant)) return undefined;
  const rules = rulesOf(state);
  const { blank, party } = templateOf(rules);
  const seen: Record<string, unknown> = { ...blank };
  for (const field of combatant.side === 'party' ? party : PUBLIC) seen[field] = combatant[field as keyof Combatant];
  const quarry = find(state.combatants, combatant.quarry);
  if (quarry && isSeen(state, quarry)) seen.quarry = quarry.id;
  if (combatant.side === 'party') return seen as SeenCombatant;
  // Its die is there for all to see in a chase.
  if (isOnTrack(combatant)) seen.speed = rules.speed(combatant);
  const arithmetic = rules.asSeen(state, combatant);
  const life = combatant.lifeShown
    ? { life: combatant.life, maxLife: combatant.maxLife }
    : { life: combatant.down ? 0 : arithmetic.maxLife, health: healthOf(combatant) };
  return Object.assign(seen, arithmetic, life) as SeenCombatant;
}

/** Fields that change all the time and on which nothing else in a view depends, and whether the table sees them of a foe. */
const PLAIN = new Map(
  Object.entries({ x: true, y: true, turnsLeft: true, reacted: true, barred: true, moved: false, swapped: false, life: false }),
);

/** What the table sees of a change, if it is only to those. */
export function plainFieldsForTable(state: TableState, combatant: Combatant, changed: Fields): Fields | undefined {
  if (!isSeen(state, combatant)) return undefined;
  for (const field in changed) if (!PLAIN.has(field)) return undefined;
  if (combatant.side === 'party') return changed;
  const seen: Fields = {};
  for (const field in changed) if (PLAIN.get(field)) seen[field] = changed[field];
  if (changed.life === undefined) return seen;
  if (combatant.lifeShown) seen.life = combatant.life;
  else seen.health = healthOf(combatant);
  return seen;
}
