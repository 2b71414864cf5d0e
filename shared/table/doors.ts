import { chunkAt } from '../board/chunks.ts';
import { crosses, distanceTo, middleOf, piecesOf, segmentsIn } from '../board/pieces.ts';
import { anySquare } from '../board/terrain.ts';
import { command, deed } from '../engine/action.ts';
import type { Combatant } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { id, patchOf } from '../engine/fields.ts';
import { type Door, doorSchema, FINE } from '../engine/scenery.ts';
import { find, get, type TableState } from '../engine/state.ts';
import { doorForTable } from '../view/scenery.ts';
import type { TableEvent } from './events.ts';

/** From the middle of a square to its corner, and a little over for doors that are off the grid. */
const ARMS_LENGTH = 1.1 * FINE;
const NO_DOOR = 'There is no such door.';

export const isBesideDoor = (one: Combatant, door: Door): boolean =>
  one.scene === door.scene && anySquare(one, (x, y) => distanceTo(door, middleOf(x), middleOf(y)) <= ARMS_LENGTH);

/** Whether a hand could get from a square to some part of the door. It stops just short, since a wall may overlap the door's ends. */
function noWallBetween(state: TableState, door: Door, x: number, y: number): boolean {
  const walls = segmentsIn(chunkAt(state, door.scene, x, y)?.walls ?? []);
  const [fromX, fromY] = [middleOf(x), middleOf(y)];
  const almost = (from: number, to: number): number => Math.round(from + (to - from) * 0.9);
  return piecesOf(door).some(({ x1, y1, x2, y2 }) =>
    walls.every((wall) => !crosses(wall, fromX, fromY, almost(fromX, (x1 + x2) / 2), almost(fromY, (y1 + y2) / 2))),
  );
}

export const canWorkDoor = (state: TableState, one: Combatant, door: Door): boolean =>
  anySquare(one, (x, y) => isBesideDoor({ ...one, x, y, size: 1 }, door) && noWallBetween(state, door, x, y));

/** Ruling: opening or shutting a door beside one is free, on one's own turn. */
export const useDoor = deed(
  'useDoor',
  { door: id },
  {
    timing: 'on its turn',
    impossible(state, actor, intent) {
      const door = find(state.doors, intent.door);
      return door && (actor.side === 'foes' || doorForTable(state, door)) ? undefined : NO_DOOR;
    },
    refusal(state, actor, intent) {
      const door = get(state.doors, intent.door);
      if (!canWorkDoor(state, actor, door)) return `${actor.name} must be beside the door.`;
      return door.locked && !door.open ? 'It is locked.' : undefined;
    },
    perform(play, actor, intent) {
      const door = get(play.state.doors, intent.door);
      play.edit('doors', door, { open: !door.open, secret: false, locked: false });
      play.tell<TableEvent>({ type: 'doorUsed', who: who(actor), open: door.open });
    },
  },
);

/** A secret passage one square long has a door at each end, so that it looks like wall from both. Finding one finds the other. */
function twinsOf(state: TableState, door: Door): Door[] {
  return Object.values(state.doors).filter((other) => {
    const [across, down] = [other.x1 - door.x1, other.y1 - door.y1];
    const faces = door.x1 === door.x2 ? Math.abs(across) === FINE && down === 0 : Math.abs(down) === FINE && across === 0;
    return other.secret && other.scene === door.scene && faces && other.x2 - door.x2 === across && other.y2 - door.y2 === down;
  });
}

export const setDoor = command(
  'setDoor',
  { door: id, patch: patchOf(doorSchema.pick({ open: true, locked: true, secret: true })) },
  {
    impossible: (state, { door }) => (find(state.doors, door) ? undefined : NO_DOOR),
    perform(play, { door: doorId, patch }) {
      const door = get(play.state.doors, doorId);
      const before = JSON.stringify(doorForTable(play.state, door));
      const wasSecret = door.secret;
      // An open door cannot pass for a wall.
      play.edit('doors', door, { ...patch, ...(patch.open && { secret: false }), ...(patch.secret && { open: false }) });
      if (wasSecret && !door.secret) for (const twin of twinsOf(play.state, door)) play.edit('doors', twin, { secret: false });
      const seen = doorForTable(play.state, door);
      play.tell<TableEvent>({ type: 'doorSet', open: door.open }, seen && JSON.stringify(seen) !== before ? undefined : 'gm');
    },
  },
);
