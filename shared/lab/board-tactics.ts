import { Walker } from '../board/paths.ts';
import { reaches } from '../board/reach.ts';
import type { Combatant } from '../engine/combatant.ts';
import { standing } from '../engine/fighters.ts';
import type { Door } from '../engine/scenery.ts';
import { isGridded, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { rulesOf } from '../rulesets.ts';
import { blowKind } from '../table/attack.ts';
import { refusalOf } from '../table/check.ts';
import { canWorkDoor } from '../table/doors.ts';
import type { Intent } from '../table/intents.ts';
import { stepsLeft } from '../table/move.ts';
import { doorForTable } from '../view/scenery.ts';
import { makeDo } from './plain-tactics.ts';

type Goal = (square: Square) => boolean;

const beside =
  (state: TableState, one: Combatant, others: Combatant[]): Goal =>
  (square) =>
    others.some((other) => reaches(state, one, other, 'melee', square));

function stepTo(state: TableState, one: Combatant, goal: Goal): Square | undefined {
  if (!isGridded(state, one) || goal(one)) return undefined;
  const walker = new Walker(state, one);
  return walker
    .routeWhere(goal, Infinity)
    ?.slice(0, stepsLeft(state, one))
    .findLast((square) => walker.mayEndOn(square));
}

/** As far toward any of some others as it can get in this turn. */
export const stepToward = (state: TableState, one: Combatant, others: Combatant[]): Square | undefined =>
  stepTo(state, one, beside(state, one, others));

/** One who is shut off from every enemy goes to the nearest door and opens it. Locked and secret doors are left to the GM. */
function wayOut(state: TableState, one: Combatant, enemies: Combatant[]): Intent | undefined {
  const opening = (door: Door): Intent => ({ type: 'useDoor', actor: one.id, door: door.id });
  const shut = Object.values(state.doors).filter((door) => door.scene === one.scene && !door.open && !door.locked && !door.secret);
  const doors = shut.filter((door) => one.side === 'foes' || doorForTable(state, door));
  // Those who merely stand in its way are no reason to open anything.
  const alone = { ...state, combatants: { [one.id]: one } };
  const goal = beside(state, one, enemies);
  if (doors.length === 0 || goal(one) || new Walker(alone, one).routeWhere(goal, Infinity)) return undefined;
  const atHand = doors.map(opening).find((intent) => !refusalOf(state, { role: 'gm' }, intent));
  const to = !atHand && stepTo(state, one, ({ x, y }) => doors.some((door) => canWorkDoor(state, { ...one, x, y }, door)));
  return to ? { type: 'move', actor: one.id, to } : atHand;
}

/** A monster's next intent: attack the weakest enemy at hand, else the weakest that it can get to, else close in, else make do. */
export function boardDeed(state: TableState, one: Combatant): Intent {
  const enemies = standing(state, one.side === 'foes' ? 'party' : 'foes').filter((enemy) => !enemy.hidden);
  const kind = blowKind(state, one, false);
  const atHand = (enemy: Combatant): number =>
    Number(isGridded(state, one) ? reaches(state, one, enemy, kind) : one.engaged.includes(enemy.id));
  const attacks = enemies
    .toSorted((first, second) => atHand(second) - atHand(first) || first.life - second.life)
    .map((enemy): Intent => ({ type: 'attack', actor: one.id, target: enemy.id }));
  const attack = attacks.find((intent) => !refusalOf(state, { role: 'gm' }, intent));
  if (attack) return attack;
  const armed = enemies.some((enemy) => !rulesOf(state).attackRefusal(state, one, enemy, kind));
  const to = armed && stepToward(state, one, enemies);
  if (to) return { type: 'move', actor: one.id, to };
  return (armed && wayOut(state, one, enemies)) || (makeDo(state, one) as Intent);
}
