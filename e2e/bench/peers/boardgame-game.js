import { ActivePlayers } from 'boardgame.io/dist/cjs/core.js';
import { apply, tokensFor } from './workload.js';

const GM = '0';

/** boardgame.io at its leanest: patches in place of whole states, no undo stack, and only the last log line. */
export const gameOf = (tokens) => ({
  name: `table${tokens}`,
  deltaState: true,
  disableUndo: true,
  setup: () => ({ tokens: Object.fromEntries(tokensFor(tokens).map((token) => [token.id, token])), line: '' }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: {
      move({ G }, action) {
        G.line = apply(G.tokens[action.token], action);
      },
      client: false,
    },
  },
  playerView({ G, playerID }) {
    if (playerID === GM) return G;
    const seen = {};
    for (const id in G.tokens) if (!G.tokens[id].hidden) seen[id] = G.tokens[id];
    return { tokens: seen, line: G.line };
  },
});
