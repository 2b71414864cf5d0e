import { setTimeout as pause } from 'node:timers/promises';
import { type Contender, clientsAt, type Shape, type Table, USUAL } from '../contenders/contender.ts';
import { boardgame, colyseus, floor } from '../contenders/peers.ts';
import { median, msTaken, repeat, rounded, show } from '../figures.ts';
import { busyRound, inTurns, keepBusy, type Round, SETTLE_MS, sideBySide } from '../load.ts';
import { EFFORT } from '../settings.ts';
import { field, type Measure, ratioOf } from './measure.ts';

/** How long a lone action takes to reach the last client. */
const lagsAt = (table: Table): Promise<number[]> =>
  repeat(3, async () => {
    await pause(SETTLE_MS);
    return msTaken(() => table.act(true));
  });

function measureBusy(contenders: Contender[], shape: Shape, count: number) {
  console.log(
    `\nServer CPU and bytes to each client, for each action: ${count} busy tables, ${shape.tokens} tokens, ${shape.spectators} spectators`,
  );
  return sideBySide(contenders, shape, count, async (entrants) => {
    for (const { tables } of entrants) await keepBusy(tables, EFFORT.warmUpMs / 2);
    await pause(SETTLE_MS);
    for (const contender of contenders) contender.takeTally?.();
    const everyRound = await inTurns(entrants, ({ server, tables }) => busyRound(server, tables));
    const figures = { cpu: [] as number[], bytes: [] as number[] };
    for (const [index, { contender, tables }] of entrants.entries()) {
      const each = (name: keyof Round): number[] => (everyRound[index] as Round[]).map((round) => round[name]);
      const pace = `${rounded(median(each('perSecond')))} actions a second, server ${Math.round(100 * median(each('busy')))}% busy`;
      figures.cpu.push(show(contender.name, each('cpu'), 'µs', pace));
      const bytes = each('bytes').map((all) => all / clientsAt(shape));
      figures.bytes.push(show('', bytes, 'B', contender.takeTally?.()));
      if (shape.spectators > USUAL.spectators)
        show('', await lagsAt(tables[0] as Table), 'ms', 'until the last spectator has a lone action');
    }
    return { cpu: ratioOf(figures.cpu), bytes: ratioOf(figures.bytes) };
  });
}

export const usual: Measure = () => measureBusy(field(boardgame, colyseus, floor), USUAL, 50);

export const crowd: Measure = async () => ({
  crowd: (await measureBusy(field(boardgame, colyseus, floor), { ...USUAL, spectators: 200 }, 4)).cpu,
});

export const tokens: Measure = async () => ({ tokens: (await measureBusy(field(boardgame, colyseus), { ...USUAL, tokens: 300 }, 20)).cpu });
