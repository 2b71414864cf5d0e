import * as z from 'zod';
import { guessIcon, ICONS } from '../content/icons.ts';
import { DISPOSITIONS, type Item, REACTION_HABITS, type Side } from '../engine/combatant.ts';
import { color } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { RulesetId } from '../engine/state.ts';
import { LENGTHS } from '../minimal/sheet.ts';
import { HEAVY, NORMAL } from '../minimal/weapons.ts';
import { RULESETS } from '../rulesets.ts';
import type { Member } from '../table/roster.ts';
import type { Sheet } from '../table/sheets.ts';
import { die, fields, listOf, matching, oneOf, unknownName, whole, words, yesOrNo } from './lenient.ts';

const WEIGHTS = { trifle: 0, normal: NORMAL, heavy: HEAVY };
const BARE_HANDED = { fists: '', unarmed: '', none: '' } as const;
const life = whole(1, LIMITS.life);
const flag = yesOrNo.optional();

/** The fields that only one ruleset has, and what they set on a sheet. */
const OWN: Record<RulesetId, { aliases: Record<string, string>; shape: z.ZodRawShape; toSheet(own: never): Sheet }> = {
  minimal: ownFields(
    {},
    {
      hp: life,
      attacks: whole(1, 20).optional(),
      specials: listOf(oneOf('special', ['strength', 'agility']), 2).optional(),
      magicArmor: whole(0, 20).optional(),
      magicDamage: whole(0, 20).optional(),
      natural: fields({
        armor: whole(0, 20).optional(),
        die: die([2, 3, 4, 6, 8, 10, 12, 20]).optional(),
        length: oneOf('length', LENGTHS).optional(),
      }).optional(),
    },
    ({ hp, attacks, specials = [], magicArmor, magicDamage, natural }) => ({
      ...{ maxLife: hp, attacks, magicArmor, magicDamage },
      ...Object.fromEntries(specials.map((special) => [special, true])),
      ...(natural && { creature: true, naturalArmor: natural.armor, naturalDie: natural.die, naturalLength: natural.length }),
    }),
  ),
  trow: ownFields(
    { sword: 'long sword' },
    {
      hd: life,
      ...{ fighter: flag, kobold: flag, named: flag, mounted: flag, unhittable: flag, blessed: flag },
      slots: whole(0, 999).optional(),
      saveDice: whole(1, 10).optional(),
      rangedDice: whole(0, 5).optional(),
      natural: fields({ critical: whole(1, 20).optional() }).optional(),
    },
    ({ hd, natural, fighter, kobold, named, mounted, unhittable, blessed, slots, saveDice, rangedDice }) => ({
      ...{ maxLife: hd, fighter, kobold, named, mounted, unhittable, blessed, slots, saveDice, rangedDice },
      ...(natural && { creature: true, naturalCritical: natural.critical }),
    }),
  ),
};

function ownFields<Shape extends z.ZodRawShape>(
  aliases: Record<string, string>,
  shape: Shape,
  toSheet: (own: z.output<z.ZodObject<Shape>>) => Sheet,
) {
  return { aliases, shape, toSheet };
}

/** A known name, or a name with its weight. */
function itemSchema(rules: Ruleset, aliases: Record<string, string>): z.ZodType<Item> {
  const known = [...rules.weapons, ...rules.gear];
  const names = [...known.map((thing) => thing.name), ...Object.keys(aliases)];
  const inWords = (given: unknown): unknown =>
    typeof given === 'string' ? (WEIGHTS[matching(Object.keys(WEIGHTS), given) as keyof typeof WEIGHTS] ?? given) : given;
  const item = fields({
    name: words(1, LIMITS.nameLength),
    count: whole(1, LIMITS.count).default(1),
    weight: z.preprocess(inWords, whole(0, 99)).optional(),
    like: oneOf(
      'weapon',
      rules.weapons.map((weapon) => weapon.name),
      aliases,
    ).optional(),
    [rules.weaponPower]: whole(1, 100).optional(),
  });
  return z
    .preprocess((given) => (typeof given === 'string' ? { name: given } : given), item)
    .transform((given, context) => {
      const {
        name,
        count,
        weight,
        like,
        [rules.weaponPower]: power,
      } = given as Omit<Item, 'weight'> & { weight?: number; die?: number; critical?: number };
      const model = known.find((candidate) => candidate.name === like);
      if (model) return { name, count, weight: weight ?? model.weight, like, ...(power && { power }) };
      if (power)
        context.addIssue({ code: 'custom', message: `has a ${rules.weaponPower}, so it needs "like": the weapon whose rules it follows` });
      const word = matching(names, name);
      const thing = known.find((candidate) => candidate.name === (aliases[word ?? ''] ?? word));
      if (thing || weight !== undefined) return { name: thing?.name ?? name, count, weight: weight ?? thing?.weight ?? 0 };
      context.addIssue({ code: 'custom', message: `${unknownName('item', name, names)} Otherwise give its "weight".` });
      return z.NEVER;
    });
}

