import { knowsOf, standingNear } from '../board/paths.ts';
import { isBeside, reaches } from '../board/reach.ts';
import { who } from '../engine/events.ts';
import type { Reaction } from '../engine/ruleset.ts';
import { isGridded } from '../engine/state.ts';
import type { TrowEvent } from './events.ts';
import { deed, type TrowCombatant, type TrowState } from './sheet.ts';
import { strike, weaponRefusal } from './strike.ts';
import { weaponOf } from './weapons.ts';

/** Ruling: a reaction spends the next turn, so there is at most one between two turns. The surprised have none. */
function mayReact(state: TrowState, reactor: TrowCombatant): boolean {
  return state.fight.round > 0 && reactor.fighting && !reactor.down && !reactor.reacted && !weaponRefusal(reactor);
}

/** The mover is given as it stands on the square in question, which may not be where the state has it. */
function isPressed(state: TrowState, archer: TrowCombatant, mover: TrowCombatant): boolean {
  if (!isGridded(state, archer)) return archer.engaged.length > 0;
  const others = standingNear(state, archer, 1).filter(
    (other) => other.id !== mover.id && other.side !== archer.side && knowsOf(archer, other),
  );
  return [mover, ...others].some((enemy) => isBeside(state, archer, enemy));
}

const isPoised = (state: TrowState, archer: TrowCombatant): boolean => weaponOf(archer).ranged === true && mayReact(state, archer);

/** Ruling: readied means a loaded bow, crossbow or sling in hand, with no enemy adjacent or engaged. */
export const readiedShot: Reaction<TrowCombatant> = {
  name: 'readied shot',
  provokedBy: 'advance',
  poised: isPoised,
  allowed: (state, archer, mover) => isPoised(state, archer) && reaches(state, archer, mover, 'shot') && !isPressed(state, archer, mover),
  take(play, archer, mover) {
    play.update(archer, { reacted: true });
    strike(play, { attacker: archer, target: mover, kind: 'shot', momentum: false }, 'readied shot');
  },
};

/** Ruling: next to a standing ally with a spear; in an abstract scene, having one. */
function inFormation(state: TrowState, wielder: TrowCombatant): boolean {
  return standingNear(state, wielder, isGridded(state, wielder) ? 1 : Infinity).some(
    (ally) => ally.side === wielder.side && ally.fighting && weaponOf(ally).spear && isBeside(state, wielder, ally),
  );
}

/** Held in both hands or in formation, a spear strikes before its attacker. Ruling: both hands means no shield. */
export const spearFirst: Reaction<TrowCombatant> = {
  name: 'spear',
  provokedBy: 'melee',
  allowed: (state, wielder) =>
    weaponOf(wielder).spear === true && mayReact(state, wielder) && (!wielder.shield || inFormation(state, wielder)),
  take(play, wielder, attacker, momentum) {
    play.update(wielder, { reacted: true });
    strike(play, { attacker: wielder, target: attacker, kind: 'melee', momentum }, 'spear');
  },
};

/** Ruling: reloading takes a turn of its own, engaged or not. */
export const reload = deed(
  'reload',
  {},
  {
    timing: 'spends a turn',
    impossible: (_state, actor) => (weaponOf(actor).reloads && actor.unloaded ? undefined : `${actor.name} has nothing to reload.`),
    perform(play, actor) {
      play.update(actor, { unloaded: false });
      play.tell<TrowEvent>({ type: 'reloaded', who: who(actor) });
    },
  },
);
