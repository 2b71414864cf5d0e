import '../contenders/websocket.ts';
import { call } from '../../../client/net/api.ts';
import { Connection } from '../../../client/net/connection.ts';
import type { Admission, Links } from '../../../shared/protocol.ts';
import type { Intent } from '../../../shared/table/intents.ts';
import type { LiveView } from '../../../shared/view/wire-shapes.ts';
import { Progress } from '../contenders/contender.ts';

/** Makes a table, and returns its keys. */
export async function newTable(url: string, body: object): Promise<Links> {
  const { links } = await call<{ links: Links }>(url, 'tables', { body });
  const keyOf = (link: string): string => new URL(link).hash.slice(1);
  return { gm: keyOf(links.gm), player: keyOf(links.player), spectator: keyOf(links.spectator) };
}

function fail(why: string): never {
  throw new Error(`A bot ${why}, so the figures would be wrong.`);
}

/** The real client's connection, with no page. */
export class Seat {
  /** Counts the changes of state that have arrived. */
  readonly heard = new Progress();
  readonly connection: Connection;
  admission!: Admission;
  /** Decodes the whole view, which is too slow to do for each action. */
  view!: () => LiveView;

  private constructor(
    url: string,
    readonly key: string,
  ) {
    this.connection = new Connection(url, key, {
      joined: (admission) => (this.admission = admission),
      changed: (view) => {
        this.view = view;
        this.heard.note();
      },
      entry() {},
      lost: () => fail('lost its connection'),
      shutOut: (why) => fail(`was shut out (${why})`),
    });
  }

  static async join(url: string, key: string): Promise<Seat> {
    const seat = new Seat(url, key);
    await seat.heard.reaches(1);
    return seat;
  }

  static async sit(url: string, invite: string, name: string): Promise<Seat> {
    return Seat.join(url, (await call<{ key: string }>(url, 'seats', { key: invite, body: { name } })).key);
  }

  /** The SDK's own decoded state, which is kept up to date in place. */
  get schema(): unknown {
    return (this.connection as unknown as { room: { state: unknown } }).room.state;
  }

  async must(intent: Intent): Promise<void> {
    const refusal = await this.connection.send({ intent });
    if (refusal) fail(`was refused ${JSON.stringify(intent).slice(0, 200)} (${refusal.refused})`);
  }

  /** A round trip, after which all that the server had sent before it is here. */
  async catchUp(): Promise<void> {
    await this.connection.send({ intent: { type: 'nothing' } as never });
  }

  close(): void {
    this.connection.close();
  }
}
