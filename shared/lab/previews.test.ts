import { describe, expect, test } from 'vitest';
import type { Combatant } from '../engine/combatant.ts';
import { hasTurn } from '../engine/fighters.ts';
import { everyone, get, RULESET_IDS } from '../engine/state.ts';
import { refusalOf } from '../table/check.ts';
import { type Decision, decide } from '../table/decide.ts';
import type { GameEvent } from '../table/events.ts';
import { minimalFight, type TestTable, trowFight, trowTable } from '../testing/fight.ts';
import { Keeper, throughJson } from '../testing/keeper.ts';
import { Random, randomEncounter, randomEntrant } from '../testing/random-encounter.ts';
import { GM } from '../testing/random-game.ts';
import { boardDeed } from './board-tactics.ts';
import { chanceWith, seededDice } from './chance.ts';
import { chartsFor } from './charts.ts';
import { Forecaster, withFoes } from './forecast.ts';
import { attackPreview, savePreview } from './previews.ts';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 9));

function playersPreview(table: TestTable) {
  const view = throughJson(table.view());
  return attackPreview(view, get(view.combatants, table.get('Odo').id), get(view.combatants, table.get('Orc').id), false);
}

describe('the preview of an attack', () => {
  const SAMPLES = 500;

  test.each([minimalFight, trowFight])('agrees with sampled play, and changes nothing', (start) => {
    let compared = 0;
    for (let seed = 1; seed <= 24; seed++) {
      const random = new Random(seed);
      const entrant = (name: string, x: number) => ({
        ...randomEntrant(random, start === minimalFight ? 'minimal' : 'trow', name),
        ...{ reactions: 'never', at: seed % 2 ? [x, 0] : undefined },
      });
      const fight: TestTable = start({ party: [entrant('Odo', 0)], foes: [entrant('Orc', 4)] });
      const [attacker, target, { state }] = [fight.get('Odo'), fight.get('Orc'), fight];
      const plain = { type: 'attack', actor: attacker.id, target: target.id };
      const intent = [true, false].map((thrown) => ({ ...plain, throw: thrown })).find((one) => !refusalOf(state, GM, one));
      if (!intent) continue;
      const before = throughJson(state);
      const { damage, drops } = attackPreview(state, attacker, target, intent.throw);
      expect(state).toEqual(before);

      const chance = chanceWith(seededDice(seed), 'sample');
      const dealt = Array.from({ length: SAMPLES }, () => {
        const { play } = decide(state, GM, { intent }, chance) as Decision;
        const blow = play.told.map(({ event }) => event as GameEvent).find((event) => event.type === 'struck' || event.type === 'attacked');
        const outcome = { amount: blow?.damage as number, dropped: target.life === 0 };
        play.rollBack();
        return outcome;
      });
      const agrees = (odds: number, count: number) =>
        expect(Math.abs(count - odds * SAMPLES), `seed ${seed}`).toBeLessThanOrEqual(
          odds && 1 + 4 * Math.sqrt(SAMPLES * odds * Math.abs(1 - odds)),
        );
      expect(dealt.every(({ amount }) => amount < damage.length)).toBe(true);
      for (const [amount, odds] of damage.entries()) agrees(odds, dealt.filter((one) => one.amount === amount).length);
      agrees(drops, dealt.filter((one) => one.dropped).length);
      compared++;
    }
    expect(compared).toBeGreaterThan(18);
  });

  test('names the risk of a counterattack, and of a readied shot', () => {
    const duel = minimalFight({ party: [{ name: 'Odo', hp: 5, weapon: 'dagger' }], foes: [{ name: 'Orc', hp: 5, weapon: 'spear' }] });
    expect(playersPreview(duel).risks).toMatchObject([{ name: 'Orc', reaction: 'counterattack', mean: expect.closeTo(3.5) }]);
    const rush = trowFight({ party: [{ name: 'Odo', hd: 1, at: [0, 0] }], foes: [{ name: 'Orc', hd: 1, weapon: 'bow', at: [5, 0] }] });
    expect(playersPreview(rush).risks).toMatchObject([{ reaction: 'readied shot', mean: expect.closeTo(1), drops: expect.closeTo(2 / 3) }]);
  });

  test('is the same for a player whatever the secrets are', () => {
    const preview = (secrets: object, ...others: { name: string }[]) =>
      playersPreview(
        trowFight({
          party: [{ name: 'Odo', hd: 1, weapon: 'mace' }],
          foes: [{ name: 'Orc', hd: 2, weapon: 'spear', ...secrets }, ...others],
        }),
      );
    const archer = { name: 'Lurker', hd: 1, weapon: 'bow', hidden: true };
    expect(preview({ hd: 3, unhittable: true, blessed: true, named: true, reactions: 'never' }, archer)).toEqual(preview({}));
  });
});

