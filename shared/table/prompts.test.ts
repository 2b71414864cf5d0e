import { describe, expect, test } from 'vitest';
import { minimalFight, trowFight } from '../testing/fight.ts';
import { throughJson } from '../testing/keeper.ts';

const ambush = (reactions = 'ask') =>
  minimalFight({
    party: [
      { name: 'Odo', hp: 5, weapon: 'spear', reactions },
      { name: 'Wren', hp: 5 },
    ],
    foes: [
      { name: 'Orc', hp: 5, weapon: 'club' },
      { name: 'Imp', hp: 5 },
    ],
    first: 'foes',
  });
const asking = () => ambush().attack('Orc', 'Odo');

describe('habits', () => {
  test('"always" takes the reaction without asking, and "never" passes it by', () => {
    expect(
      ambush('always')
        .attack('Orc', 'Odo', { rolls: [3, 1] })
        .life(),
    ).toMatchObject({ Odo: 4, Orc: 2 });
    expect(
      ambush('never')
        .attack('Orc', 'Odo', { rolls: [1] })
        .life(),
    ).toMatchObject({ Odo: 4, Orc: 5 });
  });

  test('a player sets them for their own characters only', () => {
    const ann = ambush().player('Ann', 'Odo');
    expect(ann.send({ type: 'setReactions', target: 'Odo', habit: 'never' }).get('Odo').reactions).toBe('never');
    expect(() => ann.send({ type: 'setReactions', target: 'Wren', habit: 'never' })).toThrow('not yours');
  });
});

describe('an open prompt', () => {
  test('holds up the fight', () => {
    expect(() => asking().pass('Imp')).toThrow('Waiting for Odo.');
    expect(() => asking().send({ type: 'drop', actor: 'Odo', item: 'spear', from: 'hand' })).toThrow('Waiting for Odo.');
  });

  test('is for its owner or the GM to answer, with one of its choices', () => {
    const fight = asking();
    expect(() => fight.player('Bo', 'Wren').answer('take')).toThrow('not yours');
    expect(() => fight.answer('flee')).toThrow('The choices are: take, decline.');
    expect(
      fight
        .player('Ann', 'Odo')
        .answer('take', { rolls: [5] })
        .life().Orc,
    ).toBe(0);
  });

  test('resolves once when two answer it', () => {
    const fight = asking();
    const ann = fight.player('Ann', 'Odo');
    const answer = { type: 'answer', prompt: fight.prompt().id, choice: 'take' } as const;
    fight.send(answer, { rolls: [1, 1] });
    expect(() => ann.send(answer)).toThrow('already been answered');
    expect(() => fight.send({ type: 'answerAll', prompts: [answer.prompt] })).toThrow('already been answered');
    expect(fight.life()).toMatchObject({ Odo: 4, Orc: 4 });
  });

  test('survives a restart', () => {
    const fight = asking();
    fight.keeper.state = throughJson(fight.keeper.folded());
    expect(fight.answer('take', { rolls: [2, 1] }).life()).toMatchObject({ Odo: 4, Orc: 3 });
  });
});

describe('it lapses, and the order goes on,', () => {
  type Fight = ReturnType<typeof asking>;
  test.each([
    ['the attacker is removed', (fight: Fight) => fight.remove('Orc')],
    ['the attacker falls', (fight: Fight) => fight.harm('Orc', 5)],
    ['the one asked is removed', (fight: Fight) => fight.remove('Odo')],
    ['the one asked falls', (fight: Fight) => fight.harm('Odo', 5, { rolls: [1] })],
    ['the one asked loses the spear', (fight: Fight) => fight.edit('Odo', { weapon: '' }, { rolls: [1] })],
    ['the one asked changes sides', (fight: Fight) => fight.edit('Odo', { side: 'foes' }, { rolls: [1] })],
    ['the attacker is hidden', (fight: Fight) => fight.edit('Orc', { hidden: true }, { rolls: [1] })],
  ])('when %s', (_when, interfere) => {
    const fight = interfere(asking());
    expect([fight.asked(), fight.turn()]).toEqual([[], 'round 1, party']);
    expect([fight.get('Wren').turnsLeft, fight.get('Imp').turnsLeft]).toEqual([1, 1]);
  });

  test('when an archer is removed, to the next archer and then along the path', () => {
    const party = [{ name: 'Archer', count: 2, hd: 1, weapon: 'bow', at: [0, 0] }];
    const fight = trowFight({ party, foes: [{ name: 'Warg', hd: 2, at: [8, 0] }], first: 'foes' }).move('Warg', [4, 0]);
    expect(fight.remove('Archer 1').asked()).toEqual(['Archer 2: readied shot']);
    expect(fight.answer('decline').at('Warg')).toEqual([4, 0]);
  });
});

test('a newcomer changes nothing of an open prompt', () => {
  const fight = asking().add('foes', { name: 'Troll', hp: 9 });
  expect(fight.answer('decline', { rolls: [2] }).turn()).toBe('round 1, party');
});

test('ending the fight drops the prompt and the attack', () => {
  const fight = asking().send({ type: 'endFight' });
  expect([fight.asked(), fight.life().Odo]).toEqual([[], 5]);
});
