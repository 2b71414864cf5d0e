import type { Combatant } from '../engine/combatant.ts';
import { total } from '../engine/dice.ts';
import { exactOdds } from '../engine/odds.ts';
import { Play } from '../engine/play.ts';
import { everyone, get, isGridded, type Prompt, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { blowKind, wayToAttack } from '../table/attack.ts';
import { check } from '../table/check.ts';
import type { GameEvent } from '../table/events.ts';
import { askingFor } from '../table/prompts.ts';
import { runSteps } from '../table/steps.ts';
import { type DamageOdds, distributionOf, oddsOf } from './blow-odds.ts';
import { chanceWith, seededDice } from './chance.ts';

export interface BlowPreview extends DamageOdds {
  /** The chance that it takes the target to no life. Of a foe, only the GM's view can tell. */
  drops: number;
}

export interface AttackPreview extends BlowPreview {
  /** Each reaction that the attack would invite, as far as this view can tell, and its blow on the attacker. */
  risks: (BlowPreview & { name: string; reaction: string })[];
}

function previewOf(odds: Map<number, number>, target: Combatant): BlowPreview {
  const blow = distributionOf(odds);
  return { ...blow, drops: total(blow.damage.slice(Math.max(1, target.life))) };
}

const damageTold = (play: Play): number =>
  play.told.map(({ event }) => event as GameEvent).find((event) => event.type === 'struck' || event.type === 'attacked')?.damage ?? 0;

/** What taking a reaction would do to the one who provoked it. */
export function reactionPreview(state: TableState, { who, other, kind, momentum }: Prompt): BlowPreview {
  const [reactor, provoker] = [get(state.combatants, who), get(state.combatants, other)];
  const reaction = rulesOf(state).reactions.find(({ name }) => name === kind);
  const odds = oddsOf(state, (play) => {
    reaction?.take(play, reactor, provoker, momentum);
    return damageTold(play);
  });
  return previewOf(odds, provoker);
}

/** Walks through the real attack with everyone asked and everyone declining, and notes who was asked. */
function risksOf(state: TableState, attacker: Combatant, target: Combatant, thrown: boolean): AttackPreview['risks'] {
  const checked = check(state, { role: 'gm' }, { intent: { type: 'attack', actor: attacker.id, target: target.id, throw: thrown } });
  if ('refused' in checked || checked.action.kind !== 'deed') return [];
  const play = new Play(state, chanceWith(seededDice(0), 'risk'));
  const asked = (): Prompt | undefined => Object.values(state.prompts).find((prompt) => prompt.type === 'reaction');
  const risks: AttackPreview['risks'] = [];
  try {
    for (const one of everyone(state)) if (one.reactions === 'always') play.update(one, { reactions: 'ask' });
    checked.action.perform(play, attacker, checked.intent, false);
    runSteps(play);
    for (let prompt = asked(); prompt; prompt = asked()) {
      risks.push({ ...reactionPreview(state, prompt), name: get(state.combatants, prompt.who).name, reaction: prompt.kind });
      play.remove('prompts', prompt.id);
      play.steps.push(...prompt.steps);
      runSteps(play);
    }
  } finally {
    play.rollBack();
  }
  return risks;
}

/** Run on a view, so it can use only what that audience knows. */
export function attackPreview(state: TableState, attacker: Combatant, target: Combatant, thrown: boolean): AttackPreview {
  const kind = blowKind(state, attacker, thrown);
  const walked = attacker.moved + (wayToAttack(state, attacker, target, kind)?.length ?? 0);
  const momentum = isGridded(state, attacker) ? walked >= 2 : kind === 'melee' && !attacker.engaged.includes(target.id);
  const odds = oddsOf(state, (play) => rulesOf(state).strike(play, { attacker, target, kind, momentum }));
  return { ...previewOf(odds, target), risks: risksOf(state, attacker, target, thrown) };
}

/** The chance of each way that a save can go: "made" or "failed", or a fate. */
export function savePreview(state: TableState, prompt: Prompt): Map<string, number> {
  return exactOdds((dice) => {
    const play = new Play(state, chanceWith(dice, 'odds'));
    askingFor(state, prompt)?.answer(play, get(state.combatants, prompt.who), { ...prompt, damage: 0 }, 'roll', '');
    play.rollBack();
    const event = play.told[0]?.event as GameEvent | undefined;
    if (event?.type === 'saved') return event.made ? 'made' : 'failed';
    return event?.type === 'facedDeath' ? event.fate : 'dead';
  });
}
