import type { PlannedDoor, Segment } from '../../board/plan.ts';
import type { Square } from '../../engine/step.ts';
import { BadInput } from '../bad-input.ts';
import { checkSize, counted, MAP_LIMITS, nameFromFile, type ReadMap, squaresIn } from './scene.ts';
import { between, clipped, hasLength, mergedWalls } from './segments.ts';
import { type Fields, fieldsAt, flagAt, listAt, pointAt } from './values.ts';

/** A cropped export keeps the whole map's walls, so a file may hold more than a scene may. */
const MOST_POINTS = 100_000;

type PointReader = (place: string, given: unknown) => Square;

function wallsIn(file: Fields, point: PointReader): Segment[] {
  let points = 0;
  const polyline = (place: string, given: unknown): Segment[] => {
    points += Array.isArray(given) ? given.length : 0;
    if (points > MOST_POINTS) throw new BadInput(`This map's walls have more than ${MOST_POINTS.toLocaleString('en')} points.`);
    const line = listAt(`${place}, point`, given, MOST_POINTS, point);
    return line.slice(1).map((to, index) => between(line[index] ?? to, to));
  };
  return ['line_of_sight', 'objects_line_of_sight']
    .flatMap((key) => listAt(key, file[key], MOST_POINTS, polyline).flat())
    .filter(hasLength);
}

function portalAt(place: string, given: unknown, point: PointReader): PlannedDoor | undefined {
  const { bounds, closed } = fieldsAt(place, given);
  const [from, to] = listAt(`${place}, bounds`, bounds, 2, point);
  const open = !flagAt(`${place}, closed`, closed, true);
  return from && to && hasLength(between(from, to)) ? { ...between(from, to), open, secret: false } : undefined;
}

/** Universal VTT. Every version has one shape. The picture is the caller's to read. */
export function readUvtt(file: Fields, fileName: string): ReadMap {
  const resolution = fieldsAt('resolution', file.resolution);
  const size = pointAt('resolution, map_size', resolution.map_size);
  const origin = pointAt('resolution, map_origin', resolution.map_origin ?? { x: 0, y: 0 });
  const [width, height] = [squaresIn(size.x), squaresIn(size.y)];
  checkSize(width, height);
  const point: PointReader = (place, given) => {
    const { x, y } = pointAt(place, given);
    return { x: x - origin.x, y: y - origin.y };
  };

  const allWalls = wallsIn(file, point);
  const walls = allWalls.flatMap((wall) => clipped(wall, width, height) ?? []);
  const portals = listAt('portals', file.portals, MAP_LIMITS.doors, (place, given) => portalAt(place, given, point));
  const allDoors = portals.filter((door) => door !== undefined);
  const doors = allDoors.flatMap((door) => {
    const part = clipped(door, width, height);
    return part ? [{ ...door, ...part }] : [];
  });

  const notices: string[] = [];
  const note = (count: number, what: string, say: (things: string) => string): void => {
    if (count > 0) notices.push(say(counted(count, what)));
  };
  note(allWalls.length - walls.length, 'wall segment', (things) => `Skipped ${things} outside the map.`);
  note(allDoors.length - doors.length, 'door', (things) => `Skipped ${things} outside the map.`);
  note(portals.length - allDoors.length, 'door', (things) => `Skipped ${things} with no width.`);
  note(doors.filter(({ open }) => open).length, 'door', (things) => `Left ${things} open, as in the file. An open door may be a window.`);
  note(Array.isArray(file.lights) ? file.lights.length : 0, 'light', (things) => `Skipped ${things}: sight does not depend on lights.`);
  if (walls.length === 0) notices.push('This map has no walls. Draw them, or reveal it by hand.');

  return {
    plan: { name: nameFromFile(fileName), width, height, walls: mergedWalls(walls), doors, features: [], story: '', notices },
    secretDoors: 0,
    placement: { left: 0, top: 0, width: size.x, height: size.y },
  };
}
