import { expect, test } from 'vitest';
import { longreach } from '../testing/cli.ts';

test('--json has full charts for both rulesets', async () => {
  const { charts } = JSON.parse((await longreach(['charts', '--json'])).out);
  expect(new Set(charts.map(({ ruleset }) => ruleset))).toEqual(new Set(['minimal', 'trow']));
  for (const { columns, rows } of charts) for (const { values } of rows) expect(values).toEqual(columns.map(() => expect.any(Number)));
  // A d6, less the armor and never below nothing.
  const { values } = charts[0].rows.find(({ label }) => label === 'dagger');
  expect(values).toEqual([21, 15, 10, 6, 3].map((sum) => expect.closeTo(sum / 6)));
});

test('--ruleset picks one, and its columns line up', async () => {
  const [title, ...lines] = (await longreach(['charts', '--ruleset', 'Minimal'])).out.trim().split('\n');
  expect(title).toContain('Minimal');
  expect(new Set(lines.map((line) => line.length)).size).toBe(1);
});

test('an unknown ruleset is refused', async () => {
  expect(await longreach(['charts', '--ruleset', 'trwo'])).toMatchObject({
    code: 1,
    out: '',
    error: expect.stringMatching(/--ruleset.*trow/),
  });
});
