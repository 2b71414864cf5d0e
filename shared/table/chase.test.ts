import { describe, expect, test } from 'vitest';
import { chanceToGain } from '../chase/race.ts';
import { exactOdds } from '../engine/odds.ts';
import { chanceWith } from '../lab/chance.ts';
import { rulesOf } from '../rulesets.ts';
import { type Entrant, minimalFight, minimalTable, type Setup, type TestTable, trowFight, trowTable } from '../testing/fight.ts';
import { throughJson } from '../testing/keeper.ts';
import vectors from '../testing/vectors/chases.json';
import { type Decision, decide } from './decide.ts';

const fraction = (text: string): number =>
  text
    .split('/')
    .map(Number)
    .reduce((above, below) => above / below);
const tracks = (table: TestTable) => Object.fromEntries(table.everyone.map((one) => [one.name, one.track]));
const gains = (table: TestTable, name: string): number => chanceToGain(rulesOf(table.state), table.state, table.get(name));
const run = <T extends TestTable>(table: T, open = false): T => table.send({ type: 'startChase', open });

/** Default picks, then the rolls: each runaway's and its pack's, and after them the attacks. */
const round = <T extends TestTable>(table: T, ...rolls: number[]): T => table.answerAll().answerAll(...rolls);

describe.each([
  { ruleset: 'Minimal', open: minimalTable, start: minimalFight, life: { hp: 5 }, blow: 'struck', opening: [1] },
  { ruleset: 'Trow', open: trowTable, start: trowFight, life: { hd: 3 }, blow: 'attacked', opening: [1] },
])('a chase in $ruleset', ({ open, start, life, blow, opening }) => {
  type Member = string | Entrant;
  const band = (members: Member[]) =>
    members.map((one) => ({ ...life, weapon: 'club', ...(typeof one === 'string' ? { name: one } : one) }));
  const table = (party: Member[], foes: Member[], more?: Setup): TestTable => open({ party: band(party), foes: band(foes), ...more });
  const fight = (party: Member[], foes: Member[]): TestTable => start({ party: band(party), foes: band(foes) });

  const tough = Object.fromEntries(Object.keys(life).map((unit) => [unit, 99]));

  test.each(vectors)('d$runawayDie against d$pursuerDie has exactly the known odds', (vector) => {
    const chase = run(
      table([{ name: 'Odo', speed: vector.runawayDie, ...tough }], [{ name: 'Orc', speed: vector.pursuerDie }]),
    ).answerAll();
    const { id } = chase.get('Odo');
    const chanceOf = (track: string): number => {
      const state = throughJson(chase.state);
      const intent = { type: 'answerAll', prompts: Object.keys(state.prompts) };
      const odds = exactOdds((dice) => {
        const { play } = decide(state, { role: 'gm' }, { intent }, chanceWith(dice, 'odds')) as Decision;
        const told = play.told.map(({ event }) => event.type);
        const reached = told.includes('chaseEnded') ? 'escaped' : state.combatants[id]?.track;
        play.rollBack();
        return reached;
      });
      return odds.get(track as never) ?? 0;
    };
    const [shown, first] = [gains(chase, 'Odo'), chanceOf('outOfSight')];
    chase.answerAll(2, 1).answerAll();
    const second = chanceOf('escaped');
    expect(first + chanceOf('inReach')).toBeCloseTo(1, 12);
    for (const chance of [shown, first]) expect(chance).toBeCloseTo(fraction(vector.gainsASpace), 12);
    expect(first * second).toBeCloseTo(fraction(vector.escapesUntouched), 12);
    expect((1 + first) / (first * second)).toBeCloseTo(fraction(vector.meanRoundsToEscape), 9);
  });

  test('two wins in a row get away, and a party that got away is back on the board', () => {
    const chase = round(run(table(['Odo'], ['Orc'])), 4, 3);
    expect(tracks(chase)).toEqual({ Odo: 'outOfSight', Orc: 'pursuing' });
    expect(round(chase, 2, 1).told()).toEqual(['raced', 'chaseEnded']);
    expect([tracks(chase), chase.turn()]).toEqual([{ Odo: '', Orc: '' }, 'no fight']);
  });

  test('a tie goes to the pursuer, whose attack meets no reaction', () => {
    const chase = round(fight([{ name: 'Odo', weapon: 'spear', reactions: 'always' }], ['Orc']).act('flee', 'Odo'), 3, 3, 1);
    expect(chase.told()).toEqual(['raced', blow, 'chaseRound']);
    expect(chase.event(blow as 'struck').who.name).toBe('Orc');
  });

  test.each([false, true])('one matched out of sight goes back, with caughtUpOnly %s', (caughtUpOnly) => {
    const chase = round(run(table(['Odo'], ['Orc'], { settings: { caughtUpOnly } })), 4, 3);
    round(chase, 2, 2, ...(caughtUpOnly ? [] : [1]));
    expect([tracks(chase).Odo, chase.told().includes(blow)]).toEqual(['inReach', !caughtUpOnly]);
    expect(round(chase, 2, 2, 1).told()).toContain(blow);
  });

  test('a pack rolls once, on its fastest die, and attacks once', () => {
    const chase = round(
      run(
        table(
          ['Odo'],
          [
            { name: 'Orc', count: 7 },
            { name: 'Warg', speed: 8 },
          ],
        ),
      ),
      6,
      8,
      1,
    );
    expect(chase.event('raced').race).toMatchObject({ gains: false, run: { die: 6 }, pack: { die: 8 } });
    expect(chase.told().filter((type) => type === blow)).toHaveLength(1);
  });

  test('a mixed pack chooses who attacks, or holds back', () => {
    const caught = () =>
      round(run(table(['Odo'], ['Orc', 'Hob', { name: 'Imp', weapon: 'spear' }])).answer('giveUp', { who: 'Hob' }), 1, 1);
    expect(
      caught()
        .answer('attack', { target: 'Imp', rolls: [1] })
        .event(blow as 'struck').who.name,
    ).toBe('Imp');
    expect(caught().answer('hold').told()).toEqual(['heldBack', 'chaseRound']);
    expect(() => caught().answer('attack', { target: 'Hob' })).toThrow('Only a member of the pack');
  });

  test('the pack keeps its attack when the one who was asked is removed', () => {
    const chase = round(run(table(['Odo'], ['Orc', 'Hob', { name: 'Imp', weapon: 'spear' }])), 1, 1);
    expect(chase.remove('Orc').asked()).toEqual(['Hob: pounce']);
  });

  test('pursuers spread out by default, may pick otherwise, and one whom nobody chases moves up unrolled', () => {
    const chase = run(table(['Odo', 'Wren'], ['Orc', 'Hob']));
    expect([chase.get('Orc').quarry, chase.get('Hob').quarry]).toEqual([chase.get('Odo').id, chase.get('Wren').id]);
    round(chase.answer('chase', { who: 'Hob', target: 'Odo' }), 1, 1, 1);
    expect(tracks(chase)).toMatchObject({ Odo: 'inReach', Wren: 'outOfSight' });
  });

  test('giving up is final', () => {
    const chase = round(run(table(['Odo'], ['Orc', 'Hob'])).answer('giveUp', { who: 'Hob' }), 2, 1);
    expect([chase.asked(), tracks(chase).Hob]).toEqual([['Orc: pick'], 'aside']);
  });

  test('a fight waits while part of a side flees, and goes on from a new round', () => {
    const chase = fight(['Odo', 'Wren'], ['Orc']).act('flee', 'Odo').answer('stay');
    expect(() => chase.attack('Wren', 'Orc')).toThrow('A chase is on.');
    expect(chase.add('foes', { name: 'Hob', ...life }).get('Hob').track).toBe('aside');
    round(round(chase, 2, 1), 2, 1);
    expect([chase.turn(), tracks(chase)]).toEqual(['round 2, party', { Odo: 'escaped', Wren: '', Orc: '', Hob: '' }]);
    expect(chase.everyone.map((one) => one.turnsLeft)).toEqual([0, 1, 1, 1]);
    expect(() => chase.pass('Wren').attack('Orc', 'Odo')).toThrow('They have escaped.');
    expect(() => chase.send({ type: 'startChase', targets: ['Odo'] })).toThrow('Nobody there is able to run.');
    expect(tracks(chase.send({ type: 'endFight' })).Odo).toBe('');
  });

  test('one who comes back to find its square taken stands beside it', () => {
    const chase = fight([{ name: 'Odo', at: [2, 2] }, 'Wren'], [{ name: 'Orc', at: [3, 2] }])
      .act('flee', 'Odo')
      .answer('stay');
    round(round(chase, 2, 1), 2, 1)
      .pass('Wren')
      .move('Orc', [2, 2]);
    expect(chase.send({ type: 'endFight' }).at('Odo')).toEqual([2, 3]);
  });

  test("one flees only on one's side's turn", () => {
    expect(() => fight(['Odo'], ['Orc']).act('flee', 'Orc')).toThrow("It is the party's turn.");
  });

  test('foes may be the ones who run: a player rolls for the pack, and the fight ends when they are gone', () => {
    const chase = fight(['Odo'], ['Orc']).send({ type: 'startChase', runners: 'foes' }).answerAll();
    expect(chase.asked()).toEqual(['Orc: run', 'Odo: pursue']);
    expect(chase.player('Ann', 'Odo').answer('roll', { who: 'Odo' }).told()).toEqual([]);
    round(chase.answerAll(2, 1), 2, 1);
    expect([chase.turn(), tracks(chase).Orc]).toEqual(['no fight', 'escaped']);
  });

  test('one who turns takes its pack along, and a fight starts without surprise, latecomers included', () => {
    const chase = run(table(['Odo', 'Wren'], ['Orc', 'Hob'])).answerAll();
    chase.answer('turn', { who: 'Odo' }).add('foes', { name: 'Imp', ...life });
    expect(tracks(chase)).toMatchObject({ Odo: 'aside', Orc: 'aside', Wren: 'inReach', Hob: 'pursuing' });
    round(chase.answerAll(2, 1), 2, 1, ...opening);
    expect(chase.turn()).toBe('round 1, party');
    expect(chase.everyone.filter((one) => one.fighting).map((one) => one.name)).toEqual(['Odo', 'Orc', 'Hob', 'Imp']);
  });

  test('a bystander who is made to run, and turns, is in the fight', () => {
    const chase = fight(['Odo', 'Wren'], ['Orc']).edit('Wren', { fighting: false });
    chase
      .send({ type: 'startChase', targets: ['Wren'] })
      .answerAll()
      .answer('turn');
    expect(chase.get('Wren')).toMatchObject({ fighting: true, turnsLeft: 1 });
  });

  describe('smoke', () => {
    const bombers = ['Odo', 'Wren'].map((name) => ({ name, items: ['smoke bomb'] }));

    test('puts all in reach out of sight unrolled, is used up and does not stack', () => {
      const chase = run(table(bombers, ['Orc', 'Hob']))
        .answerAll()
        .answer('smoke', { who: 'Odo' });
      expect(() => chase.answer('smoke')).toThrow('does not stack');
      expect(tracks(chase.answer('roll'))).toMatchObject({ Odo: 'outOfSight', Wren: 'outOfSight' });
      expect(() => chase.answerAll().answer('smoke', { who: 'Odo' })).toThrow('has no smoke bomb');
      // It does nothing for those already out of sight.
      chase.answer('smoke', { who: 'Wren' }).answerAll(1, 1, 2, 1, 1);
      expect(tracks(chase)).toMatchObject({ Odo: 'inReach', Wren: 'escaped' });
    });

    test('or gives +2 for that round', () => {
      const chase = run(table(bombers, ['Orc', 'Hob'], { settings: { smokeAddsTwo: true } })).answerAll();
      chase.answer('smoke', { who: 'Odo' }).answerAll(2, 3, 2, 4, 1);
      expect(tracks(chase)).toMatchObject({ Odo: 'outOfSight', Wren: 'inReach' });
      expect(gains(chase, 'Wren')).toBeCloseTo(5 / 12);
    });
  });

  test('a parting shot needs the open, a ranged weapon and a runaway out of reach, and the shooter does not chase', () => {
    const chase = run(table(['Odo'], [{ name: 'Orc', weapon: 'bow' }, 'Hob']), true);
    expect(() => chase.answer('shoot', { who: 'Orc' })).toThrow('out of reach');
    round(chase, 2, 1);
    expect(() => chase.answer('shoot', { who: 'Hob' })).toThrow('ranged weapon');
    expect(() => chase.send({ type: 'setGround', open: false }).answer('shoot', { who: 'Orc' })).toThrow('open ground');
    expect(
      chase
        .send({ type: 'setGround', open: true })
        .answer('shoot', { who: 'Orc', rolls: [1] })
        .told(),
    ).toEqual([blow]);
    expect(chase.answer('giveUp').answerAll().event('raced').race).toEqual({ gains: true, by: 'nobody' });
  });

  test('a crossbow that has been fired stays empty', () => {
    const chase = round(run(table(['Odo'], [{ name: 'Orc', weapon: 'crossbow' }]), true), 1, 1, 1);
    expect(round(chase, 1, 1).told()).toEqual(['raced', 'chaseRound']);
    expect(() => round(chase, 2, 1).answer('shoot')).toThrow('crossbow');
  });

  describe.each(['picks', 'rolls'])('in the midst of the %s', (phase) => {
    const midRound = () => {
      const chase = run(table([{ name: 'Odo', npc: true }, 'Wren'], ['Orc', 'Hob']));
      return phase === 'picks' ? chase : chase.answerAll();
    };
    const losses = {
      falls: (chase: TestTable, name: string) => chase.harm(name, 9),
      'is removed': (chase: TestTable, name: string) => chase.remove(name),
    };

    test.each(Object.entries(losses))('a runaway %s, and the rest run on', (_how, lose) => {
      const chase = lose(midRound(), 'Odo');
      if (phase === 'picks') chase.answerAll();
      expect(chase.answerAll(2, 1).event('raced').pack).toEqual(phase === 'picks' ? ['Orc', 'Hob'] : ['Hob']);
    });

    test.each(Object.entries(losses))('a pursuer %s, and its quarry moves up', (_how, lose) => {
      const chase = lose(midRound(), 'Orc');
      if (phase === 'picks') chase.answerAll();
      expect(tracks(chase.answerAll(1, 1, 1))).toMatchObject({ Odo: 'outOfSight', Wren: 'inReach' });
    });

    test('the last runaway goes, or the GM ends it, and nothing is left open', () => {
      for (const chase of [midRound().remove('Odo', 'Wren'), midRound().send({ type: 'endChase' }, { rolls: opening })]) {
        expect([chase.state.chase.on, chase.asked()]).toEqual([false, []]);
      }
    });
  });

  test('a hidden pursuer is not named until it attacks, and a hidden runaway cannot be chased by the party', () => {
    const chase = round(run(table(['Odo'], [{ name: 'Lurker', hidden: true }])), 2, 1);
    expect(JSON.stringify([chase.view(), chase.keeper.log('table')])).not.toContain('Lurker');
    expect(round(chase, 1, 1, 1).told('table')).toEqual(['raced', 'revealed', blow, 'chaseRound']);
    const hunt = table(['Odo'], ['Orc', { name: 'Lurker', hidden: true }]).send({ type: 'startChase', runners: 'foes' });
    expect(() => hunt.answer('chase', { target: 'Lurker' })).toThrow('not on the track');
  });

  test("a foe's speed die is public on the track, and only there", () => {
    const chase = table(['Odo'], [{ name: 'Warg', speed: 8 }]);
    expect([chase.seen('Warg')?.speed, run(chase).seen('Warg')?.speed]).toEqual([0, 8]);
  });

  test('undo takes back the rolls, then the picks, then the chase', async () => {
    const chase = fight(['Odo'], ['Orc']);
    const states = [() => chase.act('flee', 'Odo'), () => chase.answerAll(), () => chase.answerAll(1, 6, 4)].map((step) => {
      const before = throughJson(chase.state);
      step();
      return before;
    });
    for (const state of states.reverse()) {
      await chase.undo();
      expect(chase.state).toEqual(state);
    }
  });
});

