import type { Term } from './events.ts';

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** "+ 1 Strength − 2 armor" */
export function signed(terms: Term[]): string {
  return terms.map(([amount, reason]) => `${amount < 0 ? '−' : '+'} ${Math.abs(amount)} ${reason}`).join(' ');
}

/** "1 light armor + 1 shield" */
export const summed = (terms: Term[]): string => signed(terms).replace(/^\+ /, '');

/** The words whose condition holds. */
export const those = (...words: [holds: unknown, word: string][]): string[] => words.flatMap(([holds, word]) => (holds ? [word] : []));
