import * as z from 'zod';
import { knowsOf, standingNear } from '../board/paths.ts';
import { freeSquare } from '../board/placing.ts';
import { Covered } from '../board/squares.ts';
import type { ChaseEvent } from '../chase/events.ts';
import { race } from '../chase/race.ts';
import { fastestOf, isOnTrack, isRunning, likelyQuarry, packOn, pursuers, runaways } from '../chase/track.ts';
import { command, deed, type Objection } from '../engine/action.ts';
import { type Combatant, hasFled, rollsOwnDice, SIDES, type Side } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { flag, targets } from '../engine/fields.ts';
import { disengage, fighters } from '../engine/fighters.ts';
import type { Play } from '../engine/play.ts';
import { everyone, find, get, isSeen, NO_CHASE, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { offerAttack } from './chase-prompts.ts';
import { beginFight, finishFight, joinFight, lacksASide, leaveFight, thosePresent } from './fight.ts';

const NO_SURPRISE = { stealth: false, dark: false, modifier: 0, partyMaySurprise: false, foesMaySurprise: false };

const involved = (state: TableState): Combatant[] => (state.fight.on ? fighters(state) : thosePresent(state));

export const leaveTrack = (play: Play, one: Combatant): void => play.update(one, { track: 'aside', quarry: '' });

/** One who turns, or cannot move, leaves the track with the pack that is on it. */
export function standAtBay(play: Play, runaway: Combatant, type: 'turned' | 'cannotRun'): void {
  play.tell<ChaseEvent>({ type, who: who(runaway) });
  for (const one of [runaway, ...packOn(play.state, runaway)]) leaveTrack(play, one);
}

/** Ruling: those in a grapple never join the track. */
export const mayRun = (state: TableState, one: Combatant): boolean => !one.down && !hasFled(one) && !rulesOf(state).isGrappling(one);

/** The other side all give chase, until they say otherwise in the first round's picks. */
function beginChase(play: Play, side: Side, running: Combatant[], open: boolean): void {
  const rules = rulesOf(play.state);
  for (const one of running) joinFight(play, one);
  for (const one of new Set([...involved(play.state), ...running])) {
    const part = one.side === side ? running.includes(one) && 'inReach' : 'pursuing';
    play.update(one, { track: (mayRun(play.state, one) && part) || 'aside', quarry: '' });
    rules.breakOff(play, one);
    if (isOnTrack(one)) disengage(play, one);
  }
  play.set('fight', { actor: '', begun: false, moraleDue: false });
  play.set('chase', { ...NO_CHASE, on: true, runners: side, open });
  play.tell<ChaseEvent>({ type: 'chaseBegan', runners: side, open });
}

export const whoWouldRun = (state: TableState, side: Side, chosen?: string[]): Combatant[] =>
  (chosen?.map((target) => get(state.combatants, target)) ?? involved(state)).filter((one) => one.side === side && mayRun(state, one));

function busy(state: TableState): Objection {
  if (state.chase.on) return 'A chase is already on.';
  return Object.keys(state.prompts).length > 0 ? 'Someone has yet to answer.' : undefined;
}

export const startChase = command(
  'startChase',
  { runners: z.enum(SIDES).default('party'), targets: targets.optional(), open: flag },
  {
    impossible(state, intent) {
      const running = whoWouldRun(state, intent.runners, intent.targets);
      return (
        busy(state) ??
        lacksASide(state, [...involved(state), ...running]) ??
        (running.length > 0 ? undefined : 'Nobody there is able to run.')
      );
    },
    perform: (play, intent) => beginChase(play, intent.runners, whoWouldRun(play.state, intent.runners, intent.targets), intent.open),
  },
);

/** One member runs, on its side's turn, and the rest are asked whether they run too. */
export const flee = deed(
  'flee',
  {},
  {
    timing: 'on its turn',
    needsFight: true,
    impossible(state, actor) {
      if (state.chase.on || !state.fight.on) return busy(state) ?? 'No fight is on.';
      return mayRun(state, actor) ? busy(state) : `${actor.name} cannot run.`;
    },
    perform(play, actor) {
      beginChase(play, actor.side, [actor], false);
      play.tell<ChaseEvent>({ type: 'fled', who: who(actor) });
      for (const ally of whoWouldRun(play.state, actor.side)) if (ally !== actor) play.ask({ type: 'flee', who: ally.id, other: actor.id });
    },
  },
);

export const setGround = command(
  'setGround',
  { open: flag },
  {
    impossible: (state) => (state.chase.on ? undefined : 'No chase is on.'),
    perform: (play, { open }) => play.set('chase', { open }),
  },
);

/** Clears the track, and returns those who were in the chase and have not escaped. */
export function abandonChase(play: Play): Combatant[] {
  const members = everyone(play.state).filter((one) => one.track !== '');
  for (const one of members) {
    if (one.track === 'escaped' || !one.fighting) leaveFight(play, one);
    rulesOf(play.state).breakOff(play, one);
    play.update(one, { track: one.track === 'escaped' ? one.track : '', quarry: '' });
  }
  play.set('chase', NO_CHASE);
  play.tell<ChaseEvent>({ type: 'chaseEnded' });
  return members.filter((one) => one.track === '');
}

/** Ruling: all who still stand and have not escaped fight on from a new round. If there was no fight, one starts, without surprise. */
function finishChase(play: Play): void {
  const { state } = play;
  const remaining = [...new Set([...abandonChase(play), ...thosePresent(state)])];
  const bothStand = !lacksASide(state, state.fight.on ? fighters(state) : remaining);
  if (state.fight.on && bothStand) rulesOf(state).nextRound(play);
  else if (state.fight.on) finishFight(play);
  else if (bothStand) beginFight(play, remaining, NO_SURPRISE);
  else regroup(play);
}

export const endChase = command(
  'endChase',
  {},
  { impossible: (state) => (state.chase.on ? undefined : 'No chase is on.'), perform: finishChase },
);

/** Ruling: anyone who falls leaves the track, and a pursuer who cannot move cannot chase. */
export function tidyTrack(play: Play): void {
  const { state } = play;
  const rules = rulesOf(state);
  // A latecomer waits with the fight.
  for (const one of fighters(state)) if (one.track === '') leaveTrack(play, one);
  for (const one of everyone(state).filter(isOnTrack)) {
    if (!isOnTrack(one)) continue;
    const wrongSide = isRunning(one) !== (one.side === state.chase.runners);
    if (one.down || wrongSide) leaveTrack(play, one);
    else if (isRunning(one) && rules.isGrappling(one)) standAtBay(play, one, 'cannotRun');
    else if (!isRunning(one) && (rules.speed(one) === 0 || rules.isGrappling(one))) leaveTrack(play, one);
  }
  for (const one of pursuers(state)) {
    const quarry = find(state.combatants, one.quarry);
    if (one.quarry && !(quarry && isRunning(quarry))) play.update(one, { quarry: '' });
  }
}

function askForPicks(play: Play): void {
  const { state } = play;
  play.set('chase', { round: state.chase.round + 1, phase: 'picks', smoke: false });
  play.tell<ChaseEvent>({ type: 'chaseRound', round: state.chase.round });
  for (const pursuer of pursuers(state)) {
    const quarry = likelyQuarry(rulesOf(state), state, pursuer)?.id ?? '';
    play.update(pursuer, { quarry });
    if (quarry) play.ask({ type: 'pick', who: pursuer.id, other: quarry });
  }
}

/** Nothing is rolled until everyone is ready, so there is no early roll to keep secret. */
function askForRolls(play: Play): void {
  const { state } = play;
  play.set('chase', { phase: 'rolls' });
  for (const runaway of runaways(state)) {
    play.ask({ type: 'run', who: runaway.id });
    const leader = fastestOf(rulesOf(state), packOn(state, runaway));
    if (leader && rollsOwnDice(leader)) play.ask({ type: 'pursue', who: leader.id, other: runaway.id });
  }
}

/** Ruling: a runaway who is matched goes back to in reach, so the two wins must come in a row. */
function revealRolls(play: Play): void {
  const { state } = play;
  const caught: Combatant[] = [];
  play.set('chase', { phase: 'attacks' });
  for (const runaway of runaways(state)) {
    if (rulesOf(state).speed(runaway) === 0) {
      standAtBay(play, runaway, 'cannotRun');
      continue;
    }
    const from = runaway.track as 'inReach' | 'outOfSight';
    const result = race(rulesOf(state), state, play.dice, runaway);
    const pack = packOn(state, runaway).flatMap((one) => (isSeen(state, one) ? one.name : []));
    play.tell<ChaseEvent>({ type: 'raced', who: who(runaway), pack, race: result, from, open: state.chase.open });
    play.update(runaway, { track: result.gains ? ({ inReach: 'outOfSight', outOfSight: 'escaped' } as const)[from] : 'inReach' });
    if (!result.gains && !(from === 'outOfSight' && state.settings.caughtUpOnly)) caught.push(runaway);
  }
  for (const runaway of caught) offerAttack(play, runaway);
}

/** Moves a chase in which nobody owes an answer on to its next part: picks and parting shots, choices and rolls, attacks. */
export function advanceChase(play: Play): void {
  const { chase } = play.state;
  if (runaways(play.state).length === 0) finishChase(play);
  else if (chase.phase === 'picks') askForRolls(play);
  else if (chase.phase === 'rolls') revealRolls(play);
  else askForPicks(play);
}

/** Ruling: a party that escaped is back on the board once no fight is on. Foes stay gone until the GM brings them back. */
export function regroup(play: Play): void {
  const { state } = play;
  for (const one of everyone(state)) {
    if (!hasFled(one) || one.side !== 'party') continue;
    // Someone may have taken its square while it was away. Making way for the hidden would give them away.
    const taken = new Covered(standingNear(state, one).filter((other) => knowsOf(one, other)));
    const free = taken.touches(one, one.size) ? freeSquare(state, one.scene, one, one.size, taken) : undefined;
    play.update(one, { track: '', x: free?.x, y: free?.y });
  }
}
