import { computed, effect, signal, untracked } from '@preact/signals';
import type { Id } from '../../shared/engine/fields.ts';
import { hasTurn } from '../../shared/engine/fighters.ts';
import { everyone, find, sceneOf } from '../../shared/engine/state.ts';
import type { Square } from '../../shared/engine/step.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import type { Viewport } from '../board/picture.ts';
import { isGm, me, view } from './session.ts';

const chosen = signal<Id[]>([]);

/** The GM may look at a scene that the table is not shown. */
export const viewedScene = signal<Id>('');
export const scene = computed(() => (isGm.value && find(view.value.scenes, viewedScene.value)) || sceneOf(view.value, view.value.table));
export const viewport = signal<Viewport | undefined>();

/** A square just past the middle of what the board shows, since the party is often in the middle itself. */
export function viewCentre(): Square | undefined {
  if (!viewport.value || view.value.chase.on) return undefined;
  const { left, top, cell, width, height } = viewport.value;
  const within = (at: number, span: number): number => Math.min(span - 1, Math.max(0, Math.floor(at / cell)));
  return { x: within(width / 2 - left + 2 * cell, scene.value.width), y: within(height / 2 - top, scene.value.height) };
}

/** Everyone in the scene on the board. */
export const present = computed(() => everyone(view.value).filter((one) => one.scene === scene.value.id));
export const selection = computed(() => chosen.value.flatMap((id) => present.value.find((one) => one.id === id) ?? []));

export function select(id: Id | undefined, keepOthers = false): void {
  const others = keepOthers ? chosen.value.filter((other) => other !== id) : [];
  chosen.value = id === undefined || (keepOthers && chosen.value.includes(id)) ? others : [id, ...others];
}

export function selectAll(ids: Id[]): void {
  chosen.value = ids;
}

export const controls = (one: SeenCombatant): boolean => isGm.value || (me.value.role === 'player' && one.owner === me.value.seat);

/** Whether it is this person whom the table waits on for it. The GM stands in at once for a player who is away. */
export function isMineToPlay(one: SeenCombatant): boolean {
  return isGm.value ? !view.value.presence.seats.includes(one.owner) : controls(one);
}

export function mayActNow(one: SeenCombatant): boolean {
  const { fight } = view.value;
  return !view.value.chase.on && hasTurn(one) && fight.side === one.side && (fight.actor === '' || fight.actor === one.id);
}

/** Whom the action bar and a click on the board speak for. */
export const actor = computed((): SeenCombatant | undefined => {
  const mine = present.value.filter(isMineToPlay);
  const picked = selection.value.find(controls);
  return picked ?? mine.find(mayActNow) ?? (isGm.value ? undefined : (mine.find((one) => !one.down) ?? mine[0]));
});

/** Whose sheet and pack are shown. */
export const inspected = computed((): SeenCombatant | undefined => selection.value[0] ?? actor.value);

export const named = (id: Id): SeenCombatant | undefined => find(view.value.combatants, id);

/** Lets go of someone whose turn is over, so that the next to act is ready without a click. */
export function followTheTurn(): void {
  computed(() => view.value.table.scene).subscribe(() => (viewedScene.value = ''));
  let acting: Id | undefined;
  effect(() => {
    const [picked] = selection.value;
    const able = picked !== undefined && mayActNow(picked);
    if (picked && picked.id === acting && !able) untracked(() => select(undefined));
    acting = able ? picked.id : undefined;
  });
}
