import type { ChaseEvent } from '../chase/events.ts';
import { SMOKE_BOMB } from '../chase/race.ts';
import { isRunning, likelyQuarry, mayBeChased, packOn } from '../chase/track.ts';
import type { Objection } from '../engine/action.ts';
import { type Combatant, rollsOwnDice } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { disengage } from '../engine/fighters.ts';
import type { Play } from '../engine/play.ts';
import type { Asking } from '../engine/ruleset.ts';
import { find, get, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { blowKind, landBlow } from './attack.ts';
import { without } from './belongings.ts';
import { leaveTrack, mayRun, standAtBay } from './chase.ts';
import { belongingMeant } from './gear.ts';

const attackRefusal = (state: TableState, attacker: Combatant, target: Combatant): Objection =>
  rulesOf(state).attackRefusal(state, attacker, target, blowKind(state, attacker, false));

/** Ruling: once, by the table's ruleset, with no reaction. */
function strike(play: Play, attacker: Combatant, target: Combatant): void {
  const kind = blowKind(play.state, attacker, false);
  landBlow(play, attacker, { type: 'strike', actor: attacker.id, target: target.id, kind, momentum: false, evenIfDown: false });
}

export const ableToStrike = (state: TableState, runaway: Combatant): Combatant[] =>
  packOn(state, runaway).filter((one) => !attackRefusal(state, one, runaway));

/** One member of the pack's choice attacks. The GM is asked only when the choice makes a difference. */
export function offerAttack(play: Play, runaway: Combatant): void {
  const { state } = play;
  const able = ableToStrike(state, runaway).toSorted((first, second) => Number(first.hidden) - Number(second.hidden));
  const [first] = able;
  if (!first) return;
  const blows = new Set(able.map((one) => JSON.stringify(rulesOf(state).figures(state, one)[0])));
  if (blows.size === 1 && !able.some(rollsOwnDice)) strike(play, first, runaway);
  else play.ask({ type: 'pounce', who: (able.find(rollsOwnDice) ?? first).id, other: runaway.id });
}

const flee: Asking = {
  choices: ['run', 'stay'],
  stillOpen: (state, asked) => state.chase.on && asked.side === state.chase.runners && mayRun(state, asked),
  answer(play, asked, _prompt, choice) {
    play.tell<ChaseEvent>({ type: choice === 'run' ? 'fled' : 'stayed', who: who(asked) });
    play.update(asked, { track: choice === 'run' ? 'inReach' : 'aside' });
    if (choice === 'run') disengage(play, asked);
  },
};

/** Ruling: in the open, a pursuer with a ranged weapon may take a parting shot at a runaway who is out of reach. */
function shotRefusal(state: TableState, shooter: Combatant, runaway: Combatant): Objection {
  if (!state.chase.open) return 'A parting shot needs open ground.';
  if (!rulesOf(state).weaponOf(shooter).ranged) return 'A parting shot needs a ranged weapon in hand.';
  return runaway.track === 'outOfSight' ? attackRefusal(state, shooter, runaway) : 'A parting shot is for a runaway who is out of reach.';
}

const pick: Asking = {
  choices: ['chase', 'shoot', 'giveUp'],
  standsAlone: true,
  stillOpen: (state, asked) => asked.track === 'pursuing' && likelyQuarry(rulesOf(state), state, asked) !== undefined,
  refusal(state, asked, prompt, choice, target) {
    const runaway = find(state.combatants, target);
    if (choice === 'giveUp' || (choice === 'chase' && target === prompt.other)) return undefined;
    if (!runaway || !mayBeChased(runaway, asked)) return 'They are not on the track.';
    return choice === 'shoot' ? shotRefusal(state, asked, runaway) : undefined;
  },
  answer(play, asked, _prompt, choice, target) {
    const { state } = play;
    play.update(asked, { quarry: choice === 'chase' ? target : '' });
    // The likely quarry may have been shot down since it was suggested.
    if (choice === 'chase') play.update(asked, { quarry: likelyQuarry(rulesOf(state), state, asked)?.id });
    else if (choice === 'shoot') strike(play, asked, get(state.combatants, target));
    else {
      play.tell<ChaseEvent>({ type: 'gaveUp', who: who(asked) });
      leaveTrack(play, asked);
    }
  },
};

export const smokeBombOf = (state: TableState, runaway: Combatant): ReturnType<typeof belongingMeant> =>
  belongingMeant(state, runaway, { item: SMOKE_BOMB, from: 'pack', count: 1 });

const run: Asking = {
  choices: ['roll', 'smoke', 'turn'],
  standsAlone: true,
  stillOpen: (_state, asked) => isRunning(asked),
  refusal(state, asked, _prompt, choice) {
    if (choice !== 'smoke') return undefined;
    if (!smokeBombOf(state, asked)) return `${asked.name} has no smoke bomb.`;
    return state.chase.smoke ? 'There is smoke already, and it does not stack.' : undefined;
  },
  answer(play, asked, _prompt, choice) {
    const bomb = choice === 'smoke' && smokeBombOf(play.state, asked);
    if (choice === 'turn') standAtBay(play, asked, 'turned');
    if (!bomb) return;
    play.update(asked, without(asked, bomb));
    play.set('chase', { smoke: true });
    play.tell<ChaseEvent>({ type: 'threwSmoke', who: who(asked) });
  },
};

const isOnItsQuarry: Asking['stillOpen'] = (_state, asked, prompt) => asked.track === 'pursuing' && asked.quarry === prompt.other;

const pursue: Asking = { choices: ['roll'], standsAlone: true, stillOpen: isOnItsQuarry, answer() {} };

/** The answer's target is the member who attacks. With none, it is the one who was asked. */
const pounce: Asking = {
  choices: ['attack', 'hold'],
  stillOpen: (state, asked, prompt) =>
    isOnItsQuarry(state, asked, prompt) && !attackRefusal(state, asked, get(state.combatants, prompt.other)),
  refusal(state, _asked, { other }, choice, target) {
    const able =
      choice === 'hold' || target === other || ableToStrike(state, get(state.combatants, other)).some((one) => one.id === target);
    return able ? undefined : 'Only a member of the pack who is able can attack.';
  },
  answer(play, asked, { other }, choice, target) {
    const { combatants } = play.state;
    if (choice === 'attack') strike(play, target === other ? asked : get(combatants, target), get(combatants, other));
    else play.tell<ChaseEvent>({ type: 'heldBack', who: who(asked) });
  },
  // The attack is the pack's, so it outlives the one who was asked.
  lapse(play, { other }) {
    const runaway = find(play.state.combatants, other);
    if (runaway && isRunning(runaway)) offerAttack(play, runaway);
  },
};

export const CHASE_PROMPTS: Record<string, Asking> = { flee, pick, run, pursue, pounce };
