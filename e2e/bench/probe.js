// Loaded into every measured process with --import, so that all are read in the same way. It does nothing between readings.
import { subscribe } from 'node:diagnostics_channel';
import { Server } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const sockets = new Set();
let bytesOfClosed = 0;

subscribe('net.server.socket', ({ socket }) => {
  sockets.add(socket);
  socket.once('close', () => {
    sockets.delete(socket);
    bytesOfClosed += socket.bytesWritten;
  });
});

const { listen } = Server.prototype;
Server.prototype.listen = function (...given) {
  this.once('listening', () => process.send({ port: this.address().port }));
  return listen.apply(this, given);
};

function report() {
  const { user, system } = process.cpuUsage();
  const { heapUsed, external } = process.memoryUsage();
  let bytes = bytesOfClosed;
  for (const socket of sockets) bytes += socket.bytesWritten;
  if (process.connected) process.send({ reading: { cpu: user + system, bytes, memory: heapUsed + external } });
}

process.on('message', ({ collect }) => {
  if (collect) {
    setFlagsFromString('--expose-gc');
    const gc = runInNewContext('gc');
    // Buffers are freed one collection after their owners.
    gc();
    gc();
  }
  report();
});
process.on('exit', report);
// Exiting, unlike being killed, lets --cpu-prof write its file. It also means that no server outlives the benchmark.
process.on('disconnect', () => process.exit());
process.channel?.unref();
