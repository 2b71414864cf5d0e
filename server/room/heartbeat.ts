import type { WebSocket } from 'ws';

const ROUND_MS = 20_000;
const TURNS = 100;
const MOST_UNANSWERED = 2;

/** Colyseus's transport sets the count back to 0 at each pong. */
export type Pinged = Pick<WebSocket, 'ping' | 'terminate'> & { pingCount: number };

/** Drops peers that have vanished, within about a minute. A few are pinged at a time, since thousands at once would stall every table. */
export function pingInTurns(sockets: ReadonlySet<Pinged>): NodeJS.Timeout {
  let round: Pinged[] = [];
  let turnsLeft = 0;
  return setInterval(() => {
    if (turnsLeft === 0) [round, turnsLeft] = [[...sockets].reverse(), TURNS];
    const share = Math.ceil(round.length / turnsLeft--);
    for (const socket of round.splice(round.length - share)) {
      if (socket.pingCount++ >= MOST_UNANSWERED) socket.terminate();
      else socket.ping();
    }
  }, ROUND_MS / TURNS);
}
