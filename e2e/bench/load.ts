import { setTimeout as pause } from 'node:timers/promises';
import { Child } from './child.ts';
import { type Contender, type Shape, type Table, USUAL } from './contenders/contender.ts';
import { repeat } from './figures.ts';
import { EFFORT } from './settings.ts';

/** Spectators may lag by 250 ms. What they are still owed when a round ends must count in that round. */
export const SETTLE_MS = 300;
const WARM_UP_TABLES = 10;
const OPENED_AT_ONCE = 10;

export interface Round {
  /** µs of the server's CPU for each action. */
  cpu: number;
  /** Sent to all clients together for each action. */
  bytes: number;
  perSecond: number;
  /** The share of the time that the server was working. */
  busy: number;
}

export async function openTables(contender: Contender, server: Child, shape: Shape, count: number): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, (_, index) => contender.open(server.url, shape, tables.length + index)))));
  }
  return tables;
}

export function closeAll(tables: Table[]): void {
  for (const table of tables) table.close();
}

/** Each table acts again as soon as its last action is confirmed. Returns how many were. */
export async function keepBusy(tables: Table[], ms: number, most = Infinity): Promise<number> {
  const end = performance.now() + ms;
  let actions = 0;
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() < end && actions < most) {
        actions++;
        await table.act();
      }
    }),
  );
  return actions;
}

/** Of the usual length, or of so many actions. */
export async function busyRound(server: Child, tables: Table[], count?: number): Promise<Round> {
  const before = await server.read();
  const start = performance.now();
  const actions = await keepBusy(tables, count ? Infinity : EFFORT.roundMs, count);
  const ms = performance.now() - start;
  await pause(SETTLE_MS);
  const after = await server.read();
  const cpu = after.cpu - before.cpu;
  return { cpu: cpu / actions, bytes: (after.bytes - before.bytes) / actions, perSecond: (1000 * actions) / ms, busy: cpu / ms / 1000 };
}

/** A fresh server, once usual tables have warmed it up. It gets its own tables in `work`, and these are closed afterwards. */
export function withWarmServer<T>(
  contender: Contender,
  work: (server: Child, open: (shape: Shape, count: number) => Promise<Table[]>) => Promise<T>,
): Promise<T> {
  return Child.serving(contender.program(), async (server) => {
    const warming = await openTables(contender, server, USUAL, WARM_UP_TABLES);
    await keepBusy(warming, EFFORT.warmUpMs);
    closeAll(warming);
    const opened: Table[] = [];
    const result = await work(server, async (shape, count) => {
      const tables = await openTables(contender, server, shape, count);
      opened.push(...tables);
      return tables;
    });
    closeAll(opened);
    return result;
  });
}

export interface Entrant {
  contender: Contender;
  server: Child;
  tables: Table[];
}

/** A warm server for each contender, all up at once, each with so many tables. */
export function sideBySide<T>(contenders: Contender[], shape: Shape, count: number, work: (entrants: Entrant[]) => Promise<T>): Promise<T> {
  const enter = (entered: Entrant[]): Promise<T> => {
    const contender = contenders[entered.length];
    if (!contender) return work(entered);
    return withWarmServer(contender, async (server, open) => enter([...entered, { contender, server, tables: await open(shape, count) }]));
  };
  return enter([]);
}

/** Each entrant's rounds. They take turns, so that a slow spell of the machine falls on all alike. */
export async function inTurns<Who, T>(entrants: Who[], round: (entrant: Who) => Promise<T>, rounds = EFFORT.rounds): Promise<T[][]> {
  const turns = await repeat(rounds, () => repeat(entrants.length, (index) => round(entrants[index] as Who)));
  return entrants.map((_entrant, index) => turns.map((turn) => turn[index] as T));
}
