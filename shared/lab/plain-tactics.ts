import type { Combatant } from '../engine/combatant.ts';
import { hasTurn } from '../engine/fighters.ts';
import { everyone, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { blowKind } from '../table/attack.ts';
import type { ParsedIntent } from '../table/check.ts';
import { actionsAt } from '../table/intents.ts';

export const PLAIN_TACTICS =
  'Each side takes its members in list order. Each attacks the standing enemy with the least life left, with the weapon in hand; ' +
  'one who cannot reloads, tries to get free, or passes. Every reaction is taken. Nobody parries, throws, aids or flees, ' +
  'morale is not tested, distance does not count, and 100 rounds is a draw.';

const SECOND_BEST = ['reload', 'breakFree', 'getFree'];

/** What one does who cannot attack. */
export function makeDo(state: TableState, one: Combatant): ParsedIntent {
  const possible = (type: string): boolean => {
    const action = actionsAt(state).get(type);
    return action?.kind === 'deed' && !action.impossible?.(state, one, {});
  };
  return { type: SECOND_BEST.find(possible) ?? 'pass', actor: one.id };
}

/** The next deed of the side whose turn it is, in an abstract scene. */
export function plainDeed(state: TableState): ParsedIntent {
  const { side } = state.fight;
  const rules = rulesOf(state);
  const roster = everyone(state);
  const attacker = roster.find((one) => hasTurn(one) && one.side === side) as Combatant;
  const kind = blowKind(state, attacker, false);
  let weakest: Combatant | undefined;
  for (const enemy of roster) {
    if (enemy.side === side || enemy.down || !enemy.fighting || (weakest && enemy.life >= weakest.life)) continue;
    if (!rules.attackRefusal(state, attacker, enemy, kind)) weakest = enemy;
  }
  return weakest ? { type: 'attack', actor: attacker.id, target: weakest.id } : makeDo(state, attacker);
}
