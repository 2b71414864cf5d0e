import { type Chance, Play } from '../engine/play.ts';
import { NO_FIGHT, type RulesetId, type Scene, settingsSchema, type TableState } from '../engine/state.ts';
import { enlist, type Member } from './roster.ts';

/** A scene and who is in it. */
export interface Encounter {
  name: string;
  ruleset: RulesetId;
  scene: Pick<Scene, 'kind' | 'width' | 'height'>;
  members: Member[];
}

export const DEFAULT_SCENE: Encounter['scene'] = { kind: 'gridded', width: 20, height: 14 };

/** What the first commit is applied to. */
export function blankState(): TableState {
  return {
    table: { name: '', ruleset: 'minimal', scene: '' },
    settings: settingsSchema.parse({}),
    fight: { ...NO_FIGHT },
    scenes: {},
    combatants: {},
    drops: {},
    seats: {},
    prompts: {},
  };
}

/** A new table, and the changes that make it from a blank one. */
export function openTable({ name, ruleset, scene, members }: Encounter, chance: Chance): Play {
  const play = new Play(blankState(), chance);
  const { id } = play.add('scenes', { ...scene, id: play.newId(), name });
  play.set('table', { name, ruleset, scene: id });
  enlist(play, id, members);
  return play;
}
