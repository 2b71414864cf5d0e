import type { Socket } from 'node:net';
import type { Client } from 'colyseus';
import * as ws from 'ws';

/** A client this far behind is dropped. It rejoins to the whole state, which costs less than its backlog. */
export const MOST_BACKLOG = 4 * 1024 * 1024;

const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: typeof BINARY): Buffer[] } };

/** Messages as WebSocket frames, end to end. A server's frames are not masked, so the same bytes serve every client. */
export function framed(messages: Uint8Array[]): Buffer {
  const parts: Buffer[] = [];
  for (const message of messages) parts.push(...Sender.frame(message, BINARY));
  return Buffer.concat(parts);
}

const connections = new WeakMap<object, Socket>();

export function noteConnection(webSocket: object, socket: Socket): void {
  connections.set(webSocket, socket);
}

/**
 * The way out to one client. Socket writes are an action's largest cost, so a patch, its entry and the answer share one.
 * Nothing is compressed or fragmented, so `ws` never has a frame half written.
 */
export class Outlet {
  private static readonly due: Outlet[] = [];
  private readonly webSocket: ws.WebSocket;
  private readonly socket: Socket;
  private waiting: Buffer[] | undefined;

  constructor(client: Client) {
    this.webSocket = client.ref as unknown as ws.WebSocket;
    this.socket = connections.get(client.ref) as Socket;
    const sendNow = client.raw.bind(client);
    // What Colyseus sends must not overtake what is waiting.
    client.raw = (message, options, sent) => {
      if (this.waiting) this.waiting.push(...Sender.frame(message, BINARY));
      else sendNow(message, options, sent);
    };
  }

  /** They go out once every table that committed with this one has had its say. */
  write(frames: Buffer): void {
    if (this.waiting) this.waiting.push(frames);
    else {
      this.waiting = [frames];
      if (Outlet.due.push(this) === 1) process.nextTick(Outlet.flushAll);
    }
  }

  private static flushAll(): void {
    for (const outlet of Outlet.due.splice(0)) outlet.flush();
  }

  private flush(): void {
    const { socket, webSocket, waiting = [] } = this;
    this.waiting = undefined;
    if (webSocket.readyState !== ws.WebSocket.OPEN) return;
    if (socket.writableLength > MOST_BACKLOG) socket.destroy();
    else socket.write(waiting.length === 1 ? (waiting[0] as Buffer) : Buffer.concat(waiting));
  }
}
