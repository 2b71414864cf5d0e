import * as z from 'zod';
import { between, color, coordinate, flag, id, name, text } from './fields.ts';
import { LIMITS } from './limits.ts';

export const SIDES = ['party', 'foes'] as const;
export type Side = (typeof SIDES)[number];
export const otherSide = (side: Side): Side => (side === 'party' ? 'foes' : 'party');

export const REACTION_HABITS = ['ask', 'always', 'never'] as const;
export const DISPOSITIONS = ['low', 'middling', 'high'] as const;
export type Disposition = (typeof DISPOSITIONS)[number];

export const itemSchema = z.strictObject({
  name,
  count: between(1, LIMITS.count),
  weight: between(0, 99),
  /** A custom weapon follows the rules of the one that it is like, with its own die or critical value as its power. */
  like: name.optional(),
  power: between(1, 100).optional(),
});
export type Item = z.infer<typeof itemSchema>;

/** What both rulesets know of anyone on the board. The type, the wire schema and the GM's editor all come from this. */
export const combatantSchema = z.strictObject({
  id,
  name,
  side: z.enum(SIDES),
  npc: flag,
  /** The seat that plays it. With none, the GM does. */
  owner: id.default(''),
  reactions: z.enum(REACTION_HABITS).default('ask'),
  icon: name.default('person'),
  color,
  portrait: id.default(''),
  /** Its place in the list, for rules that ask in a fixed order. */
  order: z.int().default(0),
  scene: id.default(''),
  x: coordinate.default(0),
  y: coordinate.default(0),
  size: between(1, 3).default(1),
  hidden: flag,
  /** Whether the fog covers it. */
  unseen: flag,
  /** Whether the table has ever seen it, after which its name stays put. */
  met: flag,

  /** Hit points in Minimal, HD in Trow. */
  life: between(0, LIMITS.life),
  maxLife: between(1, LIMITS.life),
  /** Whether the table may know a foe's exact life. */
  lifeShown: flag,
  down: flag,
  creature: flag,
  /** What is in hand. With nothing, it fights with fists or its natural weapon. */
  weapon: z.string().max(LIMITS.nameLength).default(''),
  /** The item itself, when what is in hand is a custom weapon. */
  heirloom: z.array(itemSchema).max(1).default([]),
  armor: z.enum(['none', 'light', 'heavy']).default('none'),
  shield: flag,
  shieldBroken: flag,
  items: z.array(itemSchema).max(LIMITS.items).default([]),
  coins: between(0, LIMITS.count).default(0),
  /** A stated speed die, or 0 to work it out from the load. */
  speed: z.literal([0, 4, 6, 8]).default(0),
  conditions: z.array(name).max(LIMITS.conditions).default([]),

  notes: z.string().max(LIMITS.notesLength).default(''),
  morale: between(2, 12).default(7),
  disposition: z.enum(['', ...DISPOSITIONS]).default(''),
  whenLow: text.default(''),
  whenMiddling: text.default(''),
  whenHigh: text.default(''),

  fighting: flag,
  turnsLeft: between(0, 20).default(0),
  /** Squares moved this round. */
  moved: between(0, 99_999).default(0),
  /** Whether it has changed what is in hand this turn. */
  swapped: flag,
  engaged: z.array(id).default([]),

  /** Its place in a chase. One who is aside takes no part, and waits for the fight to go on. */
  track: z.enum(['', 'aside', 'pursuing', 'inReach', 'outOfSight', 'escaped']).default(''),
  quarry: id.default(''),
});

export type Combatant = z.infer<typeof combatantSchema>;

export const isPlayerCharacter = (combatant: Combatant): boolean => combatant.side === 'party' && !combatant.npc;

/** Players roll for these. The dice of the rest are rolled without asking. */
export const rollsOwnDice = (combatant: Combatant): boolean => isPlayerCharacter(combatant) || combatant.owner !== '';

/** One who has escaped is off the board. */
export const hasFled = (combatant: Combatant): boolean => combatant.track === 'escaped';
