import type { Dice, Reading } from './dice.ts';

interface Branch {
  faces: number[];
  chance: number;
}

interface Fork {
  branches: Branch[];
  taken: number;
}

function everyRoll(count: number, sides: number): number[][] {
  if (count === 0) return [[]];
  return everyRoll(count - 1, sides).flatMap((faces) => Array.from({ length: sides }, (_, index) => [...faces, index + 1]));
}

/** One branch for each distinct outcome, with the first faces that give it. */
function branchesOf(count: number, sides: number, outcomeOf: (faces: number[]) => unknown): Branch[] {
  const branches = new Map<unknown, Branch>();
  const rolls = everyRoll(count, sides);
  for (const faces of rolls) {
    const outcome = outcomeOf(faces);
    const branch = branches.get(outcome) ?? { faces, chance: 0 };
    branch.chance += 1 / rolls.length;
    branches.set(outcome, branch);
  }
  return [...branches.values()];
}

/** The chance of each result of `run`, found by running it once for every way that its dice can fall. */
export function exactOdds<T>(run: (dice: Dice) => T): Map<T, number> {
  const odds = new Map<T, number>();
  const forks: Fork[] = [];
  let depth = 0;
  let chance = 1;

  function read<R>(count: number, sides: number, outcomeOf: (faces: number[]) => R): Reading<R> {
    const fork = forks[depth] ?? { branches: branchesOf(count, sides, outcomeOf), taken: 0 };
    forks[depth++] = fork;
    const branch = fork.branches[fork.taken] as Branch;
    chance *= branch.chance;
    return { faces: branch.faces, outcome: outcomeOf(branch.faces) };
  }
  const dice: Dice = { read, roll: (sides) => read(1, sides, (faces) => faces[0] as number).outcome };

  do {
    depth = 0;
    chance = 1;
    const result = run(dice);
    odds.set(result, (odds.get(result) ?? 0) + chance);
    for (let last = forks.at(-1); last && ++last.taken === last.branches.length; last = forks.at(-1)) forks.pop();
  } while (forks.length > 0);
  return odds;
}
