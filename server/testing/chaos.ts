import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'vitest';
import { seededDice } from '../../shared/lab/chance.ts';
import type { Intent } from '../../shared/table/intents.ts';
import { legalAnswers, legalDeeds } from '../../shared/table/moves.ts';
import { Bot } from './bot.ts';
import { forThisTest, gather, SKIRMISH } from './party.ts';
import type { TestServer } from './test-server.ts';

export const KILLS = Number(process.env.CHAOS_KILLS ?? 4);
export const CHAOS_TIMEOUT = 120_000 + KILLS * 20_000;
const SEED = Number(process.env.CHAOS_SEED ?? 1);

/** Nobody falls, so there is always something to do. */
const hardy = (members: object[]) => members.map((one) => ({ ...one, hp: 9000 }));
const ENDLESS = { ...SKIRMISH, party: hardy(SKIRMISH.party), foes: hardy(SKIRMISH.foes) };

const withoutPresence = ({ view: { presence: _, ...rest } }: Bot) => rest;

/**
 * Bots play at two tables while `kill` ends a server at random moments, and their sockets are dropped and stalled.
 * The seed fixes each bot's choices and the order of faults. Where a fault lands among the actions is up to the scheduler.
 */
export async function playThroughChaos(server: TestServer, kill: (victim: Bot) => Promise<void>): Promise<void> {
  let streams = 0;
  const picker = () => {
    const dice = seededDice(SEED * 1000 + streams++);
    return <T>(choices: readonly T[]): T => choices[dice.roll(choices.length) - 1] as T;
  };
  const tables = [];
  for (const n of [0, 1]) tables[n] = { ...(await gather(server, ENDLESS)), acknowledged: [] as string[] };
  const bots = tables.flatMap(({ gm, player, spectator }) => [gm, player, spectator]);
  const tally = { actions: 0, resent: 0, inFlightAtKills: 0 };
  let [playing, inFlight, rulings] = [true, 0, 0];

  async function keepSending(bot: Bot, next: () => Promise<unknown>): Promise<void> {
    while (playing) {
      await bot.until(() => bot.online);
      await next();
      await pause(1);
    }
  }

  async function send(bot: Bot, intent: Intent, id?: string): Promise<boolean> {
    inFlight++;
    const refusal = await bot.send(intent, id);
    inFlight--;
    if (!refusal) tally.actions++;
    return !refusal;
  }

  /** Each ruling is unique and always legal, so one that is lost or counted twice shows in the log. */
  function rule(gm: Bot, acknowledged: string[], pick = picker()): Promise<void> {
    return keepSending(gm, async () => {
      const text = `ruling-${++rulings}`;
      const copies = pick([1, 1, 1, 2]);
      const stored = await Promise.all(Array.from({ length: copies }, () => send(gm, { type: 'rule', text }, text)));
      if (stored.includes(true)) acknowledged.push(text);
      const old = acknowledged.length > 0 && pick([false, false, true]) && pick(acknowledged);
      if (old && !(await gm.send({ type: 'rule', text: old }, old))) tally.resent++;
    });
  }

  function fight(bot: Bot, pick = picker()): Promise<void> {
    return keepSending(bot, () => {
      const { view, by } = bot;
      const deeds = Object.values(view.combatants).flatMap((one) => legalDeeds(view, by, one));
      return send(bot, pick([...legalAnswers(view, by), ...deeds, { type: 'startFight' }]));
    });
  }

  async function afterActions(count: number): Promise<void> {
    for (const goal = tally.actions + count; tally.actions < goal; ) await pause(1);
  }

  const players = tables.flatMap(({ gm, player, acknowledged }) => [rule(gm, acknowledged), fight(gm), fight(player)]);
  const pick = picker();
  try {
    for (let round = 0; round < KILLS; round++) {
      await Promise.all(bots.map((bot) => bot.until(() => bot.online)));
      const stalled = pick(bots).socket;
      stalled.pause();
      pick(bots).socket.terminate();
      await afterActions(pick([1, 5, 20, 60]));
      stalled.resume();
      await afterActions(pick([1, 5, 20, 60]));
      // Lands while something is on its way: before the store, in it, or between it and the answer.
      while (inFlight === 0) await new Promise(setImmediate);
      for (const until = performance.now() + pick([0, 0.1, 0.3, 0.6, 1, 2]); performance.now() < until; );
      tally.inFlightAtKills += inFlight;
      await kill(pick(bots));
    }
    await afterActions(50);
  } finally {
    playing = false;
  }
  await Promise.all(players);

  for (const { table, gm, player, spectator, acknowledged } of tables) {
    for (const bot of [gm, player, spectator]) {
      await bot.until(() => bot.online);
      await bot.catchUp();
      expect(withoutPresence(bot)).toEqual(withoutPresence(await forThisTest(Bot.join(server.url, bot.key))));
    }
    const log = await (await forThisTest(Bot.join(server.url, table.keys.gm))).history();
    const events = log.flatMap((entry) => entry.events);
    expect(events.flatMap((event) => (event.type === 'ruled' ? [event.text] : []))).toEqual(acknowledged);
    expect([...(await gm.history()), ...gm.entries]).toEqual(log);
    expect(new Set(events.map((event) => event.type)).size).toBeGreaterThan(3);
  }
  for (const [what, count] of Object.entries(tally)) expect(count, what).toBeGreaterThan(0);
  console.log(`Seed ${SEED}, ${KILLS} kills:`, tally);
}
