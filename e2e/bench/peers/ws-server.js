// The floor: any message sends a ready frame to everyone at that table.
import { WebSocketServer } from 'ws';

const FRAME = Buffer.alloc(40);
const tables = new Map();

new WebSocketServer({ port: 0, host: '127.0.0.1' }).on('connection', (socket, { url }) => {
  const table = tables.get(url) ?? new Set();
  tables.set(url, table.add(socket));
  socket.on('close', () => table.delete(socket));
  socket.on('message', () => {
    for (const client of table) client.send(FRAME);
  });
});