test('the preview of a save gives each way that it can go', () => {
  const table = trowTable({ party: [{ name: 'Odo', hd: 4 }] }).send({ type: 'callSave', targets: ['Odo'], kind: 'poison', damage: 9 });
  const odds = (...outcomes: string[]) => outcomes.map((outcome) => savePreview(table.state, table.prompt()).get(outcome));
  expect(odds('made', 'failed')).toEqual(near(5 / 9, 4 / 9));
  table.answer('roll', { rolls: [1, 1] });
  expect(odds('dead', 'unconscious', 'wounded', 'unharmed')).toEqual(near(9 / 36, 7 / 36, 9 / 36, 11 / 36));
});

describe.each(RULESET_IDS)('in %s', (ruleset) => {
  test('a forecast repeats by seed, however it is batched, and leaves the table alone', () => {
    const { state } = new Keeper(randomEncounter(new Random(2), ruleset, 'walled'));
    const before = throughJson(state);
    const lab = (seed: number, foes = 2) => new Forecaster(state, withFoes(everyone(state), foes), seed);
    const forecast = lab(1).play(60).forecast();
    expect(lab(1).play(25).play(35).forecast()).toEqual(forecast);
    expect(lab(2).play(60).forecast()).not.toEqual(forecast);
    expect(forecast.partyWins + forecast.foeWins + forecast.draws).toBeCloseTo(1);
    expect(forecast.interval[0] <= forecast.partyWins && forecast.partyWins <= forecast.interval[1]).toBe(true);
    expect(lab(1, 12).play(30).forecast().partyWins).toBeLessThan(forecast.partyWins);
    expect(state).toEqual(before);
  });

  test("the monsters' own deeds are always accepted, and finish fights on a walled map", () => {
    for (let seed = 1; seed <= 10; seed++) {
      const keeper = new Keeper(randomEncounter(new Random(seed), ruleset, 'walled'));
      const { state } = keeper;
      const dice = seededDice(seed);
      const send = <Intent extends { type: string }>(intent: Intent) =>
        expect(keeper.submit(GM, { intent }, dice), `seed ${seed}: ${JSON.stringify(intent)}`).not.toHaveProperty('refused');
      const targets = everyone(state).map((one) => one.id);
      send({ type: 'edit', targets, patch: { hidden: false, size: 1, speed: 6 } });
      send({ type: 'startFight', targets });
      while (state.fight.on && state.fight.round < 100) {
        const prompts = Object.keys(state.prompts);
        const next = state.combatants[state.fight.actor] ?? everyone(state).find((one) => one.side === state.fight.side && hasTurn(one));
        send(prompts.length > 0 ? { type: 'answerAll', prompts } : boardDeed(state, next as Combatant));
      }
      expect(state.fight.on, `seed ${seed}`).toBe(false);
    }
  });
});

test('a monster that is shut in opens the door', () => {
  const map = ['........', '........', '........', '........'];
  const fight = minimalFight({
    map,
    first: 'foes',
    party: [{ name: 'Odo', hp: 5, at: [2, 1] }],
    foes: [{ name: 'Orc', hp: 5, at: [7, 1] }],
  });
  fight.send({ type: 'sketch', scene: fight.state.table.scene, tool: 'door', from: { x: 4, y: 0 }, to: { x: 4, y: 4 } });
  const next = () => boardDeed(fight.state, fight.get('Orc'));
  expect([next().type, fight.send(next()) && next().type, fight.send(next()) && next().type]).toEqual(['move', 'useDoor', 'attack']);
});

test('the charts have figures that can be worked by hand', () => {
  const charts = RULESET_IDS.flatMap(chartsFor);
  const row = (title: string, label: string) =>
    charts.find((chart) => chart.title.includes(title))?.rows.find((one) => one.label === label)?.values;
  // A d8 less 0 to 4, and never below 0.
  expect(row('Warrior', 'sword')).toEqual(near(36 / 8, 28 / 8, 21 / 8, 15 / 8, 10 / 8));
  // A 6 deals 2 and any other hit 1, and a fighter's shield stops a third.
  const dagger = [5, 4, 3, 2].map((sixths) => (100 * sixths) / 6);
  expect(row('dagger', '1')).toEqual(near(...dagger, ...dagger.map((percent) => (percent * 2) / 3)));
  expect(row('greatsword', '14')?.slice(0, 1)).toEqual(near((4 * 700) / 6));
  expect(row('save', '1')).toEqual(near(100 / 6, 1100 / 36, 100 / 3));
});