const coordinate = whole(0, LIMITS.boardSide - 1);
const square = z.custom((given) => Array.isArray(given) && given.length === 2, 'must be [x, y]').pipe(z.tuple([coordinate, coordinate]));
const meaning = words(0, LIMITS.textLength).optional();

/** The band that it is in, or what each band means for this monster. */
const dispositionSchema = z.preprocess(
  (given) => (typeof given === 'string' ? { now: given } : given),
  fields({ now: oneOf('disposition', DISPOSITIONS).optional(), low: meaning, middling: meaning, high: meaning }),
);

/** A weapon's name, or a custom weapon written as an item is. */
function weaponSchema(rules: Ruleset, aliases: Record<string, string>): z.ZodType<[kind: string, heirloom?: Item[]]> {
  const named = oneOf('weapon', ['', ...rules.weapons.map((weapon) => weapon.name)], { ...BARE_HANDED, ...aliases });
  const custom = itemSchema(rules, aliases).refine((item) => item.like, 'needs "like": the weapon whose rules it follows');
  return z.unknown().transform((given, context) => {
    const { data, error } = (typeof given === 'object' && !Array.isArray(given) ? custom : named).safeParse(given);
    for (const { message, path } of error?.issues ?? []) context.addIssue({ code: 'custom', message, path });
    return typeof data === 'object' ? [data.like as string, [{ ...data, count: 1 }]] : [data as string];
  });
}

/** One entry of an encounter file's `party` or `foes`. */
export function memberSchema(ruleset: RulesetId, side: Side): z.ZodType<Member> {
  const rules = RULESETS[ruleset];
  const { aliases, shape, toSheet } = OWN[ruleset];
  const common = {
    name: words(1, LIMITS.nameLength),
    count: whole(1, LIMITS.combatants).default(1),
    at: square.optional(),
    weapon: weaponSchema(rules, aliases).optional(),
    color: z.string().toLowerCase().pipe(color.unwrap()).optional(),
    armor: oneOf('armor', ['none', 'light', 'heavy']).optional(),
    items: listOf(itemSchema(rules, aliases), LIMITS.items).optional(),
    coins: whole(0, LIMITS.count).optional(),
    speed: die([4, 6, 8]).optional(),
    size: whole(1, 3).optional(),
    morale: whole(2, 12).optional(),
    disposition: dispositionSchema.optional(),
    notes: words(0, LIMITS.notesLength).optional(),
    icon: oneOf('icon', ICONS).optional(),
    conditions: listOf(words(1, LIMITS.nameLength), LIMITS.conditions).optional(),
    reactions: oneOf('habit', REACTION_HABITS).optional(),
    ...{ shield: flag, npc: flag, hidden: flag },
  };
  return fields({ ...shape, ...common }).transform((entry): Member => {
    const [weapon, heirloom] = entry.weapon ?? [];
    const { name, count, at, color, armor, shield, items, coins, speed, size, npc, morale, hidden, notes, conditions, reactions } = entry;
    const { now, low, middling, high } = entry.disposition ?? {};
    const sheet: Sheet = {
      ...{
        name,
        side,
        color,
        weapon,
        heirloom,
        armor,
        shield,
        items,
        coins,
        speed,
        size,
        npc,
        morale,
        hidden,
        notes,
        conditions,
        reactions,
      },
      ...{ disposition: now, whenLow: low, whenMiddling: middling, whenHigh: high },
      ...toSheet(entry as never),
    };
    sheet.icon = entry.icon ?? guessIcon(name, weapon, sheet.creature === true);
    const given = Object.fromEntries(Object.entries(sheet).filter(([, value]) => value !== undefined));
    return { sheet: given, count, ...(at && { at: { x: at[0], y: at[1] } }) };
  });
}
