import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { fitsOn } from '../board/squares.ts';
import { isOnTrack, isRunning, runaways } from '../chase/track.ts';
import { total } from '../engine/dice.ts';
import { dropSchema, everyone, fightSchema, promptSchema, sceneOf, seatSchema, settingsSchema, type TableState } from '../engine/state.ts';
import { blowOdds } from '../lab/blow-odds.ts';
import { chanceWith, seededDice } from '../lab/chance.ts';
import { rulesOf } from '../rulesets.ts';
import { throughJson } from '../testing/keeper.ts';
import { type Game, GM, type Played, randomGames, TABLES } from '../testing/random-game.ts';
import { legalMoves } from '../testing/random-play.ts';
import { afterFrame, FrameRecorder } from '../view/frames.ts';
import { type View, viewFor } from '../view/project.ts';
import { projectAll, projectChanges } from '../view/updates.ts';
import { blowKind } from './attack.ts';
import { CHASE_PROMPTS } from './chase-prompts.ts';
import { refusalOf } from './check.ts';
import { decide } from './decide.ts';
import { isInTheDark } from './fog.ts';
import type { Commit } from './history.ts';
import { legalAnswers } from './moves.ts';
import { blankState } from './new-table.ts';

/** Far quicker than `toEqual` on thousands of states, which is then left to show the difference. */
function expectSame(actual: unknown, expected: unknown, where: string): void {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, where).toStrictEqual(expected);
}

/** What undo passes over, blanked. */
function withoutLasting(state: TableState): object {
  const combatants = everyone(state).map((one) => ({ ...one, owner: '', reactions: '' }));
  return { ...state, fight: { ...state.fight, moraleDue: false }, combatants };
}

function faultsIn(state: TableState): string[] {
  const { fight, chase, combatants } = state;
  const fields = (id: string) => combatants[id] as Record<string, unknown> | undefined;
  return everyone(state).flatMap((one) => {
    const { holding, heldBy, dead } = one as { holding?: string; heldBy?: string; dead?: boolean };
    const faults = {
      'has more than its maximum life': one.life > one.maxLife,
      'is off the board': !fitsOn(sceneOf(state, one), one),
      'is fighting with no fight on': one.fighting && !fight.on,
      'has a turn that it cannot take': one.turnsLeft > 0 && (one.down || !one.fighting),
      'is engaged one way': one.engaged.some((id) => !combatants[id]?.engaged.includes(one.id)),
      'grapples one way': (holding && fields(holding)?.heldBy !== one.id) || (heldBy && fields(heldBy)?.holding !== one.id),
      'is tied to another while down or hidden': (one.down || one.hidden) && (one.engaged.length > 0 || holding || heldBy),
      'is dead on its feet': dead && !one.down,
      'is in a chase that is over': !chase.on && one.track !== '' && one.track !== 'escaped',
      'is in the fight, and has no part in the chase': chase.on && one.fighting && one.track === '',
      'is on the track while down or elsewhere': isOnTrack(one) && (one.down || one.scene !== state.table.scene),
      'is at the wrong end of the track': isOnTrack(one) && isRunning(one) !== (one.side === chase.runners),
      'has a quarry without pursuing a runaway':
        one.quarry && !(one.track === 'pursuing' && runaways(state).some(({ id }) => id === one.quarry)),
      'is asked twice in a chase':
        Object.values(state.prompts).filter(({ who, type }) => who === one.id && type in CHASE_PROMPTS).length > 1,
      'is wrongly in or out of the fog': one.scene === state.table.scene && one.unseen !== isInTheDark(state, one),
    };
    return Object.entries(faults).flatMap(([fault, found]) => (found ? `${one.name} ${fault}` : []));
  });
}

const COMMON = ['moved', 'revealed', 'hid', 'forced', 'undone', 'redone', 'joinedFight', 'removed', 'fightEnded', 'declined', 'throw'];
const MUST_OCCUR = {
  minimal: [...COMMON, 'counterattack', 'grappled', 'struggled', 'parried', 'claimed', 'fell'],
  trow: [...COMMON, 'readied shot', 'spear', 'facedDeath', 'saved', 'died', 'reloaded', 'ensnared', 'barred'],
};

