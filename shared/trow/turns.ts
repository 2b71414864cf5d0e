import { otherSide, type Side } from '../engine/combatant.ts';
import { fighters } from '../engine/fighters.ts';
import type { Opening } from '../engine/ruleset.ts';
import { rollSurprise, settleInitiative } from './opening.ts';
import type { TrowCombatant, TrowPlay } from './sheet.ts';

/** Those who have reacted have already spent this turn. A newcomer who has none yet still owes its first. */
function beginSideTurn(play: TrowPlay, side: Side): void {
  play.set('fight', { side });
  for (const member of fighters(play.state)) {
    const owesLater = member.turnsLeft === 0 && !member.down;
    if (member.side === side && member.reacted && !owesLater) play.update(member, { reacted: false, turnsLeft: 0 });
  }
}

/** In a surprise, round 0, only one side has a turn. */
export function beginRound(play: TrowPlay, round: number, first: Side): void {
  if (round > 0) play.tell({ type: 'roundBegan', round });
  play.set('fight', { round, first });
  for (const fighter of fighters(play.state)) {
    const idle = fighter.down || (round === 0 && fighter.side !== first);
    play.update(fighter, { turnsLeft: idle ? 0 : 1, moved: 0, swapped: false });
  }
  beginSideTurn(play, first);
}

/** Ruling: a crossbow starts a fight loaded. */
export function openFight(play: TrowPlay, opening: Opening): void {
  for (const fighter of fighters(play.state)) play.update(fighter, { unloaded: false });
  const surpriser = rollSurprise(play, opening);
  if (surpriser) beginRound(play, 0, surpriser);
  else beginRound(play, 1, settleInitiative(play));
}

/** Ruling: a spear is barred until its wielder's next turn is over. */
export function endTurn(play: TrowPlay, actor: TrowCombatant | undefined): void {
  if (actor) play.update(actor, { barred: false });
}

/** All of a side act, then all of the other. Ruling: initiative is settled once a fight, after any free turn. */
export function passOn(play: TrowPlay): void {
  const { round, side, first } = play.state.fight;
  for (const member of fighters(play.state)) if (member.side === side) endTurn(play, member);
  if (round > 0 && side === first) beginSideTurn(play, otherSide(side));
  else nextRound(play);
}

export function nextRound(play: TrowPlay): void {
  const { round, first } = play.state.fight;
  beginRound(play, round + 1, round === 0 ? settleInitiative(play) : first);
}
