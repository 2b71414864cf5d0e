import { expect, test } from 'vitest';
import { longreach, scratchFile } from '../testing/cli.ts';

const duel = { ruleset: 'minimal', party: [{ name: 'Wren', hp: 4, weapon: 'dagger' }], foes: [{ name: 'Orc', hp: 1, armor: 'heavy' }] };

test('--json prints one value and nothing else', async () => {
  const { out, error } = await longreach(['odds', scratchFile('duel.json', duel), '--json']);
  const { damage, mean } = JSON.parse(out);
  expect(damage.map((chance) => Math.round(chance * 6))).toEqual([2, 1, 1, 1, 1]);
  expect(mean).toBeCloseTo(10 / 6);
  expect(error).toBe('');
});

test('the report says who attacks whom', async () => {
  expect((await longreach(['odds', scratchFile('duel.json', duel)])).out).toContain('Wren attacks Orc (dagger): 1.67 damage on average');
});

test.each([
  ['{"ruleset": ', 'This is not valid JSON'],
  [{ ...duel, foes: [] }, '"foes" is missing or empty'],
  [{ ...duel, party: [{ name: 'Wren', hp: 4, weapon: 'daggr' }] }, 'Did you mean "dagger"?'],
])('bad input exits 1 with its cause and no stack trace', async (content, cause) => {
  const { code, out, error } = await longreach(['odds', scratchFile('bad.json', content), '--json']);
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(error).toContain(cause);
  expect(error.trim().split('\n')).toHaveLength(1);
});
