import * as z from 'zod';
import { reaches } from '../board/reach.ts';
import { command } from '../engine/action.ts';
import { type Combatant, hasFled, SIDES, type Side } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { between, flag, targets } from '../engine/fields.ts';
import { disengage, fighters, sideCanAct } from '../engine/fighters.ts';
import type { Play } from '../engine/play.ts';
import type { Opening } from '../engine/ruleset.ts';
import { everyone, find, get, NO_FIGHT, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { regroup } from './chase.ts';
import type { TableEvent } from './events.ts';
import { remindOfMorale } from './morale.ts';

/** The party, and every standing foe in line of sight of it. The hidden stay hidden. */
export function thosePresent(state: TableState): Combatant[] {
  const here = everyone(state).filter((one) => one.scene === state.table.scene && !hasFled(one));
  const party = here.filter((one) => one.side === 'party');
  return here.filter((one) => one.side === 'party' || (!one.down && party.some((member) => reaches(state, member, one, 'shot'))));
}

export const chosenOrPresent = (state: TableState, chosen: string[] | undefined): Combatant[] =>
  chosen?.map((target) => get(state.combatants, target)) ?? thosePresent(state);

export function lacksASide(state: TableState, members: Combatant[]): string | undefined {
  const elsewhere = members.find((member) => member.scene !== state.table.scene);
  if (elsewhere) return `${elsewhere.name} is not in the scene that the table is shown.`;
  const missing = SIDES.find((side) => !members.some((member) => member.side === side && !member.down));
  return missing && (missing === 'party' ? 'Nobody in the party is standing.' : 'There is no standing foe in sight.');
}

const FRESH_FIGHT = { ...NO_FIGHT, on: true };

export function beginFight(play: Play, members: readonly Combatant[], opening: Opening): void {
  play.set('fight', FRESH_FIGHT);
  for (const member of members) play.update(member, { fighting: true, track: '' });
  play.tell<TableEvent>({ type: 'fightBegan' });
  rulesOf(play.state).openFight(play, opening);
}

const opening = {
  targets: targets.optional(),
  stealth: flag,
  dark: flag,
  modifier: between(-9, 9).default(0),
  partyMaySurprise: z.boolean().default(true),
  foesMaySurprise: z.boolean().default(true),
};

export const startFight = command('startFight', opening, {
  impossible: (state, intent) =>
    state.fight.on || state.chase.on
      ? `A ${state.chase.on ? 'chase' : 'fight'} is already on.`
      : lacksASide(state, chosenOrPresent(state, intent.targets)),
  perform: (play, intent) => beginFight(play, chosenOrPresent(play.state, intent.targets), intent),
});

/** Someone who joins a fight in progress acts from the next round. */
export function joinFight(play: Play, combatant: Combatant): void {
  if (!play.state.fight.on || combatant.fighting || hasFled(combatant) || combatant.scene !== play.state.table.scene) return;
  play.update(combatant, { fighting: true, turnsLeft: 0, moved: 0 });
  play.tell<TableEvent>({ type: 'joinedFight', who: who(combatant) });
}

export function leaveFight(play: Play, combatant: Combatant): void {
  play.update(combatant, { fighting: false, turnsLeft: 0, moved: 0, swapped: false });
  disengage(play, combatant);
  rulesOf(play.state).leaveFight(play, combatant);
}

/** A save that is still owed stays open, but whatever was to follow it is dropped. */
export function finishFight(play: Play, winner?: Side): void {
  for (const prompt of Object.values(play.state.prompts)) {
    if (prompt.type === 'reaction') play.remove('prompts', prompt.id);
    else if (prompt.steps.length > 0) play.edit('prompts', prompt, { steps: [] });
  }
  for (const fighter of fighters(play.state)) leaveFight(play, fighter);
  play.set('fight', NO_FIGHT);
  if (!play.state.chase.on) regroup(play);
  play.tell(winner ? { type: 'fightEnded', winner } : { type: 'fightEnded' });
}

export const endFight = command(
  'endFight',
  {},
  {
    impossible: (state) => (state.fight.on ? undefined : 'There is no fight to end.'),
    perform: (play) => finishFight(play),
  },
);

/** One who held the turn and can no longer use it: the pick passes if it had begun, and stays with its side if not. */
function releaseClaim(play: Play): void {
  const { fight, combatants } = play.state;
  const actor = find(combatants, fight.actor);
  if (!fight.actor || (actor?.fighting && !actor.down && actor.turnsLeft > 0 && actor.side === fight.side)) return;
  const { begun } = fight;
  play.set('fight', { actor: '', begun: false });
  if (begun) rulesOf(play.state).endTurn(play, actor);
}

/** Brings the fight to a point where someone can act, or ends it. */
export function advanceFight(play: Play): void {
  const { state } = play;
  if (!state.fight.on) return;
  let [party, foes, fallenFoes] = [0, 0, 0];
  for (const { fighting, side, down } of everyone(state)) {
    if (!fighting) continue;
    if (side === 'party') party += down ? 0 : 1;
    else if (down) fallenFoes++;
    else foes++;
  }
  if (party === 0 || foes === 0) {
    finishFight(play, party > 0 ? 'party' : foes > 0 ? 'foes' : undefined);
    return;
  }
  remindOfMorale(play, foes, fallenFoes);
  releaseClaim(play);
  while (!sideCanAct(state, state.fight.side)) rulesOf(state).passOn(play);
}
