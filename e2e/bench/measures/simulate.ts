import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULESET_IDS, type RulesetId } from '../../../shared/engine/state.ts';
import { Child, type Program, tempFolder } from '../child.ts';
import { shipped } from '../contenders/longreach.ts';
import { peerProgram } from '../contenders/peers.ts';
import { show } from '../figures.ts';
import { inTurns } from '../load.ts';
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

interface Simulator {
  name: string;
  program(fights: number): Program;
  fights: number;
}

/** A long run less a short one, which takes out starting and warming up. */
async function cpuPerAction({ program, fights }: Simulator): Promise<number> {
  const [short, long] = [await costOf(program(fights / 5)), await costOf(program(fights))];
  return (long.cpu - short.cpu) / (long.actions - short.actions);
}

function ours(ruleset: RulesetId): Simulator {
  const file = join(tempFolder(), 'encounter.json');
  writeFileSync(file, JSON.stringify(fiveAgainstEight(ruleset)));
  const program = (fights: number): Program => shipped('simulate', file, '--json', '--seed', '1', '--fights', `${fights}`);
  return { name: `Longreach, ${ruleset}`, program, fights: 10_000 };
}

const PEER: Simulator = {
  name: 'boardgame.io, headless',
  program: (fights) => peerProgram('boardgame-headless.js', `${fights}`),
  fights: 400,
};

export const simulate: Measure = async () => {
  console.log('\nSimulator CPU for each action, 5 against 8');
  const simulators = [...RULESET_IDS.map(ours), ...(options.ours ? [] : [PEER])];
  const everyRound = await inTurns(simulators, cpuPerAction, EFFORT.simulations);
  const [minimal = NaN, trow = NaN, peer] = simulators.map(({ name }, index) => show(name, everyRound[index] as number[], 'µs'));
  return { simulate: peer && peer / ((minimal + trow) / 2) };
};
