import { describe, expect, test } from 'vitest';
import { minimalFight, minimalTable, trowTable } from '../testing/fight.ts';
import { refusalOf } from './check.ts';
import { actionsAt, type Intent } from './intents.ts';
import { turnOf } from './turns.ts';

const skirmish = () =>
  minimalFight({
    party: [
      { name: 'Odo', hp: 5, attacks: 2 },
      { name: 'Wren', hp: 5 },
    ],
    foes: [{ name: 'Orc', hp: 5 }],
  });

describe('a player', () => {
  test.each(['Wren', 'Orc'])('cannot act for %s', (name) => {
    expect(() => skirmish().player('Ann', 'Odo').pass(name)).toThrow(`${name} is not yours to play.`);
  });

  test('cannot force anything', () => {
    const ann = skirmish().player('Ann', 'Odo').pass('Odo');
    expect(() => ann.act('pass', 'Odo', { force: true })).toThrow("It is the foes' turn.");
  });

  test.each([minimalTable, trowTable])('has only these commands', (open) => {
    const { state } = open({});
    const commands = [...actionsAt(state)].filter(([, action]) => action.kind === 'command').map(([type]) => type);
    const theirs = commands.filter(
      (type) => refusalOf(state, { role: 'player', seat: 'Ann' }, { type })?.refused !== 'Only the GM can do that.',
    );
    expect(theirs).toEqual(['answer', 'setReactions', 'sit', 'assign', 'createCharacter', 'revise', 'say', 'roll', 'draw', 'wipe']);
  });
});

test('a spectator can change nothing', () => {
  const fight = skirmish();
  for (const type of actionsAt(fight.state).keys()) {
    const intent = type === 'say' ? { type, text: 'Hello' } : { type };
    expect(() => fight.spectator().send(intent as Intent)).toThrow('only watch');
  }
});

test("one ruleset's actions are not found at the other's table", () => {
  expect(() => skirmish().act('reload', 'Odo')).toThrow('no such action');
});

test('only the GM is told that a refusal can be forced', () => {
  const fight = skirmish();
  fight.player('Ann', 'Odo').pass('Odo');
  const pass = { type: 'pass', actor: fight.get('Odo').id };
  expect(refusalOf(fight.state, { role: 'gm' }, pass)?.forceable).toBe(true);
  expect(refusalOf(fight.state, { role: 'player', seat: 'Ann' }, pass)?.forceable).toBe(false);
});

describe('a late click', () => {
  test('does not land on the next turn in the round, or in the next round', () => {
    const fight = skirmish().pass('Wren', 'Orc');
    const first = turnOf(fight.state, fight.get('Odo'));
    fight.act('pass', 'Odo', { turn: first });
    expect(() => fight.act('pass', 'Odo', { turn: first })).toThrow('That turn has gone by.');
    expect(fight.pass('Odo').get('Odo').turnsLeft).toBe(2);
    expect(() => fight.act('pass', 'Odo', { turn: first })).toThrow('That turn has gone by.');
  });

  test('from before the fight does not land in it', () => {
    expect(() => skirmish().send({ type: 'improvise', actor: 'Odo', text: 'Knocks' }, { turn: '' })).toThrow('That turn has gone by.');
  });
});
