import { describe, expect, test } from 'vitest';
import { type Entrant, trowFight } from '../testing/fight.ts';

const eskil = { name: 'Eskil', hd: 3, weapon: 'spear' };
const orc = { name: 'Orc', hd: 3, weapon: 'club' };
const imp = { name: 'Imp', hd: 3, weapon: 'club' };
const line = (party: Entrant[], foes: Entrant[] = [orc, imp]) => trowFight({ party, foes, first: 'foes' });

describe('striking first', () => {
  test.each(['club', 'spear', 'polearm'])('in both hands, a spear strikes before a %s, and spends the next turn', (weapon) => {
    const fight = line([eskil], [{ ...orc, weapon }]).attack('Orc', 'Eskil');
    expect(fight.asked()).toEqual(['Eskil: spear']);
    expect(fight.answer('take', { rolls: [3, 1] }).life()).toEqual({ Eskil: 3, Orc: 2 });
    expect(fight.turn()).toBe('round 2, foes');
  });

  test('dropping the attacker cancels the attack', () => {
    expect(
      line([eskil])
        .attack('Orc', 'Eskil')
        .answer('take', { rolls: [6] })
        .life(),
    ).toEqual({ Eskil: 3, Orc: 0, Imp: 3 });
  });

  test('there is one between two turns', () => {
    const fight = line([eskil])
      .attack('Orc', 'Eskil')
      .answer('take', { rolls: [1, 1] });
    expect(fight.attack('Imp', 'Eskil', { rolls: [3] }).life().Eskil).toBe(2);
  });

  test('a throw gives no opening', () => {
    expect(
      line([eskil], [{ ...orc, weapon: 'dagger' }])
        .attack('Orc', 'Eskil', { throw: true, rolls: [3] })
        .life().Eskil,
    ).toBe(2);
  });

  test('it comes after any readied shots', () => {
    const fight = line([eskil, { name: 'Tove', hd: 3, weapon: 'bow' }]).attack('Orc', 'Eskil');
    expect(fight.asked()).toEqual(['Tove: readied shot']);
    expect(fight.answer('decline').asked()).toEqual(['Eskil: spear']);
  });

  const shielded = { ...eskil, shield: true };
  const mate = { ...eskil, name: 'Mate' };
  const onGrid = (ally: object) =>
    line(
      [
        { ...shielded, at: [1, 1] },
        { ...mate, ...ally },
      ],
      [{ ...orc, at: [2, 1] }],
    );

  test.each([
    ['next to an ally with a spear', () => onGrid({ at: [0, 0] })],
    ['with such an ally anywhere in an abstract scene', () => line([shielded, mate])],
  ])('with a shield it strikes first %s', (_where, setUp) => {
    expect(setUp().attack('Orc', 'Eskil').asked()).toEqual(['Eskil: spear']);
  });

  test.each([
    ['alone', () => line([shielded])],
    ['two squares from the ally', () => onGrid({ at: [1, 3] })],
    ['next to an ally with a polearm', () => onGrid({ at: [0, 0], weapon: 'polearm' })],
    ['next to a fallen ally', () => onGrid({ at: [0, 0] }).edit('Mate', { down: true })],
  ])('with a shield it does not %s', (_where, setUp) => {
    expect(
      setUp()
        .attack('Orc', 'Eskil', { rolls: [1] })
        .asked(),
    ).toEqual([]);
  });
});

describe('a charge', () => {
  const charge = (rider: object, rolls: number[]) =>
    trowFight({ party: [{ ...eskil, mounted: true, at: [0, 0], ...rider }], foes: [{ ...orc, at: [3, 0] }] })
      .attack('Eskil', 'Orc', { rolls })
      .event('attacked').pool.length;

  test('is a mounted move of two squares or more, and gives a spear a die', () => {
    expect(charge({}, [1, 1])).toBe(2);
    expect(charge({ at: [1, 0] }, [1])).toBe(1);
    expect(charge({ mounted: false }, [1])).toBe(1);
    expect(charge({ weapon: 'long sword' }, [1])).toBe(1);
  });

  test('or a mounted approach, but not the next blow', () => {
    const fight = trowFight({ party: [{ ...eskil, mounted: true, shield: true }], foes: [orc] }).attack('Eskil', 'Orc', { rolls: [1, 1] });
    expect(fight.event('attacked').notes).toEqual(['+1 die charging']);
    expect(
      fight
        .pass('Orc')
        .attack('Eskil', 'Orc', { rolls: [1] })
        .event('attacked').pool,
    ).toHaveLength(1);
  });

  test('gives a die to the spear that is braced against it', () => {
    const fight = line([eskil], [{ ...orc, mounted: true }])
      .attack('Orc', 'Eskil')
      .answer('take', { rolls: [3, 3, 1] });
    expect(fight.event('attacked')).toMatchObject({ reaction: 'spear', damage: 2, notes: ['+1 die braced'] });
  });

  test('is not made by a rider who strikes first against someone on foot', () => {
    const fight = line([{ ...eskil, mounted: true }])
      .attack('Orc', 'Eskil')
      .answer('take', { rolls: [3, 1] });
    expect(fight.event('attacked').pool).toHaveLength(1);
  });
});

describe('a shorter weapon', () => {
  const hitBy = (attacker: object, rolls: number[], wielder = {}) =>
    line([{ ...eskil, reactions: 'never', ...wielder }], [{ ...orc, reactions: 'never', ...attacker }, imp]).attack('Orc', 'Eskil', {
      rolls,
    });

  test.each([
    [{ weapon: 'greatsword' }, true],
    [{ weapon: 'unarmed' }, true],
    [{ weapon: undefined, natural: {} }, true],
    [{ weapon: 'spear' }, false],
    [{ weapon: 'polearm' }, false],
    [{ weapon: 'bow' }, false],
  ])('a hit by %j bars the spear: %s', (attacker, barred) => {
    expect(hitBy(attacker, [3]).get('Eskil').barred).toBe(barred);
  });

  test('must deal damage, whatever the death save', () => {
    expect(hitBy({}, [2]).get('Eskil').barred).toBe(false);
    expect(hitBy({}, [3, 6], { shield: true }).get('Eskil').barred).toBe(false);
    expect(
      hitBy({}, [3], { hd: 1 })
        .answer('roll', { rolls: [6] })
        .get('Eskil').barred,
    ).toBe(true);
  });

  test("bars it for reactions too, until the wielder's next turn is over", () => {
    const fight = hitBy({}, [3])
      .edit('Eskil', { reactions: 'ask' })
      .attack('Imp', 'Eskil', { rolls: [1] });
    expect(() => fight.attack('Eskil', 'Orc')).toThrow('got inside');
    expect(fight.pass('Eskil').attack('Orc', 'Eskil').asked()).toEqual(['Eskil: spear']);
  });

  test('even a turn that a reaction has spent', () => {
    const fight = line([eskil], [orc])
      .attack('Orc', 'Eskil')
      .answer('take', { rolls: [1, 3] });
    expect(fight.turn()).toBe('round 2, foes');
    expect(fight.attack('Orc', 'Eskil').asked()).toEqual(['Eskil: spear']);
  });

  test('does not bar another weapon', () => {
    const fight = hitBy({}, [3], { items: ['dagger'] })
      .pass('Imp')
      .send({ type: 'wield', actor: 'Eskil', weapon: 'dagger' });
    expect(fight.attack('Eskil', 'Orc', { rolls: [3] }).life().Orc).toBe(2);
  });
});
