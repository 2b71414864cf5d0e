// Fights of 5 against 8 on the headless client, with no network. Each action is one roll against the weakest enemy.
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { tokensFor } from './workload.js';

const game = {
  seed: 1,
  disableUndo: true,
  setup: () => ({ tokens: tokensFor(13).map((token) => ({ ...token, hp: token.side === 'party' ? 16 : 8 })), line: '' }),
  moves: {
    attack({ G, random }, index) {
      const target = G.tokens[index];
      target.hp = Math.max(0, target.hp - random.D6() + target.armor);
      G.line = `${target.name} has ${target.hp} hp`;
    },
  },
};

function weakest(tokens, side) {
  let found = -1;
  for (const [index, token] of tokens.entries()) if (token.side === side && token.hp > 0 && !(tokens[found]?.hp <= token.hp)) found = index;
  return found;
}

const client = Client({ game, numPlayers: 1, debug: false });
client.start();
let actions = 0;
for (let fight = 0; fight < Number(process.argv[2]); fight++, client.reset()) {
  for (; ; actions++) {
    const target = weakest(client.getState().G.tokens, actions % 2 ? 'party' : 'foes');
    if (target < 0) break;
    client.moves.attack(target);
  }
}
console.log(JSON.stringify({ actions }));
