import { RULESET_IDS, type RulesetId } from '../../../shared/engine/state.ts';
import { inBench, type Program, tempFolder } from '../child.ts';
import { Party } from '../longreach/party.ts';
import { type Board, encounterOf, Skirmish } from '../longreach/skirmish.ts';
import { NODE_FLAGS } from '../settings.ts';
import type { Contender, Shape, Table } from './contender.ts';

const tally = new Map<string, number>();

/** The built command, with no setting but a free port and a folder of its own. */
export const shipped = (...args: string[]): Program => ({
  args: [...NODE_FLAGS, inBench('../../bin/longreach.js'), ...args],
  env: { PORT: '0', DATA_DIR: tempFolder() },
});

/** The rulesets take turns, table by table. */
export async function openFight(url: string, { tokens, spectators }: Shape, index: number): Promise<Table & { party: Party }> {
  const party = await Party.gather(url, encounterOf(RULESET_IDS[index % RULESET_IDS.length] as RulesetId, tokens), spectators);
  const skirmish = new Skirmish(party.gm.schema as Board, tokens);
  await party.assign(skirmish.fighters.filter((one) => one.hero).map((one) => one.id));
  await party.gm.must({ type: 'startFight', targets: skirmish.fighters.map((one) => one.id) });
  await party.gm.catchUp();
  return {
    party,
    act(byAll) {
      const [intent, token] = skirmish.next();
      tally.set(intent.type, (tally.get(intent.type) ?? 0) + 1);
      return party.play(intent, token, byAll);
    },
    close: () => party.close(),
  };
}

export const longreach: Contender = {
  name: 'Longreach',
  program: shipped,
  open: openFight,
  takeTally() {
    const counts = [...tally].sort((first, second) => second[1] - first[1]);
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    tally.clear();
    return counts.map(([type, count]) => `${Math.round((100 * count) / total)}% ${type}`).join(', ');
  },
};
