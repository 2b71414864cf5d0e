import { Server, SocketIO } from 'boardgame.io/dist/cjs/server.js';
import { gameOf } from './boardgame-game.js';

const transport = new SocketIO({ socketOpts: { transports: ['websocket'] } });
// It hands `port` straight to `listen`, which is the only way to keep it on loopback.
await Server({ games: [gameOf(30), gameOf(300)], origins: false, transport }).run({ port: { port: 0, host: '127.0.0.1' } });
