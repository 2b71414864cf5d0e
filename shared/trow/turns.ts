import { otherSide, type Side } from '../engine/combatant.ts';
import { dealTurns } from '../engine/fighters.ts';
import type { Opening } from '../engine/ruleset.ts';
import { everyone } from '../engine/state.ts';
import { rollSurprise, settleInitiative } from './opening.ts';
import type { TrowCombatant, TrowPlay } from './sheet.ts';

/** Those who have reacted have already spent this turn. A newcomer who has none yet still owes its first. */
function beginSideTurn(play: TrowPlay, side: Side): void {
  play.set('fight', { side });
  for (const member of everyone(play.state)) {
    if (!member.reacted || !member.fighting || member.side !== side) continue;
    const owesLater = member.turnsLeft === 0 && !member.down;
    if (!owesLater) play.update(member, { reacted: false, turnsLeft: 0 });
  }
}

export function beginRound(play: TrowPlay, round: number, first: Side): void {
  if (round > 0) play.tell({ type: 'roundBegan', round });
  play.set('fight', { round, first });
  for (const one of everyone(play.state)) if (one.fighting) dealTurns(play, one, 1);
  beginSideTurn(play, first);
}

/** Ruling: a crossbow starts a fight loaded. */
export function openFight(play: TrowPlay, opening: Opening): void {
  for (const one of everyone(play.state)) if (one.fighting && one.unloaded) play.update(one, { unloaded: false });
  const surpriser = rollSurprise(play, opening);
  if (surpriser) beginRound(play, 0, surpriser);
  else beginRound(play, 1, settleInitiative(play));
}

/** Ruling: a spear is barred until its wielder's next turn is over. */
export function endTurn(play: TrowPlay, actor: TrowCombatant | undefined): void {
  if (actor?.barred) play.update(actor, { barred: false });
}

/** All of a side act, then all of the other. Ruling: initiative is settled once a fight, after any free turn. */
export function passOn(play: TrowPlay): void {
  const { round, side, first } = play.state.fight;
  for (const member of everyone(play.state)) if (member.fighting && member.side === side) endTurn(play, member);
  if (round > 0 && side === first) beginSideTurn(play, otherSide(side));
  else nextRound(play);
}

export function nextRound(play: TrowPlay): void {
  const { round, first } = play.state.fight;
  beginRound(play, round + 1, round === 0 ? settleInitiative(play) : first);
}
