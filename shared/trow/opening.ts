import { SIDES, type Side } from '../engine/combatant.ts';
import { highest } from '../engine/dice.ts';
import { standing } from '../engine/fighters.ts';
import type { Opening } from '../engine/ruleset.ts';
import type { TrowEvent } from './events.ts';
import type { TrowCombatant, TrowPlay } from './sheet.ts';
import { WEAPON_NAMED, weaponOf } from './weapons.ts';

/** Each side that is able to rolls 1d6, and surprises on 5+. If both do, neither does. */
export function rollSurprise(play: TrowPlay, { partyMaySurprise, foesMaySurprise }: Opening): Side | undefined {
  if (!partyMaySurprise && !foesMaySurprise) return undefined;
  const faces = { ...(partyMaySurprise && { party: play.dice.roll(6) }), ...(foesMaySurprise && { foes: play.dice.roll(6) }) };
  const surprisers = SIDES.filter((side) => (faces[side] ?? 0) >= 5);
  const by = surprisers.length === 1 ? surprisers[0] : undefined;
  play.tell<TrowEvent>({ type: 'surpriseRolled', faces, ...(by && { by }) });
  return by;
}

/** A sword counts whether it is in hand or in the pack. */
function swordOf(member: TrowCombatant): number {
  return highest([weaponOf(member).sword ?? 0, ...member.items.map((item) => WEAPON_NAMED.get(item.like ?? item.name)?.sword ?? 0)]);
}

function champion(play: TrowPlay, side: Side): { HD: number; sword: number } {
  const members = standing(play.state, side);
  const HD = highest(members.map((member) => member.maxLife));
  return { HD, sword: highest(members.filter((member) => member.maxLife === HD).map(swordOf)) };
}

/** The most HD goes first, then the better sword, then a coin. The reason would tell the table of a foe's sheet. */
export function settleInitiative(play: TrowPlay): Side {
  const [party, foes] = [champion(play, 'party'), champion(play, 'foes')];
  const by = (['HD', 'sword'] as const).find((measure) => party[measure] !== foes[measure]);
  const first = (by ? party[by] > foes[by] : play.dice.roll(2) === 1) ? 'party' : 'foes';
  play.tell<TrowEvent>({ type: 'initiativeSettled', first, by: by ?? 'coin' }, 'gm');
  play.tell<TrowEvent>({ type: 'initiativeSettled', first }, 'table');
  return first;
}
