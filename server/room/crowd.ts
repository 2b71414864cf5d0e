import type { Outlet } from './outlet.ts';

/** So few cost little, and are sent everything at once. */
const FEW = 8;
const BATCH_MS = 180;

/** A table's spectators. When they are many or the server is busy, what comes soon after a write waits, and goes out with the next. */
export class Crowd {
  private readonly members = new Set<Outlet>();
  private waiting: Buffer[] = [];
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly server: { busy: boolean }) {}

  /** It has just been sent the whole state, so what is waiting must not reach it. */
  add(outlet: Outlet): void {
    this.flush();
    this.members.add(outlet);
  }

  remove(outlet: Outlet): void {
    this.members.delete(outlet);
  }

  send(frames: Buffer): void {
    this.waiting.push(frames);
    if (this.members.size <= FEW && !this.server.busy) this.flush();
    else if (!this.resting) this.flushAndRest();
  }

  private flushAndRest(): void {
    this.resting = this.waiting.length > 0 ? setTimeout(() => this.flushAndRest(), BATCH_MS) : undefined;
    this.flush();
  }

  flush(): void {
    const [first, second] = this.waiting;
    if (!first) return;
    const frames = second ? Buffer.concat(this.waiting) : first;
    this.waiting = [];
    for (const outlet of this.members) outlet.write(frames);
  }
}