describe.each(TABLES)('random play, %s, %s', (ruleset, scene) => {
  let games: Game[];
  let steps: Played[];
  const every = (nth: number): Played[] => steps.filter((_, index) => index % nth === 0);

  beforeAll(async () => {
    games = await randomGames(ruleset, scene);
    steps = games.flatMap((game) => game.steps);
  });

  test('does real work', () => {
    const events = games.flatMap(({ keeper }) => keeper.log('gm').flatMap((entry) => entry.events)) as Record<string, unknown>[];
    const occurred = new Set(events.flatMap(({ type, kind, reaction, effect }) => [type, kind, type === 'attacked' && reaction, effect]));
    expect(MUST_OCCUR[ruleset].filter((what) => !occurred.has(what))).toEqual([]);
    const midPrompt = steps.filter(({ before, move }) => Object.keys(before.prompts).length > 0 && move.intent.type !== 'answer');
    expect(midPrompt.length).toBeGreaterThan(3);
  });

  test('has chases, in which some escape and some turn', () => {
    const occurred = games.flatMap(({ keeper }) => keeper.log('gm').flatMap((entry) => entry.events.map((event) => event.type)));
    expect(occurred).toEqual(expect.arrayContaining(['chaseBegan', 'fled', 'raced', 'turned', 'gaveUp', 'chaseEnded']));
    expect(steps.some(({ after }) => everyone(after).some((one) => one.track === 'escaped'))).toBe(true);
  });

  test.each(['table', 'gm'] as const)("a copy kept up by changes alone is always the %s's view", (audience) => {
    for (const { steps: played } of games) {
      const recorder = new FrameRecorder();
      projectAll(recorder, audience, (played[0] as Played).before);
      let copy = throughJson(viewFor(audience, blankState()));
      for (const { after, outcome, where } of played) {
        if ('changes' in outcome) projectChanges(recorder, audience, after, outcome.changes);
        copy = afterFrame(copy, recorder.takeFrame() ?? { updates: [] });
        expectSame(copy, throughJson<View>(viewFor(audience, after)), where);
      }
    }
  });

  test('folding the log gives the live state', () => {
    for (const { keeper } of games) expect(keeper.folded()).toStrictEqual(keeper.state);
  });

  test('a JSON round trip, at a prompt or anywhere else, changes nothing of what follows', () => {
    for (const { before, after, move, seed, outcome, where } of steps) {
      if ('refused' in outcome || outcome.entries) continue;
      const revived = throughJson(before);
      const ids = outcome.changes.flatMap(({ id, from }) => (id && !from ? id : []));
      const decision = decide(revived, GM, move, { dice: seededDice(seed), newId: () => ids.shift() as string });
      expectSame('play' in decision && throughJson(decision.play.told), outcome.told, where);
      expectSame(revived, after, where);
    }
  });

  test('a refusal changes nothing', () => {
    const refused = steps.filter(({ outcome }) => 'refused' in outcome);
    expect(refused.length).toBeGreaterThan(10);
    for (const { before, after, where } of refused) expectSame(after, before, where);
  });

  test('every listed move is accepted, leaves a sound table, and can be rolled back', () => {
    for (const { after, where } of every(25)) {
      const state = throughJson(after);
      for (const intent of legalMoves(state, GM)) {
        const decision = decide(state, GM, { intent }, chanceWith(seededDice(1)));
        expectSame('refused' in decision ? [decision.refused] : faultsIn(state), [], `${where}, then ${JSON.stringify(intent)}`);
        if ('play' in decision) decision.play.rollBack();
      }
      expectSame(state, after, where);
    }
  });

  test('someone can always act or answer, without force', () => {
    const stalled = steps.filter(({ after }) => {
      if (Object.keys(after.prompts).length > 0) return legalAnswers(after, GM).length === 0;
      if (after.chase.on) return true;
      return after.fight.on && everyone(after).every(({ id }) => refusalOf(after, GM, { type: 'pass', actor: id }));
    });
    expect(stalled.map((step) => step.where)).toEqual([]);
  });

  test('every state is sound, and parses by its schemas as it is', () => {
    for (const { after, outcome, where } of steps) {
      expectSame(faultsIn(after), [], where);
      const changed = new Set('changes' in outcome ? outcome.changes.map((change) => change.id) : []);
      const records = [
        [fightSchema, [after.fight]],
        [settingsSchema, [after.settings]],
        [rulesOf(after).combatant, everyone(after).filter((one) => changed.has(one.id))],
        [dropSchema, Object.values(after.drops)],
        [seatSchema, Object.values(after.seats)],
        [promptSchema, Object.values(after.prompts).map(({ steps: _steps, ...question }) => question)],
      ] as const;
      for (const [schema, all] of records) for (const record of all) expectSame(schema.parse(record), record, where);
    }
  });

  test('the odds of any blow sum to 1, and working them out changes nothing', () => {
    for (const { after, where } of every(15)) {
      const state = throughJson(after);
      const [attacker, target] = [everyone(state).at(0), everyone(state).at(-1)];
      if (!attacker || !target || attacker === target) continue;
      const { damage } = blowOdds(state, { attacker, target, kind: blowKind(state, attacker, false), momentum: true });
      expect(total(damage), where).toBeCloseTo(1, 10);
      expectSame(state, after, where);
    }
  });

  test("the table's entries are numbered with no gaps", () => {
    for (const { keeper } of games) {
      const numbers = keeper.log('table').map((entry) => entry.n);
      expect(numbers).toEqual(numbers.map((_, index) => index + 1));
    }
  });

  test('undo restores each earlier state, back to the start, and redo brings it all back', async () => {
    for (const { keeper, steps: played } of games) {
      const last = withoutLasting(throughJson(keeper.state));
      const before = new Map(played.flatMap((step) => ('head' in step.outcome ? [[step.outcome.head.seq, step] as const] : [])));
      let depth = 0;
      for (; keeper.head.undo > 0; depth++) {
        let oldest = keeper.commits[keeper.head.undo - 1] as Commit;
        while (oldest.continues) oldest = keeper.commits[(oldest.below as number) - 1] as Commit;
        const step = before.get(oldest.head.seq) as Played;
        await keeper.takeBack('undo');
        expectSame(withoutLasting(keeper.state), withoutLasting(step.before), step.where);
      }
      expect(depth).toBeGreaterThan(50);
      for (; depth > 0; depth--) await keeper.takeBack('redo');
      expect(withoutLasting(keeper.state)).toStrictEqual(last);
    }
  });
});
