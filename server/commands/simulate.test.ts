import { expect, test } from 'vitest';
import vectors from '../../shared/testing/vectors/minimal-fights.json';
import { longreach, scratchFile } from '../testing/cli.ts';

const [{ encounter, partyWins }] = vectors;
const simulate = (options: string[], content: object | string = encounter) =>
  longreach(['simulate', scratchFile('fight.json', content), ...options]);

test('the same seed gives the same fights, and another gives others', async () => {
  const [first, again, other] = await Promise.all(['7', '7', '8'].map((seed) => simulate(['--fights', '300', '--seed', seed, '--json'])));
  expect(first).toEqual({ code: 0, out: again.out, error: '' });
  expect({ ...JSON.parse(other.out), seed: 7 }).not.toEqual(JSON.parse(first.out));
});

test('it agrees with a known fight, and plays as many as were asked for', async () => {
  const fights = 4001;
  const result = JSON.parse((await simulate(['--fights', `${fights}`, '--json'])).out);
  expect(result.fights).toBe(fights);
  expect(Math.abs(result.partyWins - partyWins)).toBeLessThan(3.5 * Math.sqrt((partyWins * (1 - partyWins)) / fights));
  expect(result.partyWins + result.foeWins + result.draws).toBeCloseTo(1);
});

test('the report of even one fight has its seed and tactics, and no figure that is not a number', async () => {
  const { out } = await simulate(['--fights', '1', '--seed', '0']);
  expect(out).toMatch(/of 1 fight \(95% interval .*; seed 0\)[\s\S]*never happened[\s\S]*Hero 1[\s\S]*Tactics assumed/);
  expect(out).not.toMatch(/NaN|undefined|null/);
});

test.each([
  [['--fights', '0'], encounter, '--fights'],
  [['--fights', 'many'], encounter, '--fights'],
  [['--fights', '2.5'], encounter, '--fights'],
  [['--seed', '4294967296'], encounter, '--seed'],
  [['--seed', ''], encounter, '--seed'],
  [['--rounds', '3'], encounter, "unknown option '--rounds'"],
  [[], { ...encounter, foes: [] }, 'fight.json: "foes" is missing or empty'],
])('%j exits 1 with its cause and no stack trace', async (options, content, cause) => {
  const { code, out, error } = await simulate(options, content);
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(error).toContain(cause);
  expect(error).not.toContain('    at ');
});
