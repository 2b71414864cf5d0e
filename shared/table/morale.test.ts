import { describe, expect, test } from 'vitest';
import { type FightSetup, minimalFight, type TestTable, trowFight } from '../testing/fight.ts';

const disposition = { low: 'Starving', middling: 'Wary', high: 'Idle' };
const WARGS = ['Warg 1', 'Warg 2', 'Warg 3', 'Warg 4', 'Warg 5'];

describe.each([
  ['Minimal', minimalFight as (setup: FightSetup) => TestTable, { hp: 2 }],
  ['Trow', trowFight as (setup: FightSetup) => TestTable, { hd: 2 }],
])('%s', (_name, start, life) => {
  const pack = (moraleByTheBook = false) =>
    start({
      party: [{ name: 'Odo', ...life }],
      foes: [
        { name: 'Warg', count: 5, ...life, morale: 8, disposition },
        { name: 'Imp', ...life, morale: 6 },
      ],
      settings: { moraleByTheBook },
    });

  test.each([
    [[1, 1], 'low'],
    [[2, 3], 'low'],
    [[3, 3], 'middling'],
    [[4, 4], 'middling'],
    [[4, 5], 'high'],
    [[6, 6], 'high'],
  ] as const)("a disposition roll of %j is %s, in the monster's own words, for the GM alone", (rolls, band) => {
    const fight = pack();
    const before = fight.view();
    fight.send({ type: 'rollDisposition', targets: WARGS }, { rolls: [...rolls] });
    expect(fight.event('dispositionRolled')).toMatchObject({ band, moods: [{ name: 'Warg', words: disposition[band] }] });
    expect([fight.get('Warg 5').disposition, fight.told('table'), fight.view()]).toEqual([band, [], before]);
  });

  test('morale is a fresh disposition roll, as secret', () => {
    const fight = pack().send({ type: 'testMorale', targets: WARGS }, { rolls: [1, 2] });
    expect(fight.event('dispositionRolled')).toMatchObject({ band: 'low', morale: true });
    expect(fight.told('table')).toEqual([]);
  });

  test.each([
    [[3, 3], []],
    [[3, 4], ['Imp']],
    [[4, 4], ['Imp']],
    [
      [4, 5],
      ['Warg 1', 'Imp'],
    ],
  ])('by the book, %j against scores of 8 and 6 breaks %j', (rolls, broken) => {
    const fight = pack(true).send({ type: 'testMorale', targets: ['Warg 1', 'Imp'] }, { rolls });
    expect(fight.event('moraleTested').runners).toEqual(broken.map((name) => fight.get(name).id));
    expect(fight.told('table')).toEqual([]);
  });

  test("the GM alone is reminded, at the foes' first loss and when half are down", () => {
    const fight = pack();
    const reminded = WARGS.map((name) => fight.harm(name, 2).told().includes('moraleDue'));
    expect(reminded).toEqual([true, false, true, false, false]);
    expect(JSON.stringify(fight.keeper.log('table'))).not.toContain('morale');
    expect([fight.state.fight.moraleDue, fight.view().fight.moraleDue]).toEqual([true, false]);
  });

  test('the reminder blocks nothing, and goes when morale is tested or waived', () => {
    const due = () => pack().harm('Imp', 2);
    expect(due().pass('Odo').turn()).toBe('round 1, foes');
    expect(due().send({ type: 'waiveMorale' }).state.fight.moraleDue).toBe(false);
    expect(due().send({ type: 'testMorale', targets: WARGS }, { rolls: [3, 3] }).state.fight.moraleDue).toBe(false);
  });
});
