import * as z from 'zod';
import { command } from '../engine/action.ts';
import { type Combatant, REACTION_HABITS } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { id } from '../engine/fields.ts';
import type { Play } from '../engine/play.ts';
import type { Asking, Reaction } from '../engine/ruleset.ts';
import { everyone, find, get, type TableState } from '../engine/state.ts';
import type { Step } from '../engine/step.ts';
import { rulesOf } from '../rulesets.ts';
import { expose } from './hiding.ts';
import { ownerRefusal } from './seats.ts';

type Offer = Extract<Step, { type: 'offer' }>;

function mayReact(state: TableState, reaction: Reaction, reactor: Combatant, provoker: Combatant | undefined): boolean {
  if (!provoker?.fighting || provoker.down || provoker.hidden || reactor.down || !reactor.fighting) return false;
  return reactor.side !== provoker.side && reaction.allowed(state, reactor, provoker);
}

const reactionNamed = (state: TableState, name: string): Reaction | undefined =>
  rulesOf(state).reactions.find((reaction) => reaction.name === name);

/** The enemies who could react to its advance, wherever it goes. */
export function watchersOf(state: TableState, mover: Combatant): Combatant[] {
  const reaction = rulesOf(state).reactions.find(({ provokedBy }) => provokedBy === 'advance');
  if (!reaction || !mover.fighting || mover.hidden) return [];
  return everyone(state).filter((one) => one.side !== mover.side && one.fighting && !one.down && (reaction.poised?.(state, one) ?? true));
}

/** A step for each enemy who could react, in list order. One who never does is left out, since a pause in a move would give it away. */
export function offersOn(
  state: TableState,
  provoker: Combatant,
  cause: Reaction['provokedBy'],
  momentum: boolean,
  among: readonly Combatant[],
): Offer[] {
  const offers: Offer[] = [];
  for (const reaction of rulesOf(state).reactions) {
    if (reaction.provokedBy !== cause) continue;
    for (const reactor of among) {
      if (reactor.reactions === 'never' || !mayReact(state, reaction, reactor, provoker)) continue;
      offers.push({ type: 'offer', actor: reactor.id, target: provoker.id, reaction: reaction.name, momentum });
    }
  }
  return offers;
}

function take(play: Play, reaction: Reaction, reactor: Combatant, provoker: Combatant, momentum: boolean): void {
  expose(play, reactor);
  reaction.take(play, reactor, provoker, momentum);
}

/** An earlier reaction may have settled the matter, so each offer is checked again when its moment comes. */
export function offer(play: Play, reactor: Combatant, { target, reaction: name, momentum }: Offer): void {
  const reaction = reactionNamed(play.state, name);
  const provoker = find(play.state.combatants, target);
  if (!reaction || !provoker || !mayReact(play.state, reaction, reactor, provoker)) return;
  if (reactor.reactions === 'always') take(play, reaction, reactor, provoker, momentum);
  else if (reactor.reactions === 'ask') play.ask({ type: 'reaction', who: reactor.id, other: target, kind: name, momentum });
}

export const reactionPrompt: Asking = {
  choices: ['take', 'decline'],
  stillOpen(state, asked, { kind, other }) {
    const reaction = reactionNamed(state, kind);
    return reaction !== undefined && mayReact(state, reaction, asked, find(state.combatants, other));
  },
  answer(play, asked, { kind, other, momentum }, choice) {
    const reaction = reactionNamed(play.state, kind) as Reaction;
    if (choice === 'take') take(play, reaction, asked, get(play.state.combatants, other), momentum);
    else play.tell({ type: 'declined', who: who(asked), reaction: kind }, asked.side === 'foes' ? 'gm' : undefined);
  },
};

export const setReactions = command(
  'setReactions',
  { target: id, habit: z.enum(REACTION_HABITS) },
  {
    lasting: true,
    forPlayers: (state, seat, { target }) => ownerRefusal(seat, get(state.combatants, target)),
    perform: (play, { target, habit }) => play.update(get(play.state.combatants, target), { reactions: habit }),
  },
);
