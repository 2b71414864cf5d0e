import * as z from 'zod';
import { command, type Requester } from '../engine/action.ts';
import { GM } from '../engine/events.ts';
import { flag, type Id, id, targets as ids } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import { drawingSchema } from '../engine/scenery.ts';
import { find, type TableState } from '../engine/state.ts';
import type { Speaker, TableEvent } from './events.ts';
import { type Notation, readNotation, rollNotation } from './notation.ts';
import { NO_SCENE } from './scenes.ts';

const anyone = (): undefined => undefined;
const message = z.string().trim().min(1).max(LIMITS.chatLength);
const addressOf = (by: Requester): Id => (by.role === 'player' ? by.seat : GM);
const nameAt = (state: TableState, address: Id): string => (address === GM ? 'GM' : (find(state.seats, address)?.name ?? ''));

const speaker = (state: TableState, by: Requester): Speaker => ({
  role: by.role,
  name: by.role === 'spectator' ? 'A spectator' : nameAt(state, addressOf(by)),
});

/** With `to`, a whisper to a seat or to the GM, which only its two ends are sent. */
export const say = command(
  'say',
  { text: message, to: id.optional() },
  {
    lasting: true,
    forPlayers: anyone,
    forSpectators: (state, { to }) => (state.settings.spectatorsChat && to === undefined ? undefined : 'Spectators can only watch.'),
    impossible: (state, { to }) => (to === undefined || nameAt(state, to) ? undefined : 'That player has left.'),
    perform(play, { text, to }, by) {
      const said = { type: 'said', by: speaker(play.state, by), text } as const;
      if (to === undefined) play.tell<TableEvent>(said);
      else play.whisper<TableEvent>({ ...said, to: nameAt(play.state, to) }, [addressOf(by), to]);
    },
  },
);

/** A secret roll is seen by whoever made it and by the GM. */
export const roll = command(
  'roll',
  { dice: message, secret: flag },
  {
    lasting: true,
    forPlayers: anyone,
    impossible(_state, { dice }) {
      const notation = readNotation(dice);
      return typeof notation === 'string' ? notation : undefined;
    },
    perform(play, { dice, secret }, by) {
      const notation = readNotation(dice) as Notation;
      const { formula, label } = notation;
      const rolled = { type: 'rolled', by: speaker(play.state, by), formula, label, secret, ...rollNotation(play.dice, notation) } as const;
      if (secret) play.whisper<TableEvent>(rolled, [addressOf(by), GM]);
      else play.tell<TableEvent>(rolled);
    },
  },
);

export const draw = command('draw', drawingSchema.pick({ scene: true, color: true, points: true }).shape, {
  lasting: true,
  forPlayers: (state, _seat, { scene }) => (scene === state.table.scene ? undefined : NO_SCENE),
  impossible(state, { scene }) {
    if (!find(state.scenes, scene)) return NO_SCENE;
    const strokes = Object.values(state.drawings).filter((drawing) => drawing.scene === scene).length;
    return strokes >= LIMITS.strokes ? `A scene holds at most ${LIMITS.strokes} strokes. Wipe some.` : undefined;
  },
  perform: (play, { scene, color, points }, by) =>
    void play.add('drawings', { id: play.newId(), scene, color, points, by: by.role === 'player' ? by.seat : '' }),
});

/** A player wipes their own strokes, and the GM anyone's. */
export const wipe = command(
  'wipe',
  { drawings: ids },
  {
    lasting: true,
    forPlayers: anyone,
    perform(play, { drawings }, by) {
      for (const drawing of drawings.flatMap((key) => find(play.state.drawings, key) ?? [])) {
        if (by.role !== 'player' || drawing.by === by.seat) play.remove('drawings', drawing.id);
      }
    },
  },
);