describe('in Minimal', () => {
  const orc = { name: 'Orc', hp: 5 };
  const laden = (count: number) => ({ name: 'Odo', hp: 5, items: [{ name: 'chest', count }] });

  test('dropping the loot changes the die at once, and the loot stays in the scene', () => {
    const chase = run(minimalTable({ party: [laden(1)], foes: [orc] })).answerAll();
    expect(gains(chase, 'Odo')).toBeCloseTo(1 / 4);
    chase.player('Ann', 'Odo').send({ type: 'drop', actor: 'Odo', item: 'chest' });
    expect(tracks(chase.answerAll(6, 5)).Odo).toBe('outOfSight');
    expect(Object.values(chase.state.drops)).toMatchObject([{ name: 'chest' }]);
  });

  test('a runaway who cannot move leaves the track with its pack, and a pursuer who cannot never chases', () => {
    const chase = run(minimalTable({ party: [laden(3)], foes: [orc, { ...laden(3), name: 'Hob' }] }));
    expect([tracks(chase).Hob, gains(chase, 'Odo')]).toEqual(['aside', 0]);
    expect(round(chase, 3).told().slice(0, 3)).toEqual(['cannotRun', 'chaseEnded', 'fightBegan']);
  });

  test('a grapple stops a runaway, and keeps both off the next track', () => {
    const chase = round(minimalFight({ party: [laden(1)], foes: [orc] }).act('flee', 'Odo'), 1, 1, 4);
    expect([chase.told().includes('cannotRun'), chase.turn()]).toEqual([true, 'round 2, party']);
    expect(() => chase.act('flee', 'Odo')).toThrow('Odo cannot run.');
  });
});

