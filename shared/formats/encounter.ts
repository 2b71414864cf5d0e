import * as z from 'zod';
import { footprintAt, overlaps } from '../board/squares.ts';
import { highest, total } from '../engine/dice.ts';
import { LIMITS } from '../engine/limits.ts';
import { FOGS } from '../engine/scenery.ts';
import { RULESET_IDS, type RulesetId } from '../engine/state.ts';
import type { Encounter } from '../table/new-table.ts';
import type { Member } from '../table/roster.ts';
import { DEFAULT_SCENE } from '../table/scene-setup.ts';
import { BadInput } from './bad-input.ts';
import { readDrawnMap } from './drawn-map.ts';
import { explain, fields, listOf, oneOf, whole, words } from './lenient.ts';
import { memberSchema } from './member.ts';
import { textOf, typedJson } from './text.ts';

export const ENCOUNTER_BYTES = 2_000_000;

const side = whole(4, LIMITS.boardSide).optional();

const heading = {
  ruleset: oneOf('ruleset', RULESET_IDS),
  name: words(1, LIMITS.nameLength).default('An encounter'),
  scene: oneOf('scene', ['gridded', 'abstract']).default('gridded'),
  width: side,
  height: side,
  map: listOf(z.string('must be a row of signs'), LIMITS.boardSide).optional(),
  fog: oneOf('fog', FOGS).optional(),
  notes: words(0, LIMITS.notesLength).optional(),
};

/** The sides come first, so that a misspelling as near to "foes" as to "fog" suggests the commoner. */
const headingSchema = fields({ party: z.unknown().optional(), foes: z.unknown().optional(), ...heading });

function fileSchema(ruleset: RulesetId) {
  const [party, foes] = (['party', 'foes'] as const).map((of) => listOf(memberSchema(ruleset, of), LIMITS.combatants).default([]));
  return fields({ ...heading, party: party as z.ZodType<Member[]>, foes: foes as z.ZodType<Member[]> });
}

/** Making one costs more than reading a file with it. */
const fileSchemas: Partial<Record<RulesetId, ReturnType<typeof fileSchema>>> = {};

export function parseOrExplain<T>(schema: z.ZodType<T>, input: unknown, subject?: string): T {
  const { data, error } = schema.safeParse(input);
  if (error) throw new BadInput(explain(error, input, subject));
  return data;
}

const squaresUnder = (members: Member[]): number => total(members.map(({ sheet, count = 1 }) => count * (sheet.size ?? 1) ** 2));

function checkSquares(members: Member[], { width, height }: Encounter['scene']): void {
  const [squares, room] = [squaresUnder(members), width * height];
  if (squares > room) throw new BadInput(`The combatants cover ${squares} squares, and the ${width} by ${height} board has only ${room}.`);
  const placed = members.flatMap(({ sheet, at }) => (at ? [{ name: sheet.name, ...footprintAt(at, sheet.size ?? 1) }] : []));
  for (const [index, token] of placed.entries()) {
    const where = `"${token.name}" at [${token.x}, ${token.y}]`;
    if (token.x + token.size > width || token.y + token.size > height)
      throw new BadInput(`${where} is off the ${width} by ${height} board.`);
    const other = placed.slice(0, index).find((earlier) => overlaps(earlier, token));
    if (other) throw new BadInput(`${where} stands on "${other.name}".`);
  }
}

/** Unless its size is given, a board grows to hold everyone with room to move. */
function boardFor(members: Member[]): Pick<Encounter['scene'], 'width' | 'height'> {
  const roomy = Math.ceil(Math.sqrt(squaresUnder(members) * 3));
  const span = (axis: 'x' | 'y', least: number): number =>
    Math.min(LIMITS.boardSide, highest([least, roomy, ...members.map(({ at, sheet }) => (at?.[axis] ?? 0) + (sheet.size ?? 1) + 1)]));
  return { width: span('x', DEFAULT_SCENE.width), height: span('y', DEFAULT_SCENE.height) };
}

export function readEncounter(input: unknown): Encounter {
  const { ruleset } = parseOrExplain(headingSchema, input);
  fileSchemas[ruleset] ??= fileSchema(ruleset);
  const file = parseOrExplain(fileSchemas[ruleset], input);
  const members = [...file.party, ...file.foes];
  const count = total(members.map((member) => member.count ?? 1));
  if (count > LIMITS.combatants) throw new BadInput(`This has ${count} combatants, and a table holds at most ${LIMITS.combatants}.`);
  if (file.scene === 'abstract' && (file.map || (file.fog ?? 'off') !== 'off'))
    throw new BadInput('An abstract scene has no map and no fog.');
  const plan = file.map && readDrawnMap(file.map);
  const { width, height } = plan ?? { width: file.width ?? boardFor(members).width, height: file.height ?? boardFor(members).height };
  const entrance = plan && (file.party.find((member) => member.at)?.at ?? plan.floor?.[0]);
  const scene = {
    kind: file.scene,
    width,
    height,
    ...entrance,
    ...(file.fog && { fog: file.fog }),
    ...(file.notes && { notes: file.notes }),
  };
  checkSquares(members, scene);
  return { name: file.name, ruleset, scene, members, ...(plan && { plan }) };
}

export function encounterJson(bytes: Uint8Array): unknown {
  if (bytes.length > ENCOUNTER_BYTES) throw new BadInput(`An encounter file may be at most ${ENCOUNTER_BYTES / 1e6} MB.`);
  return typedJson(textOf(bytes));
}

export const readEncounterFile = (bytes: Uint8Array): Encounter => readEncounter(encounterJson(bytes));
