import { computed } from '@preact/signals';
import { eyesIn, vistasFrom } from '../../shared/board/sight.ts';
import { hasFled } from '../../shared/engine/combatant.ts';
import type { Entry } from '../../shared/table/history.ts';
import { reachableSquares } from '../../shared/table/moves.ts';
import type { Cue, Ground, Hints, Picture } from '../board/picture.ts';
import { actor, mayActNow, present, scene } from './focus.ts';
import { preview } from './pointing.ts';
import { knowsAll, view } from './session.ts';
import { tokenOf } from './token-picture.ts';
import { guide } from './tools.ts';
import { trackPicture } from './track-picture.ts';

const here = <T extends { scene: string }>(records: Record<string, T>): T[] =>
  Object.values(records).filter((record) => record.scene === scene.value.id);

function ground(): Ground {
  const { id, width, height, kind, dug, picture, fog } = scene.value;
  const { chunks, doors, features, drawings, table } = view.value;
  const fogged = fog !== 'off' && id === table.scene;
  const vistas = fogged && fog === 'sight' && vistasFrom(view.value, id, eyesIn(view.value, id));
  return {
    ...{ id, width, height, dug, picture, fogged, gridded: kind === 'gridded', seesAll: knowsAll.value },
    ...{ chunks: here(chunks), doors: here(doors), features: here(features), drawings: here(drawings) },
    entrance: id === table.scene ? undefined : { x: scene.value.x, y: scene.value.y },
    lit: vistas ? [...new Set(vistas.flat())] : undefined,
  };
}

const sceneGround = computed(ground);

export const isOnTheTrack = computed(() => view.value.chase.on && scene.value.id === view.value.table.scene);

export const picture = computed((): Picture => {
  if (isOnTheTrack.value) return trackPicture();
  const mover = actor.value;
  const waiting = Object.keys(view.value.prompts).length > 0;
  return {
    ground: sceneGround.value,
    tokens: present.value.filter((one) => !hasFled(one)).map(tokenOf),
    loot: here(view.value.drops),
    links: present.value.flatMap((one) => one.engaged.filter((other) => other > one.id).map((other) => ({ from: one.id, to: other }))),
    reachable: mover && mayActNow(mover) && !waiting ? reachableSquares(view.value, mover) : [],
  };
});

export const hints = computed((): Hints => ({ mover: actor.value, path: preview.value, guide: guide.value }));

export function cuesOf({ events }: Entry): Cue[] {
  return events.flatMap((event): Cue[] => {
    const harm = (id: string, damage: number): Cue => ({
      type: 'float',
      id,
      text: damage > 0 ? `−${damage}` : 'no harm',
      harmful: damage > 0,
    });
    if (event.type === 'moved') return [{ type: 'walk', id: event.who.id, path: event.path }];
    if (event.type === 'raced' && event.race.by === 'dice') {
      const leader = present.value.find((one) => one.name === event.pack[0]);
      return [
        { type: 'dice', id: event.who.id, faces: event.race.run.faces },
        { type: 'dice', id: leader?.id ?? '', faces: event.race.pack.faces },
      ];
    }
    if (event.type === 'harmed') return [harm(event.who.id, event.damage)];
    if (event.type === 'struck' || event.type === 'attacked') {
      const faces = event.type === 'struck' ? [event.face] : event.pool.map((die) => Math.min(...die.faces));
      return [
        { type: 'dice', id: event.who.id, faces },
        { type: 'blow', id: event.who.id, target: event.target.id },
        harm(event.target.id, event.damage),
      ];
    }
    return event.type === 'saved' || event.type === 'facedDeath' ? [{ type: 'dice', id: event.who.id, faces: event.faces }] : [];
  });
}
