import type { Socket } from 'node:net';
import type { Client } from 'colyseus';
import * as ws from 'ws';

/** A client this far behind is dropped. It rejoins to the whole state, which costs less than its backlog. */
export const MOST_BACKLOG = 4 * 1024 * 1024;

const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: typeof BINARY): Buffer[] } };

const connections = new WeakMap<object, Socket>();

export function noteConnection(webSocket: object, socket: Socket): void {
  connections.set(webSocket, socket);
}

/** Messages as WebSocket frames, end to end. A server's frames are not masked, so the same bytes serve every client. */
export const framed = (messages: Uint8Array[]): Buffer => Buffer.concat(messages.flatMap((message) => Sender.frame(message, BINARY)));

/**
 * Socket writes are most of an action's cost, so each client gets one. With `holding`, it waits for the answer that this
 * client is about to be sent. Nothing is compressed or fragmented, so `ws` never has a frame half written.
 */
export function writeFrames(client: Client, frames: Buffer, holding = false): void {
  const socket = connections.get(client.ref);
  if (!socket || (client.ref as unknown as ws.WebSocket).readyState !== ws.WebSocket.OPEN) return;
  if (socket.writableLength > MOST_BACKLOG) {
    socket.destroy();
    return;
  }
  if (holding) {
    socket.cork();
    process.nextTick(() => socket.uncork());
  }
  socket.write(frames);
}
