export interface Reading<T> {
  faces: number[];
  outcome: T;
}

/** The only way that chance enters the rules. */
export interface Dice {
  roll(sides: number): number;
  /** Rolls several dice for a rule that cares only for their outcome, which lets exact odds merge equal ones. */
  read<T extends string | number | boolean>(count: number, sides: number, outcomeOf: (faces: number[]) => T): Reading<T>;
}

export function diceFrom(roll: (sides: number) => number): Dice {
  return {
    roll,
    read(count, sides, outcomeOf) {
      // Most readings are of one die, and pushing onto an empty list makes room for seventeen.
      const faces = count > 0 ? [roll(sides)] : [];
      while (faces.length < count) faces.push(roll(sides));
      return { faces, outcome: outcomeOf(faces) };
    },
  };
}

export const highest = (faces: number[]): number => faces.reduce((most, face) => Math.max(most, face), -Infinity);
export const lowest = (faces: number[]): number => faces.reduce((least, face) => Math.min(least, face), Infinity);
export const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
