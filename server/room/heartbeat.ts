import type { WebSocket } from 'ws';

const ROUND_MS = 20_000;
const TURNS = 100;
const MOST_UNANSWERED = 2;

/** Colyseus's transport sets the count back to 0 at each pong. */
export type Pinged = Pick<WebSocket, 'ping' | 'terminate'> & { pingCount: number };

/** Drops peers that have vanished, within about a minute. A few are pinged at a time, since thousands at once would stall every table. */
export function pingInTurns(sockets: ReadonlySet<Pinged>): NodeJS.Timeout {
  // Not a copy of the set, which would keep closed sockets and their tables in memory.
  let round = sockets.values();
  let turn = 0;
  let most = 0;
  return setInterval(() => {
    if (turn++ % TURNS === 0) [round, most] = [sockets.values(), 0];
    most = Math.max(most, sockets.size);
    for (let share = Math.ceil(most / TURNS); share > 0; share--) {
      const socket = round.next().value;
      if (!socket) break;
      if (socket.pingCount++ >= MOST_UNANSWERED) socket.terminate();
      else socket.ping();
    }
  }, ROUND_MS / TURNS);
}
