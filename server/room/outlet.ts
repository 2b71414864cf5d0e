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

const held: Socket[] = [];

function releaseAll(): void {
  for (const socket of held.splice(0)) socket.uncork();
}

/** The way out to one client. Nothing is compressed or fragmented, so `ws` never has a frame half written. */
export class Outlet {
  constructor(
    private readonly webSocket: ws.WebSocket,
    private readonly socket: Socket,
  ) {}

  /** Socket writes are most of an action's cost. So these wait for any answer that follows, and all go out together. */
  write(frames: Buffer): void {
    const { socket, webSocket } = this;
    if (webSocket.readyState !== ws.WebSocket.OPEN) return;
    if (socket.writableLength > MOST_BACKLOG) {
      socket.destroy();
      return;
    }
    socket.cork();
    if (held.push(socket) === 1) process.nextTick(releaseAll);
    socket.write(frames);
  }
}

const outlets = new WeakMap<object, Outlet>();

export function noteConnection(webSocket: ws.WebSocket, socket: Socket): void {
  outlets.set(webSocket, new Outlet(webSocket, socket));
}

export const outletOf = (client: Client): Outlet => outlets.get(client.ref) as Outlet;
