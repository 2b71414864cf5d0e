// Colyseus as its guide has it: one state, a view for each client, and the default patch timer.
import { StateView, schema, t } from '@colyseus/schema';
import { defineRoom, defineServer, Room } from 'colyseus';
import { apply, tokensFor } from './workload.js';

const Token = schema(Object.fromEntries(Object.entries(tokensFor(1)[0]).map(([field, value]) => [field, t[typeof value]()])), 'Token');
const State = schema({ tokens: t.map(Token), secret: t.map(Token).view(), line: t.string(), actions: t.number().default(0) }, 'State');

class TableRoom extends Room {
  state = new State();

  onCreate({ tokens }) {
    for (const token of tokensFor(tokens)) this.state[token.hidden ? 'secret' : 'tokens'].set(token.id, new Token(token));
    this.onMessage('act', (_client, action) => {
      this.state.line = apply(this.state.tokens.get(action.token), action);
      this.state.actions++;
    });
  }

  onJoin(client, { gm }) {
    client.view = new StateView();
    if (gm) for (const token of this.state.secret.values()) client.view.add(token);
  }
}

await defineServer({ greet: false, rooms: { table: defineRoom(TableRoom).filterBy(['table']) } }).listen(0, '127.0.0.1');
