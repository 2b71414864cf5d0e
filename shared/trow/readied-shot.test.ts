import { describe, expect, test } from 'vitest';
import { type Entrant, trowFight } from '../testing/fight.ts';

const tove = { name: 'Tove', hd: 3, weapon: 'bow', at: [0, 0] };
const warg = { name: 'Warg', hd: 2, natural: {}, at: [6, 0] };
const imp = { name: 'Imp', hd: 2, at: [9, 9] };
const watch = (party: Entrant[] = [tove], foes: Entrant[] = [warg, imp]) => trowFight({ party, foes, first: 'foes' });

describe('on a grid', () => {
  test.each(['bow', 'crossbow', 'sling'])('a %s interrupts a move at the first square that comes nearer', (weapon) => {
    const fight = watch([{ ...tove, weapon }]).move('Warg', [2, 0]);
    expect([fight.asked(), fight.at('Warg')]).toEqual([['Tove: readied shot'], [5, 0]]);
  });

  test.each([{ weapon: 'dagger' }, { weapon: 'bolas' }, { weapon: 'club', items: ['bow'] }])('%j is not a readied bow', (arms) => {
    expect(
      watch([{ ...tove, ...arms }])
        .move('Warg', [2, 0])
        .asked(),
    ).toEqual([]);
  });

  test('the offer comes once a move, and again with the next move', () => {
    const fight = watch().move('Warg', [3, 0]).answer('decline');
    expect([fight.asked(), fight.at('Warg')]).toEqual([[], [3, 0]]);
    expect(fight.move('Warg', [2, 0]).asked()).toEqual(['Tove: readied shot']);
  });

  test('moving away or across provokes nothing', () => {
    expect(watch().move('Warg', [6, 3]).move('Warg', [8, 3]).asked()).toEqual([]);
  });

  test("it is the mover's nearest enemy that counts, not the archer", () => {
    const party = [tove, { name: 'Ulf', hd: 3, at: [10, 0] }];
    expect(watch(party).move('Warg', [7, 0]).asked()).toEqual(['Tove: readied shot']);
    expect(watch(party).move('Warg', [5, 0]).asked()).toEqual([]);
  });

  test('an archer with an enemy adjacent is not readied', () => {
    expect(
      watch([tove], [warg, { ...imp, at: [1, 1] }])
        .move('Warg', [2, 0])
        .asked(),
    ).toEqual([]);
  });

  test('the mover goes on to attack if it survives', () => {
    const fight = watch()
      .attack('Warg', 'Tove')
      .answer('take', { rolls: [3, 3] });
    expect([fight.at('Warg'), fight.life()]).toEqual([[1, 0], { Tove: 2, Warg: 1, Imp: 2 }]);
  });

  test('the move stops there if the mover falls', () => {
    const fight = watch()
      .attack('Warg', 'Tove')
      .answer('take', { rolls: [6] });
    expect([fight.at('Warg'), fight.life(), fight.turn()]).toEqual([[5, 0], { Tove: 3, Warg: 0, Imp: 2 }, 'round 1, foes']);
  });

  test('so does an attack that the GM forced out of turn', () => {
    const fight = watch()
      .pass('Warg')
      .attack('Warg', 'Tove', { force: true })
      .answer('take', { rolls: [6] });
    expect(fight.life()).toEqual({ Tove: 3, Warg: 0, Imp: 2 });
  });

  test('several archers are asked in list order, until the mover falls', () => {
    const fight = watch([tove, { ...tove, name: 'Nix', at: [0, 1] }, { ...tove, name: 'Ketil', at: [0, 2] }]).move('Warg', [2, 0]);
    expect(fight.asked()).toEqual(['Tove: readied shot']);
    expect(fight.answer('take', { rolls: [1] }).asked()).toEqual(['Nix: readied shot']);
    expect(fight.answer('take', { rolls: [6] }).asked()).toEqual([]);
    expect(fight.get('Ketil').reacted).toBe(false);
  });

  test('a death save on the way holds the move, which goes on after a 6', () => {
    const fight = trowFight({ party: [{ name: 'Ulf', hd: 1, at: [6, 0] }], foes: [{ ...tove, reactions: 'always' }] });
    expect(fight.move('Ulf', [3, 0], { rolls: [4] }).asked()).toEqual(['Ulf: deathSave']);
    expect(fight.answer('roll', { rolls: [6] }).at('Ulf')).toEqual([3, 0]);
  });

  test('there is none outside a fight', () => {
    expect(watch().send({ type: 'endFight' }).move('Warg', [2, 0]).asked()).toEqual([]);
  });
});

