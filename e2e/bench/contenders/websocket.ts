import { WebSocket } from 'ws';

// The Colyseus SDK takes the global as it loads, and Node 20 has none. So every Node runs the same client.
Object.assign(globalThis, { WebSocket });
