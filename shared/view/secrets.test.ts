import { beforeAll, describe, expect, test } from 'vitest';
import { footprintAt, overlaps } from '../board/squares.ts';
import type { Combatant } from '../engine/combatant.ts';
import { everyone, get, isSeen, type TableState } from '../engine/state.ts';
import { blowOdds } from '../lab/blow-odds.ts';
import { chanceWith, seededDice } from '../lab/chance.ts';
import { blowKind } from '../table/attack.ts';
import { refusalOf } from '../table/check.ts';
import { type Decision, decide } from '../table/decide.ts';
import { entryFor, NO_HISTORY, record } from '../table/history.ts';
import type { Intent } from '../table/intents.ts';
import { throughJson } from '../testing/keeper.ts';
import { GM, PLAYERS, type Played, randomGames, TABLES } from '../testing/random-game.ts';
import { legalMoves } from '../testing/random-play.ts';
import { viewFor } from './project.ts';

const shown = (state: TableState): string => JSON.stringify(viewFor('table', state));
const unseen = (state: TableState): Combatant[] => everyone(state).filter((one) => !isSeen(state, one));

/** The same table with other secrets: every note and mood, the pack of each who stays a foe, and someone hidden outside the fight. */
function withOtherSecrets({ before, after }: Played): TableState {
  const twin = throughJson(before);
  for (const one of Object.values(twin.combatants)) {
    Object.assign(one, { notes: 'Other', morale: 2, disposition: 'high', whenLow: 'Other', whenMiddling: 'Other', whenHigh: 'Other' });
    if (one.side === 'foes' && after.combatants[one.id]?.side !== 'party')
      one.items = [...one.items, { name: 'secret map', count: 1, weight: 0 }];
    one.order += 7;
  }
  const [model] = Object.values(twin.combatants);
  const apart = {
    side: 'foes',
    hidden: true,
    met: false,
    down: true,
    fighting: false,
    turnsLeft: 0,
    engaged: [],
    track: '',
    quarry: '',
  } satisfies Partial<Combatant>;
  if (model) twin.combatants.ghost = { ...model, ...apart, id: 'ghost', name: 'Ghost', order: 0, owner: '' };
  twin.fight.moraleDue = !twin.fight.moraleDue;
  return twin;
}

/** All that the table receives when the GM sends an intent. */
function received(state: TableState, { move, seed }: Pick<Played, 'move' | 'seed'>): string {
  const decision = decide(state, GM, move, chanceWith(seededDice(seed)));
  return `${JSON.stringify('refused' in decision ? undefined : entryFor(record(NO_HISTORY, decision), 'table'))} ${shown(state)}`;
}

