import { expect, test } from 'vitest';
import { entryFor } from '../table/history.ts';
import { throughJson } from '../testing/keeper.ts';
import { randomGames, TABLES } from '../testing/random-game.ts';
import { packEntry, unpackEntry } from './entry-packing.ts';

test.each(TABLES)('every entry of random play unpacks to itself: %s, %s', async (ruleset, ground) => {
  let [plain, packed] = [0, 0];
  for (const { outcome, after, where } of (await randomGames(ruleset, ground)).flatMap((game) => game.steps)) {
    const entry = 'refused' in outcome ? undefined : entryFor(outcome, 'gm');
    if (!entry) continue;
    const lookup = (id: string) => after.combatants[id];
    const sent = throughJson(packEntry(entry, lookup));
    expect(unpackEntry(sent, lookup), where).toEqual(entry);
    plain += JSON.stringify(entry).length;
    packed += JSON.stringify(sent).length;
  }
  expect(packed).toBeLessThan(plain * 0.9);
});
