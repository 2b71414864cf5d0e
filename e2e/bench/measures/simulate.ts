import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULESET_IDS, type RulesetId } from '../../../shared/engine/state.ts';
import { Child, type Program, tempFolder } from '../child.ts';
import { shipped } from '../contenders/longreach.ts';
import { peerProgram } from '../contenders/peers.ts';
import { repeat, show } from '../figures.ts';
import { EFFORT, options } from '../settings.ts';
import type { Measure } from './measure.ts';

function fiveAgainstEight(ruleset: RulesetId): object {
  const life = (hp: number, hd: number): object => (ruleset === 'trow' ? { hd } : { hp });
  return {
    ruleset,
    party: [
      { name: 'Knight', count: 2, weapon: 'sword', armor: 'heavy', shield: true, ...life(8, 6) },
      { name: 'Lancer', count: 2, weapon: 'spear', armor: 'light', ...life(6, 5) },
      { name: 'Archer', weapon: 'bow', ...life(5, 4) },
    ],
    foes: [
      { name: 'Raider', count: 4, weapon: 'sword', armor: 'light', ...life(5, 3) },
      { name: 'Guard', count: 2, weapon: 'spear', ...life(5, 3) },
      { name: 'Poacher', count: 2, weapon: 'bow', ...life(4, 2) },
    ],
  };
}

async function costOf(program: Program): Promise<{ cpu: number; actions: number }> {
  const { cpu, output } = await new Child(program).finished();
  return { cpu, actions: JSON.parse(output).actions };
}

/** A long run less a short one, which takes out starting and warming up. */
const cpuPerAction = (program: (fights: number) => Program, fights: number): Promise<number[]> =>
  repeat(EFFORT.simulations, async () => {
    const [short, long] = [await costOf(program(fights / 5)), await costOf(program(fights))];
    return (long.cpu - short.cpu) / (long.actions - short.actions);
  });

export const simulate: Measure = async () => {
  console.log('\nSimulator CPU for each action, 5 against 8');
  let ours = 0;
  for (const ruleset of RULESET_IDS) {
    const file = join(tempFolder(), 'encounter.json');
    writeFileSync(file, JSON.stringify(fiveAgainstEight(ruleset)));
    const rounds = await cpuPerAction((fights) => shipped('simulate', file, '--json', '--seed', '1', '--fights', `${fights}`), 10_000);
    ours += show(`Longreach, ${ruleset}`, rounds, 'µs') / RULESET_IDS.length;
  }
  if (options.ours) return {};
  const peer = await cpuPerAction((fights) => peerProgram('boardgame-headless.js', `${fights}`), 400);
  return { simulate: show('boardgame.io, headless', peer, 'µs') / ours };
};
