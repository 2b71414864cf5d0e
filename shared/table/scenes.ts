import * as z from 'zod';
import { freeSquare } from '../board/placing.ts';
import { mapPlanSchema } from '../board/plan-schema.ts';
import { Covered, fitsOn } from '../board/squares.ts';
import { command, type Objection } from '../engine/action.ts';
import type { Combatant } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { flag, type Id, id, name, patchOf, targets } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import { type Scene, sceneSchema } from '../engine/scenery.ts';
import { everyone, find, get, isSeen, type TableState } from '../engine/state.ts';
import { abandonChase } from './chase.ts';
import type { TableEvent } from './events.ts';
import { finishFight, leaveFight } from './fight.ts';
import { isInTheDark, look } from './fog.ts';
import { cutTies } from './hiding.ts';
import { cleanMembers, enlist, membersRefusal, membersSchema } from './roster.ts';
import { DEFAULT_SCENE, type SceneOutline, setUpScene } from './scene-setup.ts';

export const NO_SCENE = 'That scene is gone.';

const gone = (state: TableState, scene: Id): Objection => (find(state.scenes, scene) ? undefined : NO_SCENE);

/** Wounds and gear go with them. They gather where the party comes in. */
function travel(play: Play, travellers: readonly Combatant[], scene: Scene): void {
  const { state } = play;
  const taken = new Covered(everyone(state).filter((one) => one.scene === scene.id && !one.down && !one.hidden));
  for (const one of travellers.filter((traveller) => traveller.scene !== scene.id)) {
    const { x, y } = freeSquare(state, scene.id, scene, one.size, taken) ?? { x: 0, y: 0 };
    cutTies(play, one);
    leaveFight(play, one);
    play.update(one, { scene: scene.id, x, y, track: '', quarry: '' });
    play.update(one, { unseen: isInTheDark(state, one) });
    taken.add(one);
  }
}

function show(play: Play, scene: Scene): void {
  const { state } = play;
  if (state.chase.on) abandonChase(play);
  if (state.fight.on) finishFight(play);
  const party = everyone(state).filter(
    (one) => one.side === 'party' && one.scene === state.table.scene && (!one.npc || one.owner || !one.hidden),
  );
  // So that the party comes back to where it left.
  const [leader] = party;
  if (leader) play.edit('scenes', get(state.scenes, leader.scene), { x: leader.x, y: leader.y });
  travel(play, party, scene);
  play.set('table', { scene: scene.id });
  play.tell<TableEvent>({ type: 'sceneShown', name: scene.name });
}

const settable = sceneSchema.omit({ id: true, picture: true });

export const addScene = command(
  'addScene',
  {
    outline: patchOf(sceneSchema.omit({ id: true })).transform(
      (given): SceneOutline => ({ name: 'A new scene', ...DEFAULT_SCENE, ...given }),
    ),
    plan: mapPlanSchema.optional(),
    members: membersSchema.default([]),
    show: flag,
  },
  {
    impossible(state, { outline, members, plan }) {
      if (outline.kind === 'abstract' && (plan || (outline.fog ?? 'off') !== 'off')) return 'An abstract scene has no map and no fog.';
      if (Object.keys(state.scenes).length >= LIMITS.scenes) return `A table holds at most ${LIMITS.scenes} scenes.`;
      if (Object.keys(state.doors).length + (plan?.doors.length ?? 0) > LIMITS.doors) return `A table holds at most ${LIMITS.doors} doors.`;
      return membersRefusal(state, members);
    },
    perform(play, intent) {
      const scene = setUpScene(play, intent.outline, intent.plan);
      enlist(play, scene.id, cleanMembers(play.state, intent.members));
      play.tell<TableEvent>({ type: 'sceneAdded', scene: scene.id, name: scene.name }, 'gm');
      if (intent.show) show(play, scene);
    },
  },
);

export const editScene = command(
  'editScene',
  { scene: id, patch: patchOf(settable.omit({ dug: true })) },
  {
    impossible(state, { scene: sceneId, patch }) {
      const scene = find(state.scenes, sceneId);
      if (!scene) return NO_SCENE;
      const after = { ...scene, ...patch };
      const resized = after.width !== scene.width || after.height !== scene.height;
      if (resized && scene.picture) return 'A scene with a picture keeps its size.';
      if (after.kind === 'abstract' && after.fog !== 'off') return 'An abstract scene has no fog. Turn the fog off first.';
      const outside = everyone(state).find((one) => one.scene === sceneId && !fitsOn(after, one));
      return outside && `${outside.name} would be off the board.`;
    },
    perform(play, { scene, patch }) {
      if (patch.kind === 'gridded') for (const one of everyone(play.state)) if (one.scene === scene) play.update(one, { engaged: [] });
      play.edit('scenes', get(play.state.scenes, scene), patch);
    },
  },
);

export const showScene = command(
  'showScene',
  { scene: id },
  {
    impossible: (state, { scene }) => gone(state, scene) ?? (scene === state.table.scene ? 'The table is there already.' : undefined),
    perform: (play, { scene }) => show(play, get(play.state.scenes, scene)),
  },
);

export const sendToScene = command(
  'sendToScene',
  { targets, scene: id },
  {
    impossible: (state, { scene }) => gone(state, scene),
    perform(play, intent) {
      const travellers = intent.targets.map((target) => get(play.state.combatants, target)).filter((one) => one.scene !== intent.scene);
      for (const one of travellers) if (isSeen(play.state, one)) play.tell<TableEvent>({ type: 'removed', who: who(one) });
      travel(play, travellers, get(play.state.scenes, intent.scene));
      for (const one of travellers) {
        look(play, one);
        if (isSeen(play.state, one)) play.tell<TableEvent>({ type: 'added', who: who(one) });
      }
    },
  },
);

export const removeScene = command(
  'removeScene',
  { scene: id },
  {
    impossible(state, { scene }) {
      if (scene === state.table.scene) return 'Show the table another scene first.';
      const character = everyone(state).find((one) => one.scene === scene && one.side === 'party' && !one.npc);
      return gone(state, scene) ?? (character && `${character.name} is still there. Send them to another scene first.`);
    },
    perform(play, { scene }) {
      for (const part of ['combatants', 'drops', 'chunks', 'doors', 'features', 'drawings'] as const) {
        for (const record of Object.values(play.state[part])) if (record.scene === scene) play.remove(part, record.id);
      }
      play.remove('scenes', scene);
    },
  },
);

export const editTable = command(
  'editTable',
  { patch: patchOf(z.strictObject({ name, notes: z.string().max(LIMITS.journalLength) })) },
  { lasting: true, perform: (play, { patch }) => play.set('table', patch) },
);
