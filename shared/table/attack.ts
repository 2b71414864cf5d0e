import { Walker } from '../board/paths.ts';
import { reaches, THROW_RANGE } from '../board/reach.ts';
import { deed, type Objection } from '../engine/action.ts';
import { type Combatant, hasFled } from '../engine/combatant.ts';
import { flag, id } from '../engine/fields.ts';
import { disengage, spendTurn } from '../engine/fighters.ts';
import type { Play } from '../engine/play.ts';
import { find, get, isGridded, type TableState } from '../engine/state.ts';
import type { BlowKind, Square, Step } from '../engine/step.ts';
import { rulesOf } from '../rulesets.ts';
import { joinFight } from './fight.ts';
import { letFly } from './gear.ts';
import { expose } from './hiding.ts';
import { stepsLeft } from './move.ts';
import { offersOn, watchersOf } from './reactions.ts';

type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;

export function blowKind(state: TableState, attacker: Combatant, thrown: boolean): BlowKind {
  if (rulesOf(state).weaponOf(attacker).ranged) return 'shot';
  return thrown ? 'throw' : 'melee';
}

/** The shortest walk that brings a target within reach: empty if it is already, nothing if no walk does. */
export function wayToAttack(state: TableState, attacker: Combatant, target: Combatant, kind: BlowKind): Square[] | undefined {
  if (reaches(state, attacker, target, kind)) return [];
  const steps = stepsLeft(state, attacker);
  return new Walker(state, attacker, steps).routeWhere((square) => reaches(state, attacker, target, kind, square), steps);
}

function reachRefusal(state: TableState, attacker: Combatant, target: Combatant, kind: BlowKind): Objection {
  if (wayToAttack(state, attacker, target, kind)) return undefined;
  if (kind === 'shot') return `${target.name} is out of sight.`;
  return kind === 'throw' ? `${target.name} is too far: a throw reaches ${THROW_RANGE} squares.` : `${target.name} is out of reach.`;
}

/** The turn is spent by the blow, not here, since the walk may be cut short. */
export const attack = deed(
  'attack',
  { target: id, throw: flag },
  {
    timing: 'on its turn',
    needsFight: true,
    impossible(state, actor, intent) {
      if (intent.target === actor.id) return 'Nobody can attack themselves.';
      if (get(state.combatants, intent.target).scene !== actor.scene) return 'They are in different scenes.';
      if (hasFled(get(state.combatants, intent.target))) return 'They have escaped.';
      return intent.throw && !actor.weapon ? `${actor.name} has nothing in hand to throw.` : undefined;
    },
    refusal(state, actor, intent) {
      const rules = rulesOf(state);
      const target = get(state.combatants, intent.target);
      const kind = blowKind(state, actor, intent.throw);
      if (target.side === actor.side) return `${target.name} is on the same side.`;
      if (intent.throw && !rules.weaponOf(actor).thrown) return `A ${actor.weapon} is not for throwing.`;
      return rules.attackRefusal(state, actor, target, kind) ?? reachRefusal(state, actor, target, kind);
    },
    perform(play, actor, intent, forced) {
      const kind = blowKind(play.state, actor, intent.throw);
      const path = wayToAttack(play.state, actor, get(play.state.combatants, intent.target), kind);
      play.next({ type: 'attack', actor: actor.id, target: intent.target, kind, forced, evenIfDown: actor.down });
      if (path?.length) play.next({ type: 'walk', actor: actor.id, path, offered: [] });
    },
  },
);

/** Spend, let the archers shoot, close in, strike, pass. */
export function commitToAttack(play: Play, attacker: Combatant, { target: targetId, kind, forced, evenIfDown }: StepOf<'attack'>): void {
  const { state } = play;
  const target = find(state.combatants, targetId);
  // The GM can force a blow from the fallen, but forcing does not carry one past a shot that drops the attacker on the way.
  if (!target || (attacker.down && !evenIfDown)) return;
  if (!forced && (!reaches(state, attacker, target, kind) || rulesOf(state).attackRefusal(state, attacker, target, kind))) return;
  spendTurn(play, attacker);
  expose(play, attacker);
  expose(play, target);
  if (attacker.fighting) joinFight(play, target);

  const gridded = isGridded(state, attacker);
  const approach = !gridded && kind === 'melee' && attacker.fighting && !attacker.engaged.includes(targetId);
  const momentum = gridded ? attacker.moved >= 2 : approach;
  const actor = attacker.id;
  play.next({ type: 'strike', actor, target: targetId, momentum, kind, evenIfDown }, { type: 'endTurn', actor });
  if (kind === 'melee') play.next({ type: 'close', actor, target: targetId, momentum });
  if (approach) play.next(...offersOn(state, attacker, 'advance', momentum, watchersOf(state, attacker)));
}

/** An approach ends the attacker's other engagements and engages these two. Then the target may strike first. */
export function closeIn(play: Play, attacker: Combatant, { target: targetId, momentum }: StepOf<'close'>): void {
  const { state } = play;
  const target = find(state.combatants, targetId);
  if (!target || !attacker.fighting || attacker.down || attacker.hidden) return;
  const approach = !attacker.engaged.includes(targetId) && !isGridded(state, attacker);
  if (approach) disengage(play, attacker);
  if (!target.fighting || target.down || target.hidden) return;
  if (approach) {
    play.update(attacker, { engaged: [targetId] });
    play.update(target, { engaged: [...target.engaged, attacker.id] });
  }
  play.next(...offersOn(state, attacker, 'melee', momentum, [target]));
}

/** If a reaction has dropped the attacker, the attack never happens. */
export function landBlow(play: Play, attacker: Combatant, { target: targetId, kind, momentum, evenIfDown }: StepOf<'strike'>): void {
  const target = find(play.state.combatants, targetId);
  if (!target || (attacker.down && !evenIfDown)) return;
  expose(play, attacker);
  expose(play, target);
  rulesOf(play.state).strike(play, { attacker, target, kind, momentum });
  if (kind === 'throw') letFly(play, attacker, target);
}
