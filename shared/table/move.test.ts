import { describe, expect, test } from 'vitest';
import { type Entrant, minimalFight, minimalTable } from '../testing/fight.ts';
import { reachableSquares } from './moves.ts';

const odo = { name: 'Odo', hp: 5, weapon: 'club', at: [0, 0] };
const orc = { name: 'Orc', hp: 5, weapon: 'club', at: [15, 9] };
const field = (party: Entrant[] = [odo], foes: Entrant[] = [orc]) => minimalFight({ party, foes });
const wall = (name: string, x: number) => [0, 1, 2, 3].map((y) => ({ name: `${name} ${y + 1}`, hp: 5, at: [x, y] }));

describe('in a fight', () => {
  test.each([4, 6, 8])('a d%i moves that many squares a round, and a diagonal step costs 1', (speed) => {
    const fight = field([{ ...odo, speed }]);
    expect(() => fight.move('Odo', [speed + 1, 0])).toThrow(`only ${speed} more squares`);
    expect(reachableSquares(fight.state, fight.get('Odo'))).toHaveLength((speed + 1) ** 2 - 1);
    expect(fight.move('Odo', [speed, speed]).at('Odo')).toEqual([speed, speed]);
  });

  test('the allowance is for the round, however it is split between moves and turns', () => {
    const fight = field([{ ...odo, attacks: 2 }])
      .move('Odo', [2, 0])
      .move('Odo', [4, 0])
      .pass('Odo', 'Orc');
    expect(() => fight.move('Odo', [7, 0])).toThrow('only 2 more squares');
    expect(() => fight.move('Odo', [6, 0]).move('Odo', [7, 0])).toThrow('no movement left');
    expect(fight.pass('Odo').move('Odo', [12, 0]).at('Odo')).toEqual([12, 0]);
  });

  test('one moves only on a turn of its own', () => {
    expect(() => field().move('Orc', [14, 9])).toThrow("It is the party's turn.");
  });

  test('allies can be passed through, but no move ends on them', () => {
    const fight = minimalFight({ party: [odo, ...wall('Ally', 1)], foes: [{ ...orc, at: [9, 0] }], height: 4 });
    expect(() => fight.move('Odo', [1, 0])).toThrow('Someone is standing there.');
    expect(fight.move('Odo', [2, 0]).get('Odo').moved).toBe(2);
  });

  test('standing enemies block the way, and fallen ones do not', () => {
    const fight = minimalFight({ party: [odo], foes: wall('Orc', 1), height: 4 });
    expect(() => fight.move('Odo', [2, 0])).toThrow('can move only');
    expect(fight.harm('Orc 4', 5).move('Odo', [2, 2]).event('moved').path).toContainEqual({ x: 1, y: 3 });
    expect(fight.move('Odo', [1, 3]).at('Odo')).toEqual([1, 3]);
  });

  test('a big creature needs room for all of its squares', () => {
    const giant = { ...odo, size: 2 };
    const fight = minimalFight({ party: [giant], foes: wall('Orc', 3), height: 4, width: 8 }).harm('Orc 2', 5);
    expect(() => fight.move('Odo', [0, 3])).toThrow('off the board');
    expect(() => fight.move('Odo', [2, 0])).toThrow('Someone is standing there.');
    expect(() => fight.move('Odo', [4, 1])).toThrow('can move only');
    expect(fight.harm('Orc 3', 5).move('Odo', [4, 1]).at('Odo')).toEqual([4, 1]);
  });
});

test('outside a fight players move their own tokens freely', () => {
  const ann = minimalTable({ party: [odo], foes: [orc] }).player('Ann', 'Odo');
  expect(ann.move('Odo', [19, 13]).move('Odo', [0, 1]).at('Odo')).toEqual([0, 1]);
  expect(() => ann.move('Odo', [20, 0])).toThrow('off the board');
});

test('in an abstract scene tokens are placed freely, on any turn', () => {
  const fight = minimalFight({ party: [odo], foes: [orc], scene: 'abstract', first: 'foes' }).move('Odo', [19, 13]);
  expect([fight.at('Odo'), fight.turn()]).toEqual([[19, 13], 'round 1, foes']);
});
