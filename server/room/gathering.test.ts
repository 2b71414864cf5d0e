import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Gathering } from './gathering.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const tables = (count: number) => Array.from({ length: count }, (_, index) => `table${index}`);

/** Twenty tables have just acted together. */
async function busyGathering() {
  const gathering = new Gathering();
  for (const table of tables(20)) void gathering.arrive(table);
  await vi.advanceTimersToNextTimerAsync();
  return gathering;
}

test('a few tables never wait for each other, and do not hold up their spectators', () => {
  const gathering = new Gathering();
  for (const table of [...tables(4), ...tables(4)]) expect(gathering.arrive(table)).toBeUndefined();
  expect(gathering.busy).toBe(false);
});

test('among many, an intent waits for the rest, but no more than 8 ms', async () => {
  const gathering = await busyGathering();
  const gone = vi.fn();
  void gathering.arrive('table0')?.then(gone);
  await vi.advanceTimersByTimeAsync(7);
  expect(gone).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(gone).toHaveBeenCalled();
});

test('once the rush is over, nobody waits', async () => {
  const gathering = await busyGathering();
  await vi.advanceTimersByTimeAsync(100);
  expect(gathering.arrive('table0')).toBeUndefined();
});