describe('in Trow', () => {
  const odo = { name: 'Odo', hd: 1 };

  test.each([
    [{}, 6],
    [{ armor: 'heavy' }, 4],
    [{ slots: 3, items: ['chest'] }, 4],
    [{ slots: 4, items: ['chest'] }, 6],
    [{ armor: 'heavy', slots: 0, mounted: true }, 8],
  ])('%j runs on a d%i', (sheet, die) => {
    const chase = round(run(trowTable({ party: [{ ...odo, ...sheet }], foes: [{ name: 'Orc', hd: 1 }] })), 2, 1);
    expect(chase.event('raced').race).toMatchObject({ run: { die } });
  });

  test('the wounded keep the worse of two dice, so a sound d6 leads a wounded d8', () => {
    const foes = [
      { name: 'Warg', hd: 1, speed: 8 },
      { name: 'Orc', hd: 1 },
    ];
    const chase = round(run(trowTable({ party: [odo], foes }).edit(['Odo', 'Warg'], { wounded: true })), 6, 2, 1);
    expect(chase.event('raced').race).toMatchObject({ gains: true, run: { faces: [6, 2] }, pack: { die: 6, faces: [1] } });
  });

  test('a barred spear is free again', () => {
    const fight = trowFight({ party: [odo], foes: [{ name: 'Orc', hd: 1, weapon: 'spear' }] }).edit('Orc', { barred: true });
    expect(round(fight.act('flee', 'Odo'), 1, 1, 1).told()).toContain('attacked');
  });

  test('the next round waits for a death save', () => {
    const chase = round(run(trowTable({ party: [odo], foes: [{ name: 'Orc', hd: 1 }] })), 1, 1, 4);
    expect(chase.asked()).toEqual(['Odo: deathSave']);
    expect(chase.answer('roll', { rolls: [6] }).asked()).toEqual(['Orc: pick']);
  });
});
