import { Walker } from '../board/paths.ts';
import { reaches } from '../board/reach.ts';
import type { Combatant } from '../engine/combatant.ts';
import { standing } from '../engine/fighters.ts';
import { isGridded, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { rulesOf } from '../rulesets.ts';
import { blowKind } from '../table/attack.ts';
import { refusalOf } from '../table/check.ts';
import type { Intent } from '../table/intents.ts';
import { stepsLeft } from '../table/move.ts';
import { makeDo } from './plain-tactics.ts';

/** As far toward any of some others as it can get in this turn. */
export function stepToward(state: TableState, one: Combatant, others: Combatant[]): Square | undefined {
  const besideOne = (square: Square): boolean => others.some((other) => reaches(state, one, other, 'melee', square));
  if (!isGridded(state, one) || besideOne(one)) return undefined;
  const walker = new Walker(state, one);
  return walker
    .routeWhere(besideOne, Infinity)
    ?.slice(0, stepsLeft(state, one))
    .findLast((square) => walker.mayEndOn(square));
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
  return to ? { type: 'move', actor: one.id, to } : (makeDo(state, one) as Intent);
}
