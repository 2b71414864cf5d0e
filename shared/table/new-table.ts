import type { MapPlan } from '../board/plan.ts';
import { type Chance, Play } from '../engine/play.ts';
import { NO_CHASE, NO_FIGHT, type RulesetId, settingsSchema, type TableState } from '../engine/state.ts';
import { refreshSight } from './fog.ts';
import { enlist, type Member } from './roster.ts';
import { type SceneOutline, setUpScene } from './scene-setup.ts';

/** A scene and who is in it. */
export interface Encounter {
  name: string;
  ruleset: RulesetId;
  scene: Omit<SceneOutline, 'name'>;
  plan?: MapPlan;
  members: Member[];
}

/** What the first commit is applied to. */
export function blankState(): TableState {
  return {
    table: { name: '', ruleset: 'minimal', scene: '', notes: '' },
    settings: settingsSchema.parse({}),
    fight: { ...NO_FIGHT },
    chase: { ...NO_CHASE },
    scenes: {},
    combatants: {},
    drops: {},
    seats: {},
    prompts: {},
    chunks: {},
    doors: {},
    features: {},
    drawings: {},
    beasts: {},
  };
}

/** A new table, and the changes that make it from a blank one. */
export function openTable({ name, ruleset, scene, plan, members }: Encounter, chance: Chance): Play {
  const play = new Play(blankState(), chance);
  const { id } = setUpScene(play, { ...scene, name }, plan);
  play.set('table', { name, ruleset, scene: id });
  enlist(play, id, members);
  refreshSight(play, 0);
  return play;
}
