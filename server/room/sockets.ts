import type { Server } from 'node:http';
import { MESSAGE_BYTES } from '../../shared/protocol.ts';
import type { Config } from '../config.ts';
import { colyseus } from './colyseus.ts';
import { type Pinged, pingInTurns } from './heartbeat.ts';
import { noteConnection } from './outlet.ts';

/** Pages on other sites may not open sockets here. Programs send no origin, and need a key like anyone else. */
function isOurOrigin(headers: Headers, publicUrl: string | undefined): boolean {
  const origin = headers.get('origin');
  if (origin === null) return true;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === headers.get('host') || (publicUrl !== undefined && origin === new URL(publicUrl).origin);
}

/** Colyseus's transport, with our checks at the door. */
export class Sockets extends colyseus.WebSocketTransport {
  constructor(
    server: Server,
    private readonly config: Config,
  ) {
    super({
      noServer: true,
      maxPayload: MESSAGE_BYTES,
      // Its own heartbeat pings every socket at once.
      pingInterval: 0,
      beforeUpgrade: ({ headers }) => {
        if (!isOurOrigin(headers, config.publicUrl)) return new Response(null, { status: 403 });
        return this.full ? new Response(null, { status: 503 }) : undefined;
      },
    });
    this.wss.prependListener('connection', (webSocket, { socket }) => noteConnection(webSocket, socket));
    const heartbeat = pingInTurns(this.wss.clients as unknown as Set<Pinged>);
    server.on('close', () => clearInterval(heartbeat));
    this.attachToServer(server, {
      // Colyseus parses the address outside any try.
      filter: ({ url = '', socket }) => {
        if (!url.startsWith('/')) socket.destroy();
        return !socket.destroyed;
      },
    });
  }

  get count(): number {
    return this.wss.clients.size;
  }

  get full(): boolean {
    return this.count >= this.config.limits.sockets;
  }
}
