export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  const place = (sorted.length - 1) * share;
  const [below = NaN, above = NaN] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export const median = (values: number[]): number => quantile(values, 0.5);
export const rounded = (value: number): number => Number(value.toPrecision(3));

export async function repeat<T>(times: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let index = 0; index < times; index++) results.push(await work(index));
  return results;
}

export async function msTaken(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints the median of some rounds, with the least and the most, and returns it. */
export function show(label: string, rounds: number[], unit: string, note = ''): number {
  const spread = rounds.length > 1 ? `(${rounded(Math.min(...rounds))} to ${rounded(Math.max(...rounds))})` : '';
  const figure = `${rounded(median(rounds))}`.padStart(8);
  console.log(`  ${label.padEnd(36)}${figure} ${unit.padEnd(3)} ${spread.padEnd(20)} ${note}`.trimEnd());
  return median(rounds);
}
