import { describe, expect, test } from 'vitest';
import { type FightSetup, minimalFight, minimalTable, type TestTable, trowFight } from '../testing/fight.ts';

describe.each([
  ['Minimal', minimalFight as (setup: FightSetup) => TestTable, { hp: 3 }, ['Odo', 'Orc', 'Wren', 'Imp']],
  ['Trow', trowFight as (setup: FightSetup) => TestTable, { hd: 3 }, ['Odo', 'Wren', 'Orc', 'Imp']],
])('%s', (_name, start, life, round) => {
  const member = (name: string) => ({ name, ...life, npc: true });
  const skirmish = () => start({ party: [member('Odo'), member('Wren')], foes: [member('Orc'), member('Imp')] });

  test('a turn can be spent on something else, in words', () => {
    const fight = skirmish().send({ type: 'improvise', actor: 'Odo', text: 'Kicks the brazier over' });
    expect(fight.event('improvised', 'table').text).toBe('Kicks the brazier over');
    expect(fight.get('Odo').turnsLeft).toBe(0);
  });

  test('someone who joins acts from the next round', () => {
    const fight = skirmish().add('party', member('Pell'));
    expect(() => fight.pass('Pell')).toThrow('no turn left');
    expect(fight.pass(...round).turn()).toBe('round 2, party');
    expect(fight.pass('Pell').told()).toEqual(['passed']);
  });

  test.each([
    ['removing', (fight: TestTable, name: string) => fight.remove(name)],
    ['dropping', (fight: TestTable, name: string) => fight.harm(name, 9)],
    ['excusing', (fight: TestTable, name: string) => fight.edit(name, { fighting: false })],
  ])("%s anyone at any point never stalls the order or skips another's turn", (_how, takeOut) => {
    for (const leaver of round) {
      for (let taken = 0; taken < round.length; taken++) {
        const fight = takeOut(skirmish().pass(...round.slice(0, taken)), leaver);
        const acted = round.slice(0, taken);
        while (fight.state.fight.round === 1) {
          const next = fight.everyone.find((one) => one.side === fight.state.fight.side && one.turnsLeft > 0)?.name as string;
          fight.pass(next);
          acted.push(next);
        }
        const others = (names: string[]) => names.filter((name) => name !== leaver).sort();
        expect([others(acted), fight.turn()]).toEqual([others(round), 'round 2, party']);
      }
    }
  });

  test('a fight ends when a side has nobody standing', () => {
    const fight = skirmish().harm(['Orc', 'Imp'], 9);
    expect([fight.turn(), fight.event('fightEnded').winner]).toEqual(['no fight', 'party']);
    expect(fight.everyone.filter((one) => one.fighting || one.turnsLeft > 0)).toEqual([]);
    expect(skirmish().remove('Odo', 'Wren').event('fightEnded').winner).toBe('foes');
  });

  test('it has no winner if all fall at once, or the GM ends it', () => {
    expect(skirmish().harm(round, 9).event('fightEnded')).toEqual({ type: 'fightEnded' });
    expect(skirmish().send({ type: 'endFight' }).event('fightEnded')).toEqual({ type: 'fightEnded' });
  });

  test('the GM may put an NPC on either side, even in mid-fight', () => {
    const fight = skirmish().edit('Imp', { side: 'party' });
    expect(fight.attack('Imp', 'Orc', { rolls: [3] }).life().Orc).toBeLessThan(3);
  });
});

describe('losing the one who holds the turn', () => {
  const skirmish = () =>
    minimalFight({
      party: [
        { name: 'Odo', hp: 3, at: [0, 0] },
        { name: 'Wren', hp: 3 },
      ],
      foes: [{ name: 'Orc', hp: 3 }],
    });

  test('leaves the pick with its side if it had not begun', () => {
    expect(skirmish().act('claim', 'Odo').remove('Odo').pass('Wren').turn()).toBe('round 1, foes');
  });

  test('passes the pick if it had', () => {
    expect(skirmish().move('Odo', [1, 0]).harm('Odo', 3).pass('Orc').turn()).toBe('round 1, party');
  });
});

test('a fight needs someone standing on each side, and there is one at a time', () => {
  const table = minimalTable({ party: [{ name: 'Odo', hp: 3 }] });
  expect(() => table.send({ type: 'startFight' })).toThrow('no standing foe');
  expect(() => table.send({ type: 'endFight' })).toThrow('no fight');
  table.add('foes', { name: 'Orc', hp: 3 }).send({ type: 'startFight' }, { rolls: [2] });
  expect(() => table.send({ type: 'startFight' })).toThrow('already on');
});
