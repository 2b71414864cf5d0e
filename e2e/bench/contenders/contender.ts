import type { Program } from '../child.ts';

export interface Shape {
  tokens: number;
  spectators: number;
}

export const PLAYERS = 5;
export const HIDDEN = 5;
export const USUAL: Shape = { tokens: 30, spectators: 2 };

export const clientsAt = ({ spectators }: Shape): number => 1 + PLAYERS + spectators;

/** A table with all of its clients connected. */
export interface Table {
  /** One action. It ends once the server has confirmed it to its sender or, with `byAll`, once every client has the change. */
  act(byAll?: boolean): Promise<void>;
  close(): void;
}

export interface Contender {
  name: string;
  program(): Program;
  open(url: string, shape: Shape, index: number): Promise<Table>;
  /** What its bots have done since this was last asked. */
  takeTally?(): string;
}

/** How far one client has got. */
export class Progress {
  count = 0;
  private waiter: { count: number; resolve(): void } | undefined;

  note(count = this.count + 1): void {
    this.count = count;
    if (!this.waiter || count < this.waiter.count) return;
    this.waiter.resolve();
    this.waiter = undefined;
  }

  reaches(count: number): Promise<void> | undefined {
    if (this.count >= count) return undefined;
    return new Promise((resolve) => {
      this.waiter = { count, resolve };
    });
  }
}
