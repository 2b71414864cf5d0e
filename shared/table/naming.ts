import type { Combatant } from '../engine/combatant.ts';
import type { Id } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import { everyone } from '../engine/state.ts';

/** "Goblin 3" is the third of the kind "Goblin". A name with no number is number 0. */
export function parseName(name: string): { kind: string; number: number } {
  const [, kind, number] = /^(.+) (\d{1,4})$/.exec(name) ?? [];
  return kind ? { kind, number: Number(number) } : { kind: name, number: 0 };
}

/** Names that tell so many newcomers from each other, and from those present. */
function freshNames(present: { name: string }[], name: string, count: number): string[] {
  const { kind, number } = parseName(name);
  const fellows = present.map((other) => parseName(other.name)).filter((other) => other.kind === kind);
  if (count === 1 && !fellows.some((fellow) => number === 0 || fellow.number === number)) return [name];
  const last = Math.max(0, ...fellows.map((fellow) => fellow.number || 1));
  return Array.from({ length: count }, (_, index) => `${kind.slice(0, LIMITS.nameLength - 5)} ${last + index + 1}`);
}

/** Those who arrive in sight are named as if the unmet were not there, and the unmet give up any name that they take. */
export function namesFor(play: Play, scene: Id, name: string, count: number, seen: boolean): string[] {
  const present = everyone(play.state).filter((one) => one.scene === scene);
  const names = freshNames(seen ? present.filter((one) => one.met) : present, name, count);
  const namesakes = present.filter((one) => names.includes(one.name));
  const spare = freshNames([...present, ...names.map((taken) => ({ name: taken }))], name, namesakes.length);
  for (const [index, namesake] of namesakes.entries()) play.update(namesake, { name: spare[index] });
  return names;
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
