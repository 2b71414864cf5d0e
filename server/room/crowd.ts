import type { Client } from 'colyseus';
import { writeFrames } from './outlet.ts';

/** So few cost little, and are sent everything at once. */
const FEW = 8;
const BATCH_MS = 180;

/** A table's spectators. When they are many or the server is busy, what comes soon after a write waits, and goes out with the next. */
export class Crowd {
  private readonly members = new Set<Client>();
  private waiting: Buffer[] = [];
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly serverIsBusy: () => boolean) {}

  /** It has just been sent the whole state, so what is waiting must not reach it. */
  add(client: Client): void {
    this.flush();
    this.members.add(client);
  }

  remove(client: Client): void {
    this.members.delete(client);
  }

  send(frames: Buffer): void {
    this.waiting.push(frames);
    if (this.members.size <= FEW && !this.serverIsBusy()) this.flush();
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
    for (const client of this.members) writeFrames(client, frames);
  }
}
