import { WebSocket } from 'ws';
import type { Requester } from '../../shared/engine/action.ts';
import type { Admission, Reply } from '../../shared/protocol.ts';
import type { Entry } from '../../shared/table/history.ts';
import type { Intent } from '../../shared/table/intents.ts';
import type { LiveView } from '../../shared/view/wire-shapes.ts';

/** The bots' sockets, newest last, each with every frame that it has received. */
const sockets: RecordingSocket[] = [];

class RecordingSocket extends WebSocket {
  readonly frames: Buffer[] = [];

  constructor(...args: ConstructorParameters<typeof WebSocket>) {
    super(...args);
    this.on('message', (frame) => Bot.recording && this.frames.push(Buffer.from(frame as ArrayBuffer)));
    this.on('close', () => sockets.splice(sockets.indexOf(this), 1));
    sockets.push(this);
  }
}

// The SDK takes the global as it loads, and Node 20 has none.
Object.assign(globalThis, { WebSocket: RecordingSocket });
const { Connection } = await import('../../client/net/connection.ts');
const { call } = await import('../../client/net/api.ts');

/** The real client's connection, with no page. */
export class Bot {
  static recording = true;
  readonly connection: InstanceType<typeof Connection>;
  admission!: Admission;
  socket!: RecordingSocket;
  entries: Entry[] = [];
  joins = 0;
  online = false;
  shutOut = '';
  private read: (() => LiveView) | undefined;
  private decoded: LiveView | undefined;
  private readonly waiters = new Set<() => void>();

  private constructor(
    readonly url: string,
    readonly key: string,
  ) {
    const noting =
      <T>(note: (value: T) => unknown) =>
      (value?: T) => {
        note(value as T);
        for (const waiter of this.waiters) waiter();
      };
    this.connection = new Connection(url, key, {
      joined: (admission) => {
        Object.assign(this, { admission, entries: [], joins: this.joins + 1 });
        this.socket = sockets.findLast((socket) => socket.url.includes(`sessionId=${admission.reservation?.sessionId}`)) as RecordingSocket;
      },
      changed: noting((read) => Object.assign(this, { read, decoded: undefined, online: true })),
      entry: noting((entry: Entry) => Bot.recording && this.entries.push(entry)),
      lost: noting(() => (this.online = false)),
      shutOut: noting((why: string) => (this.shutOut = why)),
    });
  }

  static async join(url: string, key: string): Promise<Bot> {
    const bot = new Bot(url, key);
    await bot.until(() => bot.online || bot.shutOut);
    return bot;
  }

  static async sit(url: string, invite: string, name: string): Promise<Bot> {
    return Bot.join(url, (await call<{ key: string }>(url, 'seats', { key: invite, body: { name } })).key);
  }

  get view(): LiveView {
    this.decoded ??= this.read?.();
    return this.decoded as LiveView;
  }

  get by(): Requester {
    const { role, seat } = this.admission;
    return role === 'player' ? { role, seat } : { role: role as 'gm' };
  }

  named(name: string) {
    return Object.values(this.view.combatants).find((one) => one.name === name);
  }

  id(name: string): string {
    const one = this.named(name);
    if (!one) throw new Error(`${name} is not in this view`);
    return one.id;
  }

  send(intent: Intent, id?: string): Promise<Reply> {
    return this.connection.send({ intent }, id);
  }

  /** Fails if it is refused. */
  async must(...intents: Intent[]): Promise<void> {
    for (const intent of intents) {
      const refusal = await this.send(intent);
      if (refusal) throw new Error(`${intent.type}: ${refusal.refused}`);
    }
  }

  /** A round trip, after which all that the server had sent before it is here. */
  async catchUp(): Promise<void> {
    await this.send({ type: 'nothing' } as never);
  }

  /** The log from before it joined, oldest first. */
  async history(): Promise<Entry[]> {
    const pages: Entry[] = [];
    for (let page = await this.connection.earlierEntries(); page.length > 0; page = await this.connection.earlierEntries())
      pages.push(...page);
    return pages.reverse();
  }

  until(holds: () => unknown): Promise<void> {
    return new Promise((resolve) => {
      const waiter = (): void => {
        if (!holds()) return;
        this.waiters.delete(waiter);
        resolve();
      };
      this.waiters.add(waiter);
      waiter();
    });
  }

  close(): void {
    this.connection.close();
  }
}
