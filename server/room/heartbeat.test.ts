import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pingInTurns } from './heartbeat.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function peer(answers: boolean) {
  const socket = { pingCount: 0, ping: vi.fn(() => answers && Object.assign(socket, { pingCount: 0 })), terminate: vi.fn() };
  return socket;
}

test('every socket is pinged once in 20 seconds, a hundredth of them at a time', () => {
  const sockets = Array.from({ length: 1000 }, () => peer(true));
  const pinged = () => sockets.filter((socket) => socket.ping.mock.calls.length === 1).length;
  pingInTurns(new Set(sockets));
  for (let turn = 1; turn <= 100; turn++) {
    vi.advanceTimersToNextTimer();
    expect(pinged()).toBe(10 * turn);
  }
});

test('a peer that leaves two pings unanswered is dropped, and one that answers is kept', () => {
  const [gone, there] = [peer(false), peer(true)];
  pingInTurns(new Set([gone, there]));
  vi.advanceTimersByTime(40_000);
  expect(gone.terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(20_000);
  expect(gone.terminate).toHaveBeenCalled();
  expect(there.terminate).not.toHaveBeenCalled();
});

test('a socket that has closed is let go at once, and the rest still get their turn', () => {
  const sockets = Array.from({ length: 1000 }, () => peer(true));
  const open = new Set(sockets);
  pingInTurns(open);
  vi.advanceTimersToNextTimer();
  for (const socket of sockets.slice(10, 500)) open.delete(socket);
  vi.advanceTimersByTime(19_800);
  expect(sockets.map((socket) => socket.ping.mock.calls.length)).toEqual(sockets.map((socket) => Number(open.has(socket))));
});
