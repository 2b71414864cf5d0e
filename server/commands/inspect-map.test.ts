import { expect, test } from 'vitest';
import { longreach, scratchFile } from '../testing/cli.ts';

const corridor = {
  title: 'The Long Walk',
  rects: [{ x: 0, y: 0, w: 6, h: 1 }],
  doors: [1, 6].map((type, index) => ({ x: 1 + index * 2, y: 0, dir: { x: 1, y: 0 }, type })),
};

test('--json prints one value, in which a secret door counts once', async () => {
  const { out } = await longreach(['inspect-map', scratchFile('walk.json', corridor), '--json']);
  expect(JSON.parse(out)).toEqual({ width: 8, height: 4, walls: 4, doors: 1, secretDoors: 1, notices: [] });
});

test('the report names the map', async () => {
  expect((await longreach(['inspect-map', scratchFile('walk.json', corridor)])).out).toContain('The Long Walk: 8 by 4 squares');
});

test('bad input exits 1 with its cause and no stack trace', async () => {
  const { code, out, error } = await longreach(['inspect-map', scratchFile('bad.json', '{"rects": ['), '--json']);
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(error).toMatch(/^.*bad\.json: This is not valid JSON.*\n$/);
});
