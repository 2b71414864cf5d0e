import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { gameOf } from './boardgame-game.js';

/** With no `playerID`, as a spectator. */
export function join(server, matchID, playerID, tokens, heard) {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true, reconnection: false } });
  const client = Client({ game: gameOf(tokens), numPlayers: 6, matchID, playerID, multiplayer, debug: false });
  return new Promise((resolve) => {
    const seat = { send: (action) => client.moves.act(action), close: () => client.stop() };
    client.subscribe((state) => {
      if (!state) return;
      heard(state._stateID);
      resolve(seat);
    });
    client.start();
  });
}
