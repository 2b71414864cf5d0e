import { expect, test } from 'vitest';
import { readPicture } from './picture.ts';

test.each([
  [{ fileName: 'Cave [10x15].png' }, [10, 15, false]],
  [{ fileName: 'cave_1000x1500_30×20.png' }, [20, 30, false]],
  [{ fileName: 'cave 1000x1500.png' }, [15, 22, true]],
  [{ fileName: 'cave 10x10.png' }, [15, 22, true]],
  [{ fileName: 'cave 10x15.png', columns: 25 }, [25, 38, false]],
  [{ fileName: 'cave.png', grid: { cell: 100, left: 330, top: 502 } }, [11, 15, false]],
])('the size of a picture of 1000 by 1500 pixels, given %j', (options, expected) => {
  const { plan, needsGrid } = readPicture({ width: 1000, height: 1500 }, options);
  expect([plan.width, plan.height, needsGrid]).toEqual(expected);
  expect(plan.name.toLowerCase()).toBe('cave');
});

test.each([100, 16_000])('the guess for %i pixels stays within the limits of a scene', (side) => {
  expect(readPicture({ width: side, height: side }, { fileName: '' }).plan.width).toBe(side === 100 ? 4 : 200);
});
