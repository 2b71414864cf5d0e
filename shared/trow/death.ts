import { isBeside } from '../board/reach.ts';
import { isPlayerCharacter, rollsOwnDice } from '../engine/combatant.ts';
import { highest } from '../engine/dice.ts';
import { who } from '../engine/events.ts';
import { id, name } from '../engine/fields.ts';
import { fall } from '../engine/fighters.ts';
import type { Asking } from '../engine/ruleset.ts';
import { get } from '../engine/state.ts';
import type { Fate, TrowEvent } from './events.ts';
import { rollSaveDice, saveDiceOf } from './save-dice.ts';
import { command, deed, isUnconscious, type TrowCombatant, type TrowPlay } from './sheet.ts';

const FATES: Record<number, Fate> = { 4: 'unconscious', 5: 'wounded', 6: 'unharmed' };

export const savesAgainstDeath = (combatant: TrowCombatant): boolean => isPlayerCharacter(combatant) || combatant.named;

function die(play: TrowPlay, combatant: TrowCombatant): void {
  play.update(combatant, { dead: true, wounded: false });
  fall(play, combatant, false);
}

/** Ruling: after a 5 or a 6 one has not fallen, but fights on at 0 HD. */
export function rollDeathSave(play: TrowPlay, combatant: TrowCombatant): Fate {
  const faces = rollSaveDice(play.dice, saveDiceOf(combatant), 4);
  const fate = FATES[highest(faces)] ?? 'dead';
  play.tell<TrowEvent>({ type: 'facedDeath', who: who(combatant), faces, fate });
  if (fate === 'dead') die(play, combatant);
  if (fate === 'unconscious') fall(play, combatant, false);
  if (fate === 'wounded') play.update(combatant, { wounded: true });
  return fate;
}

/** Ruling: damage kills the unconscious and the wounded. */
export function reachZero(play: TrowPlay, combatant: TrowCombatant): void {
  if (combatant.dead) return;
  if (combatant.down || combatant.wounded || !savesAgainstDeath(combatant)) {
    play.tell<TrowEvent>({ type: 'died', who: who(combatant) });
    die(play, combatant);
  } else if (rollsOwnDice(combatant)) play.ask({ type: 'deathSave', who: combatant.id });
  else rollDeathSave(play, combatant);
}

export function harm(play: TrowPlay, combatant: TrowCombatant, damage: number): void {
  if (damage === 0) return;
  play.update(combatant, { life: Math.max(0, combatant.life - damage) });
  if (combatant.life === 0) reachZero(play, combatant);
}

export const deathSave: Asking<TrowCombatant> = {
  choices: ['roll'],
  stillOpen: (_state, asked) => asked.life === 0 && !asked.dead,
  answer(play, asked) {
    // Two blows can each call for a save, and the first may have used it up.
    if (asked.down || asked.wounded) reachZero(play, asked);
    else rollDeathSave(play, asked);
  },
};

/** Ruling: an ally beside the unconscious can spend a turn to bring them round, wounded. */
export const bringRound = deed(
  'bringRound',
  { target: id },
  {
    timing: 'spends a turn',
    impossible(state, _actor, { target }) {
      const patient = get(state.combatants, target);
      return isUnconscious(patient) ? undefined : `${patient.name} is not unconscious.`;
    },
    refusal(state, actor, { target }) {
      const patient = get(state.combatants, target);
      if (patient.side !== actor.side) return `${patient.name} is no ally.`;
      return isBeside(state, actor, patient) ? undefined : `${actor.name} must be beside ${patient.name}.`;
    },
    perform(play, actor, { target }) {
      const patient = get(play.state.combatants, target);
      play.update(patient, { down: false, wounded: patient.life === 0 });
      play.tell<TrowEvent>({ type: 'broughtRound', who: who(actor), target: who(patient) });
    },
  },
);

/** A monster gains the save once the players learn its name. Ruling: the GM's naming it at the table does that. */
export const nameMonster = command(
  'nameMonster',
  { target: id, name },
  {
    perform(play, intent) {
      const monster = get(play.state.combatants, intent.target);
      play.update(monster, { name: intent.name, named: true });
      play.tell<TrowEvent>({ type: 'named', who: who(monster) });
    },
  },
);
