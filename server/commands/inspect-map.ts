import { MAP_BYTES } from '../../shared/protocol.ts';
import { inspectMap } from '../maps/import.ts';
import { fromFile, type Output, print } from './files.ts';

export async function inspectMapFile(file: string, output: Output): Promise<void> {
  const { plan, secretDoors, picture } = await fromFile(file, MAP_BYTES, (bytes) => inspectMap(bytes, { fileName: file }));
  const { name, width, height, notices } = plan;
  const walls = plan.walls.length;
  const doors = plan.doors.filter(({ secret }) => !secret).length;
  print(output, { width, height, walls, doors, secretDoors, notices }, () => [
    `${name}: ${width} by ${height} squares`,
    '',
    `Picture        ${picture ? `${picture.pixels.width} by ${picture.pixels.height} pixels` : 'none'}`,
    `Wall segments  ${walls}`,
    `Doors          ${doors}`,
    `Secret doors   ${secretDoors}`,
    ...(notices.length > 0 ? ['', ...notices] : []),
  ]);
}
