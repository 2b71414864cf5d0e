import { computed, signal } from '@preact/signals';
import { Walker } from '../../shared/board/paths.ts';
import type { Id } from '../../shared/engine/fields.ts';
import { get, isGridded } from '../../shared/engine/state.ts';
import type { Square } from '../../shared/engine/step.ts';
import { blowKind, wayToAttack } from '../../shared/table/attack.ts';
import type { Intent } from '../../shared/table/intents.ts';
import { stepsLeft } from '../../shared/table/move.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import type { Spot } from '../board/picture.ts';
import { actor, controls, named, select, selection } from './focus.ts';
import { act, isGm, view, whyNot } from './session.ts';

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
  if (!mover || !spot || spot.token || !isGridded(view.value, mover)) return [];
  const to = squareOf(spot);
  if (whyNot({ type: 'move', actor: mover.id, to })) return [];
  return new Walker(view.value, mover).route(to, stepsLeft(view.value, mover)) ?? [];
});

const squareOf = ({ x, y }: Spot): Square => ({ x: Math.floor(x), y: Math.floor(y) });

function isOnBoard({ x, y }: Square): boolean {
  const { width, height } = get(view.value.scenes, view.value.table.scene);
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** A player's click goes to the server even when it looks illegal, and the refusal says why. The GM's selects instead. */
export function clickBoard(spot: Spot, modified: boolean): void {
  const [doer, token] = [actor.value, named(spot.token ?? '')];
  const to = squareOf(spot);
  if (token) {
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
