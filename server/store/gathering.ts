import type { Id } from '../../shared/engine/fields.ts';

const GATHER_MS = 8;

/** A flush costs about the same for one commit as for twenty, so while several tables are busy at once they wait for each other. */
export class Gathering {
  /** The tables that have committed in this stretch of time, and in the one before. */
  private recent = new Set<Id>();
  private earlier = new Set<Id>();
  private stretchBegan = 0;
  private lastFlush = 0;
  private waiting = 0;
  private allHere: (() => void) | undefined;

  get busy(): boolean {
    return this.company > 1;
  }

  arrive(table: Id): void {
    const now = performance.now();
    if (now - this.stretchBegan > 2 * GATHER_MS) {
      this.earlier = now - this.stretchBegan > 4 * GATHER_MS ? new Set() : this.recent;
      [this.recent, this.stretchBegan] = [new Set(), now];
    }
    this.recent.add(table);
    if (++this.waiting >= this.company) this.allHere?.();
  }

  /** Resolves when it is time to flush: at once for a lone table, and never later than a moment after the last flush. */
  async ready(): Promise<void> {
    // Lets the other sockets that are ready be read first.
    await new Promise(setImmediate);
    const left = this.lastFlush + GATHER_MS - performance.now();
    if (left > 0 && this.waiting < this.company) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.allHere = resolve;
        timer = setTimeout(resolve, left);
      });
      clearTimeout(timer);
    }
    [this.allHere, this.waiting, this.lastFlush] = [undefined, 0, performance.now()];
  }

  private get company(): number {
    return Math.max(this.recent.size, this.earlier.size);
  }
}
