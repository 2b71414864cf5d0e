import { otherSide, type Side } from '../engine/combatant.ts';
import { sumOf, type Term } from '../engine/events.ts';
import { dealTurns, fighters, sideCanAct } from '../engine/fighters.ts';
import type { Opening } from '../engine/ruleset.ts';
import type { MinimalEvent } from './events.ts';
import type { MinimalPlay } from './sheet.ts';

/** Ruling: a plus favours the party, so the result is the roll minus the modifiers, held within 1 to 6. */
function rollInitiative(
  play: MinimalPlay,
  modifiers: Term[],
  surprisers: Partial<Record<Side, boolean>>,
): { first: Side; surprise: boolean } {
  const face = play.dice.roll(6);
  const terms = modifiers.filter(([amount]) => amount !== 0).map(([amount, reason]): Term => [-amount, reason]);
  const result = Math.min(6, Math.max(1, face + sumOf(terms)));
  const first = result <= 3 ? 'party' : 'foes';
  const surprise = surprisers[first] === true && (result === 1 || result === 6);
  play.tell<MinimalEvent>({ type: 'initiativeRolled', face, terms, result, first, surprise });
  return { first, surprise };
}

/** Deals one turn for each attack. In a surprise, round 0, the other side gets none, and so no counterattacks. */
function beginRound(play: MinimalPlay, round: number, first: Side): void {
  play.set('fight', { round, first, side: first });
  for (const fighter of fighters(play.state)) {
    dealTurns(play, fighter, fighter.attacks);
    if (fighter.parrying || fighter.fired) play.update(fighter, { parrying: false, fired: false });
  }
}

export function openFight(play: MinimalPlay, { stealth, dark, modifier, partyMaySurprise, foesMaySurprise }: Opening): void {
  const modifiers: Term[] = [
    [stealth ? 1 : 0, 'for stealth'],
    [dark ? -1 : 0, 'for the dark'],
    [modifier, 'from the GM'],
  ];
  play.set('fight', { modifier: sumOf(modifiers) });
  const { first, surprise } = rollInitiative(play, modifiers, { party: partyMaySurprise, foes: foesMaySurprise });
  if (!surprise) play.tell({ type: 'roundBegan', round: 1 });
  beginRound(play, surprise ? 0 : 1, first);
}

/** Ping-pong: after each turn the other side picks. */
export function endTurn(play: MinimalPlay): void {
  play.set('fight', { side: otherSide(play.state.fight.side) });
}

/** When a side has no turns left the other takes the rest of its own. A side that surprised opens the first round. */
export function passOn(play: MinimalPlay): void {
  if (sideCanAct(play.state, otherSide(play.state.fight.side))) endTurn(play);
  else nextRound(play);
}

export function nextRound(play: MinimalPlay): void {
  const { fight, settings } = play.state;
  play.tell({ type: 'roundBegan', round: fight.round + 1 });
  const rollAgain = settings.initiativeEachRound && fight.round > 0;
  const first = rollAgain ? rollInitiative(play, [[fight.modifier, 'for the situation']], {}).first : fight.first;
  beginRound(play, fight.round + 1, first);
}
