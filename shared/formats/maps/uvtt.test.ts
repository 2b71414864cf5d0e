import { expect, test } from 'vitest';
import { readMap } from './read.ts';

const line = (...at: number[]) => at.flatMap((x, index) => (index % 2 ? [] : [{ x, y: at[index + 1] }]));
const planOf = (file: object, origin = { x: 0, y: 0 }) =>
  readMap({ resolution: { map_origin: origin, map_size: { x: 10, y: 8 } }, ...file }, 'maps/old_mill.dd2vtt').plan;

test('a cropped export is shifted, and its walls are clipped to the picture', () => {
  const plan = planOf({ line_of_sight: [line(0, 13, 4, 15), line(50, 13, 51, 13), line(2, 12, 2, 30)] }, { x: 2, y: 12 });
  expect(plan).toMatchObject({ name: 'old mill', width: 10, height: 8, notices: ['Skipped 1 wall segment outside the map.'] });
  expect(plan.walls).toEqual([
    { x1: 0, y1: 0, x2: 0, y2: 8 },
    { x1: 0, y1: 2, x2: 2, y2: 3 },
  ]);
});

test('walls of both lists are rounded, and merged only where they touch along one line', () => {
  const { walls } = planOf({
    line_of_sight: [line(1, 1, 2, 2, 2, 2), line(4, 4, 5.0001, 5)],
    objects_line_of_sight: [line(3, 3, 1.5, 1.5)],
  });
  expect(walls).toEqual([
    { x1: 1, y1: 1, x2: 3, y2: 3 },
    { x1: 4, y1: 4, x2: 5, y2: 5 },
  ]);
});

test('a portal is a door along its bounds, and what is skipped is said', () => {
  const portals = [{ position: { x: 9, y: 9 }, bounds: line(1, 1, 1, 2.5), closed: false }, { bounds: line(3, 1, 4, 1) }, { bounds: [] }];
  const { doors, notices } = planOf({ portals, lights: [{}, {}] });
  expect(doors).toEqual([
    { x1: 1, y1: 1, x2: 1, y2: 2.5, open: true, secret: false },
    { x1: 3, y1: 1, x2: 4, y2: 1, open: false, secret: false },
  ]);
  expect(notices.join(' ')).toMatch(/1 door with no width.*may be a window.*2 lights.*no walls/);
});

test.each([
  [{ resolution: { map_size: { x: 201, y: 10 } } }, '201 by 10 squares'],
  [{ resolution: { map_size: { x: 3, y: 10 } } }, 'must be 4 to 200'],
  [{ resolution: {} }, 'resolution, map_size is missing'],
  [{ line_of_sight: [[{ x: 1, y: 'far' }]] }, 'line_of_sight 1, point 1, y must be a number'],
  [
    {
      line_of_sight: [
        Array.from({ length: 20_002 }, (_, index) => ({ x: (index % 2) * 9 + Math.floor(index / 200) / 200, y: (index % 200) / 25 })),
      ],
    },
    '20,000 wall segments',
  ],
])('a refusal names its cause (%#)', (file, cause) => {
  expect(() => planOf(file)).toThrow(cause);
});
