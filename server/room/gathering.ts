import type { Id } from '../../shared/engine/fields.ts';

const GATHER_MS = 8;
const STRETCH_MS = 2 * GATHER_MS;
/** So few tables acting at once cost little, and nobody waits. */
const FEW = 4;

/**
 * A flush costs about the same for one commit as for twenty, and rules run faster one after another than between naps.
 * So while many tables are acting at once, their intents wait for each other.
 */
export class Gathering {
  /** The tables that have acted in this stretch of time, and how many did in the one before. */
  private readonly recent = new Set<Id>();
  private earlier = 0;
  private stretchBegan = 0;
  private lastLeft = 0;
  private group: { size: number; leaving: Promise<void>; leave(): void } | undefined;

  /** As of the last intent. */
  get busy(): boolean {
    return this.company > FEW;
  }

  /** Resolves when it is time to go on: once all the company is here, and never later than a moment after the last group left. */
  arrive(table: Id): Promise<void> | undefined {
    const now = performance.now();
    if (now - this.stretchBegan > STRETCH_MS) {
      this.earlier = now - this.stretchBegan > 2 * STRETCH_MS ? 0 : this.recent.size;
      this.recent.clear();
      this.stretchBegan = now;
    }
    this.recent.add(table);
    if (!this.group && !this.busy) return undefined;
    this.group ??= this.newGroup(this.lastLeft + GATHER_MS - now);
    const { leaving, leave } = this.group;
    if (++this.group.size >= this.company) leave();
    return leaving;
  }

  private newGroup(waitMs: number): NonNullable<Gathering['group']> {
    let resolve = (): void => {};
    const leaving = new Promise<void>((given) => {
      resolve = given;
    });
    const leave = (): void => {
      clearTimeout(timer);
      [this.group, this.lastLeft] = [undefined, performance.now()];
      resolve();
    };
    const timer = setTimeout(leave, Math.max(0, waitMs));
    return { size: 0, leaving, leave };
  }

  private get company(): number {
    return Math.max(this.recent.size, this.earlier);
  }
}
