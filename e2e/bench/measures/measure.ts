import type { Contender } from '../contenders/contender.ts';
import { longreach } from '../contenders/longreach.ts';
import { options } from '../settings.ts';

/** It prints its figures, and returns those that belong in the JSON. */
export type Measure = () => Promise<Record<string, number | undefined>>;

/** Longreach, the peer that the ratio is taken against, and in a full run the others. */
export function field(peer: Contender, ...others: Contender[]): Contender[] {
  if (options.ours) return [longreach];
  return options.quick ? [longreach, peer] : [longreach, peer, ...others];
}

/** The peer's figure over ours, from figures in the order of `field`. */
export const ratioOf = ([ours, peer]: number[]): number | undefined => ours && peer && peer / ours;
