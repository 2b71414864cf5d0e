import type { Audience } from '../engine/events.ts';
import type { Id } from '../engine/fields.ts';
import { find, isSeen, NO_FIGHT, type Prompt, promptSchema, type Records, type Singles, type TableState } from '../engine/state.ts';
import { combatantForTable, type SeenCombatant } from './combatant.ts';
import { chunkForTable, doorForTable, drawingForTable, featureForTable, sceneForTable } from './scenery.ts';

/** What one audience knows. It has the shape of the state, so the same rules run on it. */
export type View = TableState<SeenCombatant>;

export const SINGLES = ['table', 'settings', 'fight', 'chase'] as const satisfies (keyof Singles)[];
export const MAPS = [
  'scenes',
  'combatants',
  'drops',
  'seats',
  'prompts',
  'chunks',
  'doors',
  'features',
  'drawings',
  'beasts',
] as const satisfies (keyof Records)[];

/** Stands for every question that is put to a foe or to someone hidden, however many there are. */
export const WAITING: Readonly<Prompt> = { ...promptSchema.parse({ id: 'gm', type: 'waiting' }), steps: [] };

function seenId(state: TableState, id: Id): Id {
  const combatant = find(state.combatants, id);
  return combatant && isSeen(state, combatant) ? id : '';
}

const singlesForTable: { [Part in keyof Singles]: (state: TableState) => Singles[Part] } = {
  table: ({ table: { name, ruleset, scene } }) => ({ name, ruleset, scene, notes: '' }),
  chase: ({ chase: { on, round, runners, open, phase, smoke } }) => ({ on, round, runners, open, phase, smoke }),
  settings: ({ settings }) => settings,
  fight(state) {
    const { on, round, side, first, begun } = state.fight;
    const seen = seenId(state, state.fight.actor);
    // The players must know that their side's turn is taken, even when they cannot know by whom.
    const actor = seen || (side === 'party' && state.fight.actor ? WAITING.id : '');
    return { ...NO_FIGHT, on, round, side, first, actor, begun: begun && seen !== '' };
  },
};

const recordsForTable: { [Part in keyof Records]: (state: TableState, record: Records[Part]) => Records[Part] | undefined } = {
  scenes: sceneForTable,
  chunks: chunkForTable,
  doors: doorForTable,
  features: featureForTable,
  drawings: drawingForTable,
  beasts: () => undefined,
  combatants: combatantForTable,
  drops(state, drop) {
    const { id, name, count, weight, like, power, scene, x, y } = drop;
    return isSeen(state, drop) ? { id, name, count, weight, ...(like && { like, power }), scene, x, y, hidden: false } : undefined;
  },
  seats: (_state, { id, name }) => ({ id, name }),
  // What a failed save costs is the GM's until it fails.
  prompts(state, { id, type, who, other, kind, momentum }) {
    const ours = seenId(state, who) && find(state.combatants, who)?.side === 'party';
    return ours ? { ...WAITING, id, type, who, other: seenId(state, other), kind, momentum } : WAITING;
  },
};

export function singleFor<Part extends keyof Singles>(audience: Audience, state: TableState, part: Part): Singles[Part] {
  return audience === 'gm' ? state[part] : singlesForTable[part](state);
}

export function recordFor<Part extends keyof Records>(
  audience: Audience,
  state: TableState,
  part: Part,
  id: Id,
): Records[Part] | undefined {
  const record = find(state[part] as Record<Id, Records[Part]>, id);
  return record && audience === 'table' ? recordsForTable[part](state, record) : record;
}

export function mapFor<Part extends keyof Records>(audience: Audience, state: TableState, part: Part): Record<Id, Records[Part]> {
  const records: Record<Id, Records[Part]> = {};
  for (const id in state[part]) {
    const record = recordFor(audience, state, part, id);
    if (record) records[record.id] = record;
  }
  return records;
}

/** The whole of a view. Live tables project only what a commit changed. */
export function viewFor(audience: Audience, state: TableState): View {
  const singles = SINGLES.map((part) => [part, singleFor(audience, state, part)]);
  return Object.fromEntries([...singles, ...MAPS.map((part) => [part, mapFor(audience, state, part)])]);
}
