import { setTimeout as pause } from 'node:timers/promises';
import type { Links } from '../../../shared/protocol.ts';
import type { Intent } from '../../../shared/table/intents.ts';
import { PLAYERS } from '../contenders/contender.ts';
import { repeat } from '../figures.ts';
import { newTable, Seat } from './seat.ts';

/** Under the 1000 messages a second that the server allows a connection, however its seconds fall across ours. */
const MOST_IN_A_TENTH = 85;

/** A GM, the players and the spectators of one table. */
export class Party {
  private readonly owners = new Map<string | undefined, Seat>();
  private readonly sent = new Map<Seat, { since: number; count: number }>();

  private constructor(
    readonly keys: Links,
    readonly gm: Seat,
    readonly players: Seat[],
    readonly everyone: Seat[],
  ) {}

  static async gather(url: string, encounter: object, spectators: number): Promise<Party> {
    const keys = await newTable(url, { encounter });
    const gm = await Seat.join(url, keys.gm);
    const players = await repeat(PLAYERS, (index) => Seat.sit(url, keys.player, `Player ${index + 1}`));
    return new Party(keys, gm, players, [gm, ...players, ...(await repeat(spectators, () => Seat.join(url, keys.spectator)))]);
  }

  /** Gives each player one of these tokens. */
  async assign(tokens: string[]): Promise<void> {
    for (const [index, player] of this.players.entries()) {
      await this.gm.must({ type: 'assign', target: tokens[index] as string, seat: player.admission.seat });
      this.owners.set(tokens[index], player);
    }
  }

  /** Sent by the token's player, or else by the GM. It also waits for the GM's view, from which the next intent is chosen. */
  async play(intent: Intent, token?: string, byAll = false): Promise<void> {
    const sender = this.owners.get(token) ?? this.gm;
    const wait = this.waitFor(sender);
    if (wait > 0) await pause(wait);
    const told = (byAll ? this.everyone : [this.gm]).map(({ heard }) => heard.reaches(heard.count + 1));
    await Promise.all([sender.must(intent), ...told]);
  }

  close(): void {
    for (const seat of this.everyone) seat.close();
  }

  private waitFor(sender: Seat): number {
    const now = performance.now();
    const sent = this.sent.get(sender);
    if (sent && ++sent.count <= MOST_IN_A_TENTH) return 0;
    const since = sent ? Math.max(now, sent.since + 100) : now;
    this.sent.set(sender, { since, count: 1 });
    return since - now;
  }
}
