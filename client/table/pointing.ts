import { computed, signal } from '@preact/signals';
import { Walker } from '../../shared/board/paths.ts';
import { distanceTo } from '../../shared/board/pieces.ts';
import type { Id } from '../../shared/engine/fields.ts';
import { FINE } from '../../shared/engine/scenery.ts';
import { isGridded } from '../../shared/engine/state.ts';
import type { Square } from '../../shared/engine/step.ts';
import { blowKind, wayToAttack } from '../../shared/table/attack.ts';
import { canWorkDoor } from '../../shared/table/doors.ts';
import type { Intent } from '../../shared/table/intents.ts';
import { stepsLeft } from '../../shared/table/move.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import type { Spot } from '../board/picture.ts';
import { actor, controls, named, scene, select, selection } from './focus.ts';
import { act, isGm, point, view, whyNot } from './session.ts';
import { beginStroke, tool } from './tools.ts';

/** What the pointer is over, or the target that has the keyboard's focus. */
export const pointedAt = signal<(Spot & { throw?: boolean }) | undefined>();

const attackOn = (attacker: SeenCombatant, target: Id, thrown = false): Intent => ({
  type: 'attack',
  actor: attacker.id,
  target,
  throw: thrown,
});

/** Whom the actor could attack with one click. */
export const targets = computed((): Set<Id> => {
  const attacker = actor.value;
  if (!attacker?.fighting) return new Set();
  const enemies = Object.values(view.value.combatants).filter((other) => other.side !== attacker.side && !other.down);
  return new Set(enemies.filter((enemy) => !whyNot(attackOn(attacker, enemy.id))).map((enemy) => enemy.id));
});

export interface Aim {
  attacker: SeenCombatant;
  target: SeenCombatant;
  thrown: boolean;
  path: Square[];
}

export const aim = computed((): Aim | undefined => {
  const attacker = actor.value;
  const target = named(pointedAt.value?.token ?? '');
  const thrown = pointedAt.value?.throw === true;
  if (!attacker || !target || whyNot(attackOn(attacker, target.id, thrown))) return undefined;
  return { attacker, target, thrown, path: wayToAttack(view.value, attacker, target, blowKind(view.value, attacker, thrown)) ?? [] };
});

/** The path that a click would take. It is worked out from this view alone, so it gives nothing away. */
export const preview = computed((): Square[] => {
  const [mover, spot] = [actor.value, pointedAt.value];
  if (aim.value) return aim.value.path;
  if (!mover || !spot || spot.token || tool.value || !isGridded(view.value, mover)) return [];
  const to = squareOf(spot);
  if (whyNot({ type: 'move', actor: mover.id, to })) return [];
  return new Walker(view.value, mover).route(to, stepsLeft(view.value, mover)) ?? [];
});

const squareOf = ({ x, y }: Spot): Square => ({ x: Math.floor(x), y: Math.floor(y) });

function isOnBoard({ x, y }: Square): boolean {
  const { width, height } = scene.value;
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The door or note that the GM has clicked. */
export const pickedThing = signal<Id>('');

function useTool(spot: Spot): boolean {
  if (!tool.value) return false;
  if (tool.value !== 'ping') beginStroke(spot, false)?.end(spot);
  else if (scene.value.id === view.value.table.scene) point(spot.x, spot.y);
  if (tool.value === 'ping') tool.value = undefined;
  return true;
}

function clickScenery({ x, y }: Spot): boolean {
  const { doors, features } = view.value;
  const door = Object.values(doors).find((one) => one.scene === scene.value.id && distanceTo(one, x * FINE, y * FINE) < 0.22 * FINE);
  const isUnder = (one: Square): boolean => Math.hypot(one.x / FINE - x, one.y / FINE - y) < 0.25;
  const note = Object.values(features).find((one) => one.scene === scene.value.id && one.kind === 'note' && isUnder(one));
  pickedThing.value = isGm.value ? ((door ?? note)?.id ?? '') : '';
  if (isGm.value || !door || !actor.value || !canWorkDoor(view.value, actor.value, door)) return pickedThing.value !== '';
  void act({ type: 'useDoor', actor: actor.value.id, door: door.id });
  return true;
}

/** A player's click goes to the server even when it looks illegal, and the refusal says why. The GM's selects instead. */
export function clickBoard(spot: Spot, modified: boolean): void {
  const [doer, token] = [actor.value, named(spot.token ?? '')];
  const to = squareOf(spot);
  if (useTool(spot) || (!token && !view.value.chase.on && clickScenery(spot))) return;
  if (view.value.chase.on) select(token?.id);
  else if (token) {
    const hostile = doer?.fighting && token.side !== doer.side && !token.down && !modified;
    if (hostile && (!isGm.value || targets.value.has(token.id))) void act(attackOn(doer, token.id));
    else if (doer && token.down && !modified && !controls(token)) void act({ type: 'move', actor: doer.id, to });
    else select(token.id, modified && isGm.value);
  } else if (doer && isOnBoard(to) && !modified && selection.value.length < 2) void act({ type: 'move', actor: doer.id, to });
  else select(undefined);
}

/** Where the GM drags a token against the rules, it is simply put there. */
export function dropToken(id: Id, to: Square): void {
  const move: Intent = { type: 'move', actor: id, to };
  const token = named(id);
  if (!token || !isOnBoard(to) || (token.x === to.x && token.y === to.y)) return;
  void act(isGm.value && whyNot(move) ? { type: 'place', target: id, to } : move);
}
