import type { PlannedDoor, PlannedFeature } from '../../board/plan.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Square } from '../../engine/step.ts';
import { BadInput } from '../bad-input.ts';
import { edgeOf, layOut, type Room, SIDES } from './floor.ts';
import { checkSize, counted, cut, MAP_LIMITS, nameFromFile, type ReadMap, sceneName } from './scene.ts';
import { rounded } from './segments.ts';
import { type Fields, fieldsAt, flagAt, listAt, pointAt, refuse, textIn, wholeAt } from './values.ts';

/** By the file's door type: open, door, narrow, entrance, portcullis, double, secret, flush, and two kinds of stairs. */
const KINDS = ['gap', 'door', 'gap', 'entrance', 'door', 'door', 'secret', 'door', 'stairs', 'stairs'] as const;

const MOST = { rooms: 5000, notes: 1000, columns: 5000, water: MAP_LIMITS.side ** 2 };

interface Doorway extends Square {
  way: Square;
  kind: (typeof KINDS)[number] | 'unknown';
}

function roomAt(place: string, given: unknown): Room {
  const { w, h, rotunda } = fieldsAt(place, given);
  const length = (key: string, value: unknown): number => {
    const squares = wholeAt(`${place}, ${key}`, value);
    return squares > 0 ? squares : refuse(`${place}, ${key}`, 'at least 1', value);
  };
  return { ...pointAt(place, given, wholeAt), w: length('w', w), h: length('h', h), round: flagAt(`${place}, rotunda`, rotunda, false) };
}

function doorwayAt(place: string, given: unknown): Doorway {
  const { dir, type } = fieldsAt(place, given);
  const { x, y } = pointAt(`${place}, dir`, dir);
  const way = SIDES.find((side) => side.x === x && side.y === y);
  if (!way) throw new BadInput(`${place}, dir must be one step along x or y, not ${x}, ${y}.`);
  return { ...pointAt(place, given, wholeAt), way, kind: KINDS[wholeAt(`${place}, type`, type ?? -1)] ?? 'unknown' };
}

/** Two doorways may share a square. It gets one door, and a secret one comes first. */
function doorsOf(doorways: Doorway[]): { doors: PlannedDoor[]; secretDoors: number } {
  const taken = new Set<string>();
  const byEdge = new Map<string, PlannedDoor>();
  let secretDoors = 0;
  const secrets = doorways.filter(({ kind }) => kind === 'secret');
  for (const { x, y, way, kind } of [...secrets, ...doorways.filter(({ kind }) => kind === 'door' || kind === 'unknown')]) {
    if (taken.has(`${x} ${y}`)) continue;
    taken.add(`${x} ${y}`);
    const secret = kind === 'secret';
    if (secret) secretDoors++;
    const back = { x: -way.x, y: -way.y };
    // A secret door closes both ends of its square, or one side would see an alcove.
    for (const side of secret ? [back, way] : [back]) {
      const edge = edgeOf({ x, y }, side);
      const key = Object.values(edge).join();
      if (!byEdge.has(key)) byEdge.set(key, { ...edge, open: false, secret });
    }
  }
  return { doors: [...byEdge.values()], secretDoors };
}

const middleOf = ({ x, y }: Square): Square => ({ x: x + 0.5, y: y + 0.5 });

const onePerSquare = <T extends Square>(things: T[]): T[] => [...new Map(things.map((thing) => [`${thing.x} ${thing.y}`, thing])).values()];

function noteAt(place: string, given: unknown): PlannedFeature & { text: string } {
  const { pos, ref, text } = fieldsAt(place, given);
  return { kind: 'note', ...pointAt(`${place}, pos`, pos), text: [textIn(ref), textIn(text)].filter(Boolean).join('. ') };
}

/** Watabou's One Page Dungeon, which has no picture and no walls: only rooms. */
export function readWatabou(file: Fields, fileName: string): ReadMap {
  const rooms = listAt('rects', file.rects, MOST.rooms, roomAt);
  if (rooms.length === 0) throw new BadInput('This dungeon has no rooms: rects is empty.');
  const left = Math.min(...rooms.map(({ x }) => x)) - 1;
  const top = Math.min(...rooms.map(({ y }) => y)) - 1;
  const width = Math.max(MAP_LIMITS.leastSide, ...rooms.map(({ x, w }) => x + w + 1 - left));
  const height = Math.max(MAP_LIMITS.leastSide, ...rooms.map(({ y, h }) => y + h + 1 - top));
  checkSize(width, height);
  const shifted = <T extends Square>(thing: T): T => ({ ...thing, x: rounded(thing.x - left), y: rounded(thing.y - top) });
  const { floor, walls, isFloor, squared } = layOut(rooms.map(shifted), width, height);

  const notices: string[] = [];
  const kept = <T extends Square>(what: string, things: T[], fits: (thing: T) => boolean): T[] => {
    const fitting = things.map(shifted).filter(fits);
    if (fitting.length < things.length) notices.push(`Skipped ${counted(things.length - fitting.length, what)} outside the dungeon.`);
    return fitting;
  };
  const onScene = ({ x, y }: Square): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const doorways = kept('door', listAt('doors', file.doors, MAP_LIMITS.doors, doorwayAt), isFloor);
  const columns = kept('column', listAt('columns', file.columns, MOST.columns, pointAt), onScene);
  const notes = kept('note', listAt('notes', file.notes, MOST.notes, noteAt), onScene);
  const water = listAt('water', file.water, MOST.water, (place, given) => shifted(pointAt(place, given, wholeAt))).filter(isFloor);
  const stairs = doorways.filter(({ kind }) => kind === 'stairs');
  const features: PlannedFeature[] = [
    ...onePerSquare(water).map((square) => ({ kind: 'water' as const, ...middleOf(square) })),
    ...onePerSquare(stairs).map((flight) => ({ kind: 'stairs' as const, ...middleOf(flight), across: flight.way.x, down: flight.way.y })),
    ...columns.map((column) => ({ kind: 'column' as const, ...column })),
    ...notes.map((note) => ({ ...note, text: cut(note.text, LIMITS.textLength) })),
  ];

  const story = textIn(file.story);
  const unknown = doorways.filter(({ kind }) => kind === 'unknown').length;
  const long = notes.filter(({ text }) => text.length > LIMITS.textLength).length;
  if (unknown > 0) notices.push(`Took ${counted(unknown, 'door')} of an unknown type as plain and closed.`);
  if (squared > 0) notices.push(`Drew ${counted(squared, 'round room')} with straight walls, as no circle fits.`);
  if (long > 0) notices.push(`Cut ${counted(long, 'note')} to ${LIMITS.textLength} characters.`);
  if (story.length > LIMITS.notesLength) notices.push(`Cut the story to ${LIMITS.notesLength} characters.`);

  // A rear entrance has the same type. The front one is at the file's 0,0.
  const entrances = doorways.filter(({ kind }) => kind === 'entrance');
  const start = [shifted({ x: 0, y: 0 })].find(isFloor);
  const entrance = entrances.find(({ x, y }) => x === start?.x && y === start.y) ?? entrances[0] ?? start ?? floor[0];
  const { doors, secretDoors } = doorsOf(doorways);
  const name = sceneName(textIn(file.title) || nameFromFile(fileName));
  return {
    plan: { name, width, height, walls, doors, floor, features, story: cut(story, LIMITS.notesLength), notices },
    entrance: entrance && { x: entrance.x, y: entrance.y },
    secretDoors,
  };
}
