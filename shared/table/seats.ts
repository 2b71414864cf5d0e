import { command, type Objection } from '../engine/action.ts';
import { type Combatant, isPlayerCharacter } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { type Id, id, name } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import { everyone, find, get, type TableState } from '../engine/state.ts';
import type { TableEvent } from './events.ts';

/** Undo can take someone back to the foes while their owner, which it passes over, stays set. */
export const ownerRefusal = (seat: Id, combatant: Combatant): Objection =>
  combatant.owner === seat && combatant.side === 'party' ? undefined : `${combatant.name} is not yours to play.`;

/** A player takes one character. The GM can give them more. */
export function alreadyPlays(state: TableState, seat: Id): Objection {
  const has = everyone(state).some((one) => one.owner === seat && isPlayerCharacter(one) && !one.down);
  return has ? 'You have a character. The GM can give you another.' : undefined;
}

/** Takes a seat, or renames one's own. */
export const sit = command(
  'sit',
  { name },
  {
    lasting: true,
    forPlayers(state, seat) {
      const full = !find(state.seats, seat) && Object.keys(state.seats).length >= LIMITS.seats;
      return full ? `This table has its ${LIMITS.seats} players. Ask the GM to remove a seat.` : undefined;
    },
    perform(play, intent, by) {
      if (by.role !== 'player') return;
      const seat = find(play.state.seats, by.seat);
      if (seat) play.edit('seats', seat, { name: intent.name });
      else play.add('seats', { id: by.seat, name: intent.name });
      play.tell<TableEvent>({ type: 'sat', name: intent.name });
    },
  },
);

/** With no seat, the GM plays it. A player may take a character whom nobody plays, or give their own up. */
export const assign = command(
  'assign',
  { target: id, seat: id },
  {
    lasting: true,
    forPlayers(state, seat, intent) {
      const character = get(state.combatants, intent.target);
      if (intent.seat === '') return ownerRefusal(seat, character);
      if (intent.seat !== seat || !isPlayerCharacter(character)) return 'Only the GM can do that.';
      return find(state.seats, character.owner) ? `Someone already plays ${character.name}.` : alreadyPlays(state, seat);
    },
    impossible(state, { target, seat }) {
      if (seat && !find(state.seats, seat)) return 'That player has left.';
      return seat && get(state.combatants, target).side === 'foes' ? 'Players play only members of the party.' : undefined;
    },
    perform(play, { target, seat }) {
      const character = get(play.state.combatants, target);
      play.update(character, { owner: seat });
      play.tell<TableEvent>({ type: 'assigned', who: who(character), player: find(play.state.seats, seat)?.name ?? '' });
    },
  },
);

/** Their characters stay, for the GM to play or to give to someone else. */
export const unseat = command(
  'unseat',
  { seat: id },
  {
    lasting: true,
    impossible: (state, { seat }) => (find(state.seats, seat) ? undefined : 'That player has left.'),
    perform(play, { seat }) {
      for (const one of everyone(play.state)) if (one.owner === seat) play.update(one, { owner: '' });
      play.tell<TableEvent>({ type: 'unseated', name: get(play.state.seats, seat).name });
      play.remove('seats', seat);
    },
  },
);
