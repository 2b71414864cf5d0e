import type { Combatant } from '../engine/combatant.ts';
import { everyone } from '../engine/state.ts';
import { BadInput } from '../formats/bad-input.ts';
import { rulesOf } from '../rulesets.ts';
import { blowKind } from '../table/attack.ts';
import { type Encounter, openTable } from '../table/new-table.ts';
import { blowOdds, type DamageOdds } from './blow-odds.ts';
import { chanceWith, seededDice } from './chance.ts';

export function requireBothSides({ members }: Encounter): void {
  const missing = ['party', 'foes'].find((side) => !members.some(({ sheet }) => sheet.side === side));
  if (missing) throw new BadInput(`"${missing}" is missing or empty. This needs someone on each side.`);
}

/** The first of the party attacks the first foe once. */
export function firstBlow(encounter: Encounter): DamageOdds & { attacker: string; target: string; weapon: string } {
  requireBothSides(encounter);
  const { state } = openTable(encounter, chanceWith(seededDice(0)));
  const [attacker, target] = ['party', 'foes'].map((side) => everyone(state).find((one) => one.side === side)) as [Combatant, Combatant];
  const odds = blowOdds(state, { attacker, target, kind: blowKind(state, attacker, false), momentum: false });
  return { ...odds, attacker: attacker.name, target: target.name, weapon: rulesOf(state).weaponOf(attacker).name };
}
