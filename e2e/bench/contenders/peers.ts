import './websocket.ts';
import { Client } from '@colyseus/sdk';
import { WebSocket } from 'ws';
import { inBench } from '../child.ts';
import { actionNumber } from '../peers/workload.js';
import { type Contender, clientsAt, HIDDEN, PLAYERS, Progress, type Shape } from './contender.ts';

interface Seat {
  send(action: ReturnType<typeof actionNumber>): void;
  close(): void;
}

/** Seat 0 is the GM's, and the players' follow. `heard` is told how many actions this client has seen. */
type Join = (url: string, table: string, seat: number, shape: Shape, heard: (count: number) => void) => Promise<Seat>;

export const peerProgram = (file: string, ...args: string[]) => ({
  args: [inBench(`peers/${file}`), ...args],
  env: { NODE_ENV: 'production' },
});

let tablesMade = 0;

function peer(name: string, file: string, join: Join): Contender {
  return {
    name,
    program: () => peerProgram(file),
    async open(url, shape) {
      const table = `table${tablesMade++}`;
      const heard = Array.from({ length: clientsAt(shape) }, () => new Progress());
      const seats: Seat[] = [];
      for (const [seat, progress] of heard.entries()) seats.push(await join(url, table, seat, shape, (count) => progress.note(count)));
      let count = 0;
      return {
        async act(byAll) {
          const sender = ++count % (PLAYERS + 1);
          // boardgame.io refuses a move from a client that is behind.
          await heard[sender]?.reaches(count - 1);
          seats[sender]?.send(actionNumber(count, shape.tokens - HIDDEN));
          await (byAll ? Promise.all(heard.map((progress) => progress.reaches(count))) : heard[sender]?.reaches(count));
        },
        close() {
          for (const seat of seats) seat.close();
        },
      };
    },
  };
}

export const boardgame = peer('boardgame.io', 'boardgame-server.js', async (url, table, seat, { tokens }, heard) => {
  const { join } = await import('../peers/boardgame-client.js');
  return join(url, table, seat <= PLAYERS ? `${seat}` : undefined, tokens, heard);
});

export const colyseus = peer('Colyseus', 'colyseus-server.js', async (url, table, seat, { tokens }, heard) => {
  const room = await new Client(url).joinOrCreate('table', { table, tokens, gm: seat === 0 });
  room.reconnection.enabled = false;
  room.onStateChange((state) => heard(state.actions));
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return { send: (action) => room.send('act', action), close: () => void room.leave() };
});

export const floor = peer('bare ws', 'ws-server.js', async (url, table, _seat, _shape, heard) => {
  const socket = new WebSocket(url.replace('http', 'ws') + table);
  let count = 0;
  socket.on('message', () => heard(++count));
  await new Promise((resolve, reject) => socket.once('open', resolve).once('error', reject));
  return { send: (action) => socket.send(JSON.stringify(action)), close: () => socket.close() };
});