describe.each(TABLES)('secrets in random play, %s, %s', (ruleset, scene) => {
  let steps: Played[];
  const every = (nth: number): Played[] => steps.filter((_, index) => index % nth === 0);

  beforeAll(async () => {
    steps = (await randomGames(ruleset, scene)).flatMap((game) => game.steps);
  });

  test("no id or name of anyone hidden is in the table's view, or in an entry made while it stayed hidden", () => {
    let checked = 0;
    for (const { before, after, outcome, where } of steps) {
      const view = shown(after);
      const entry = 'refused' in outcome ? '' : JSON.stringify(entryFor(outcome, 'table') ?? '');
      const leaked = (text: string, hidden: Combatant[]) =>
        hidden.flatMap(({ id, name }) => [id, name]).filter((mark) => text.includes(mark));
      const changes = 'changes' in outcome && !outcome.entries ? outcome.changes : [];
      const exposed = (id: string) =>
        after.combatants[id]?.hidden === false && changes.some((change) => change.id === id && change.to?.unseen === false);
      // Whoever is in sight at either end, or is revealed on the way, may be named.
      const inSight = (id: string) =>
        [before, after].some((state) => state.combatants[id] && isSeen(state, state.combatants[id])) ||
        exposed(id) ||
        entry.includes(`"revealed","who":{"id":"${id}"`);
      const throughout = [...unseen(before), ...unseen(after)].filter(({ id }) => !inSight(id));
      expect([...leaked(view, unseen(after)), ...leaked(entry, throughout)], where).toEqual([]);
      checked += throughout.length;
    }
    expect(checked).toBeGreaterThan(100);
  });

  test('with other secrets, the same move gives the table the same view and the same entry', () => {
    for (const step of every(2)) {
      expect(received(withOtherSecrets(step), step), step.where).toBe(received(throughJson(step.before), step));
    }
  });

  test('an edit to a secret, or to anyone hidden, gives the table nothing', () => {
    for (const { after, where } of every(10)) {
      if (Object.keys(after.prompts).length > 0) continue;
      const state = throughJson(after);
      const edits = everyone(state).map((one): Intent => {
        const ofAFoe = one.side === 'foes' && {
          coins: 1,
          reactions: 'never',
          ...(ruleset === 'trow' && { unhittable: true, named: true, saveDice: 9 }),
        };
        // In fog, the party finds what someone hidden has dropped once they step off it.
        const covers = scene === 'walled' && Object.values(state.drops).some((drop) => drop.hidden && overlaps(one, footprintAt(drop, 1)));
        const ofTheHidden = one.hidden && { name: 'Renamed', armor: 'heavy', maxLife: 99, x: covers ? one.x : 0 };
        // Agility's armor shows in a blow, and goes by the load.
        const patch = { notes: 'Other', morale: 2, ...(!state.settings.agilityArmor && ofAFoe), ...ofTheHidden };
        return { type: 'edit', targets: [one.id], patch };
      });
      const plays = edits.map((intent) => decide(state, GM, { intent }, chanceWith(seededDice(1))) as Decision);
      expect(
        plays.flatMap((play) => entryFor(record(NO_HISTORY, play), 'table') ?? []),
        where,
      ).toEqual([]);
      expect(shown(state), where).toBe(shown(after));
    }
  });

  test('the moves that a player works out from the view are accepted by the true state, but for walls and locks not yet found', () => {
    let [listed, surprises] = [0, 0];
    for (const { after, where } of every(3)) {
      const view = viewFor('table', after);
      const asMapped = scene === 'walled' ? { ...after, scenes: { ...after.scenes }, chunks: view.chunks, doors: view.doors } : after;
      for (const player of PLAYERS) {
        const moves = legalMoves(view, player);
        expect(
          moves.flatMap((intent) => refusalOf(asMapped, player, intent) ?? []),
          where,
        ).toEqual([]);
        listed += moves.length;
        if (asMapped !== after) surprises += moves.filter((intent) => refusalOf(after, player, intent)).length;
      }
    }
    expect(listed).toBeGreaterThan(200);
    expect(surprises).toBeLessThan(listed / 100);
  });

  test("the odds that a player works out from the view are the true ones, but for a foe's being unhittable or blessed", () => {
    const odds = (state: TableState, from: string, to: string) => {
      const [attacker, target] = [get(state.combatants, from), get(state.combatants, to)];
      return blowOdds(state, { attacker, target, kind: blowKind(state, attacker, false), momentum: false }).damage;
    };
    for (const { after, where } of every(10)) {
      const [state, view] = [throughJson(after), throughJson(viewFor('table', after))];
      const plain = everyone(state).filter((one) => isSeen(state, one) && !('unhittable' in one && one.unhittable));
      const [hero, foe] = ['party', 'foes'].map((side) => plain.find((one) => one.side === side)?.id);
      if (!hero || !foe) continue;
      for (const [from, to] of [
        [hero, foe],
        [foe, hero],
      ] as const) {
        expect(odds(view, from, to), where).toEqual(odds(state, from, to).map((chance) => expect.closeTo(chance, 10)));
      }
    }
  });
});
