import type { Combatant } from '../engine/combatant.ts';
import type { Id } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import { everyone, type TableState } from '../engine/state.ts';

/** "Goblin 3" is the third of the kind "Goblin". A name with no number is number 0. */
export function parseName(name: string): { kind: string; number: number } {
  const [, kind, number] = /^(.+) (\d{1,4})$/.exec(name) ?? [];
  return kind ? { kind, number: Number(number) } : { kind: name, number: 0 };
}

/** Names for newcomers that tell them from each other, and from those already there. */
export function namesFor(state: TableState, scene: Id, name: string, count: number): string[] {
  const present = everyone(state).filter((other) => other.scene === scene);
  const { kind, number } = parseName(name);
  const fellows = present.map((other) => parseName(other.name)).filter((other) => other.kind === kind);
  if (count === 1 && !fellows.some((fellow) => number === 0 || fellow.number === number)) return [name];
  const last = Math.max(0, ...fellows.map((fellow) => fellow.number || 1));
  return Array.from({ length: count }, (_, index) => `${kind.slice(0, LIMITS.nameLength - 5)} ${last + index + 1}`);
}

/** Meeting "Goblin 4" first would tell the table of three more, so it trades names with the lowest that they have not met. */
export function meet(play: Play, combatant: Combatant): void {
  if (combatant.met) return;
  const { kind } = parseName(combatant.name);
  let lowest = combatant;
  for (const other of everyone(play.state)) {
    if (other.met || other.scene !== combatant.scene || !other.name.startsWith(kind)) continue;
    const named = parseName(other.name);
    if (named.kind === kind && named.number < parseName(lowest.name).number) lowest = other;
  }
  const { name } = lowest;
  play.update(lowest, { name: combatant.name });
  play.update(combatant, { name, met: true });
}