describe('its cost', () => {
  const party = [tove, { name: 'Ulf', hd: 3, at: [0, 5] }];

  test("is the archer's next turn, so there is one between two turns", () => {
    const fight = watch(party)
      .move('Warg', [5, 0])
      .answer('take', { rolls: [1] });
    expect(fight.move('Warg', [4, 0]).asked()).toEqual([]);
    expect(() => fight.pass('Warg', 'Imp', 'Tove')).toThrow('Tove has no turn left');
    expect(fight.pass('Ulf').move('Warg', [3, 0]).asked()).toEqual(['Tove: readied shot']);
  });

  test('falls in the next round for one who has already acted in this', () => {
    const fight = trowFight({ party, foes: [warg] })
      .pass('Tove', 'Ulf')
      .move('Warg', [5, 0])
      .answer('take', { rolls: [1] })
      .pass('Warg');
    expect([fight.turn(), fight.get('Tove').turnsLeft]).toEqual(['round 2, party', 0]);
  });

  test('falls on the first turn that a newcomer gets', () => {
    const fight = watch([{ name: 'Ulf', hd: 3, at: [0, 5] }], [warg]).add('party', tove);
    fight
      .move('Warg', [5, 0])
      .answer('take', { rolls: [1] })
      .pass('Warg', 'Ulf', 'Warg');
    expect([fight.turn(), fight.get('Tove').turnsLeft]).toEqual(['round 2, party', 0]);
  });
});

describe('in an abstract scene', () => {
  const abstract = () => trowFight({ party: [tove, { name: 'Ulf', hd: 3 }], foes: [warg, imp], first: 'foes', scene: 'abstract' });

  test('an approach provokes it, and engages only afterwards, so its target may shoot', () => {
    const fight = abstract().attack('Warg', 'Tove');
    expect([fight.asked(), fight.get('Tove').engaged]).toEqual([['Tove: readied shot'], []]);
    expect(fight.answer('take', { rolls: [1, 1] }).get('Tove').engaged).toEqual([fight.get('Warg').id]);
  });

  test('an engaged archer is not readied', () => {
    const fight = abstract()
      .attack('Warg', 'Tove')
      .answer('decline', { rolls: [1] });
    expect(fight.attack('Imp', 'Ulf', { rolls: [1] }).asked()).toEqual([]);
  });

  test('an attack on someone already engaged is no approach', () => {
    const fight = abstract()
      .attack('Warg', 'Ulf')
      .answer('decline', { rolls: [1] })
      .pass('Imp', 'Tove', 'Ulf');
    expect(fight.attack('Warg', 'Ulf', { rolls: [1] }).asked()).toEqual([]);
  });

  test('a shot provokes none', () => {
    expect(
      abstract()
        .edit('Imp', { weapon: 'bow' })
        .attack('Imp', 'Tove', { rolls: [1] })
        .asked(),
    ).toEqual([]);
  });
});

describe('a crossbow', () => {
  const nix = { ...tove, name: 'Nix', weapon: 'crossbow' };
  const fired = () => trowFight({ party: [nix, { name: 'Ulf', hd: 3, at: [0, 5] }], foes: [warg] }).attack('Nix', 'Warg', { rolls: [1] });

  test('is emptied by a shot, and is then not readied', () => {
    const fight = fired().pass('Ulf');
    expect(fight.move('Warg', [4, 0]).asked()).toEqual([]);
    expect(() => fight.pass('Warg').attack('Nix', 'Warg')).toThrow('empty');
  });

  test('takes a turn to reload, even with an enemy adjacent', () => {
    const fight = fired()
      .pass('Ulf')
      .attack('Warg', 'Nix', { rolls: [1] })
      .act('reload', 'Nix');
    expect(fight.get('Nix')).toMatchObject({ unloaded: false, turnsLeft: 0 });
  });

  test('is not reloaded in the turn that its reaction spent', () => {
    const fight = watch([nix, { name: 'Ulf', hd: 3, at: [0, 5] }], [warg])
      .move('Warg', [5, 0])
      .answer('take', { rolls: [1] })
      .pass('Warg');
    expect(() => fight.act('reload', 'Nix')).toThrow('no turn left');
    expect(fight.pass('Ulf').get('Nix').unloaded).toBe(true);
  });

  test('starts the next fight loaded, even for one who joins it late', () => {
    const start = { type: 'startFight', partyMaySurprise: false, foesMaySurprise: false } as const;
    expect(fired().send({ type: 'endFight' }).send(start).get('Nix').unloaded).toBe(false);
    const late = fired()
      .send({ type: 'endFight' })
      .send({ ...start, targets: ['Ulf', 'Warg'] });
    expect(late.edit('Nix', { fighting: true }).get('Nix').unloaded).toBe(false);
  });
});
