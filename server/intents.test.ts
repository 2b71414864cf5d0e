import { describe, expect, test } from 'vitest';
import { RULESET_IDS } from '../shared/engine/state.ts';
import { GM_ONLY } from '../shared/table/check.ts';
import { actionsAt, type Intent } from '../shared/table/intents.ts';
import { Bot } from './testing/bot.ts';
import { campaign, stateOf, storedAt } from './testing/campaign.ts';
import { forThisTest, sharedServer } from './testing/party.ts';

const server = sharedServer();

type Campaign = Awaited<ReturnType<typeof campaign>>;

/** What any player may do for themselves. */
const FOR_ANY_PLAYER = ['sit', 'createCharacter', 'say', 'roll', 'draw'];
/** It wipes what it may, and passes over the rest. */
const NEVER_REFUSED = 'wipe';
const NOT_OWNED = ['answer', 'setReactions', 'assign', 'revise'];

const idsAt = ({ gm, player, scene }: Campaign) => ({
  actor: gm.id('Odo'),
  target: gm.id('Odo'),
  targets: [gm.id('Odo')],
  seat: player.admission.seat,
  scene,
  prompt: Object.keys(gm.view.prompts)[0],
  prompts: Object.keys(gm.view.prompts),
  drop: Object.keys(gm.view.drops)[0],
  door: Object.keys(gm.view.doors)[0],
  beast: Object.keys(gm.view.beasts)[0],
  drawings: Object.keys(gm.view.drawings),
});

const square = { x: 5, y: 5 };
const sheet = { name: 'Newt', maxLife: 3 };
const USUAL = {
  ...{ text: 'Words', name: 'Newt', weapon: 'dagger', item: 'rope', choice: 'run', habit: 'never', dice: 'd6', damage: 1, kind: 'trap' },
  ...{ sheet, sheets: [sheet], members: [{ sheet }], patch: {}, outline: {}, points: [1, 1, 2, 2], tool: 'rock', to: square, from: square },
};
const PARTICULAR = {
  say: { to: undefined },
  drop: { from: 'pack' },
  give: { from: 'pack' },
  grant: { item: { name: 'rope', count: 1, weight: 1 } },
};

/** One of each. All are well formed, so that none is refused just for its shape. */
function everyIntent({ gm }: Campaign, ids: object): Intent[] {
  const intents = [...actionsAt(gm.view)].map(([type, { intent: schema }]) => {
    const values = { ...USUAL, ...ids, ...PARTICULAR[type], type };
    const intent = Object.fromEntries(Object.entries(values).filter(([field, value]) => field in schema.shape && value !== undefined));
    expect(schema.safeParse(intent).error, type).toBeUndefined();
    return intent as Intent;
  });
  return [...intents, { type: 'undo' }, { type: 'redo' }];
}

describe.each(RULESET_IDS)('in %s', (ruleset) => {
  test('a spectator can do nothing, even by force', async () => {
    const [at, stored] = [await campaign(server, ruleset), await storedAt(server)];
    const before = [await stored(), stateOf(at.gm)];
    for (const intent of everyIntent(at, idsAt(at))) {
      const reply = await at.spectator.connection.send({ intent, force: true });
      expect(['Spectators can only watch.', GM_ONLY], intent.type).toContain(reply?.refused);
    }
    await at.settled();
    expect([await stored(), stateOf(at.gm)]).toEqual(before);
  });

  test("a player can do nothing with another's character, the foes or the table, even by force", async () => {
    const [at, stored] = [await campaign(server, ruleset), await storedAt(server)];
    const { gm, table, settled } = at;
    const rival = await forThisTest(Bot.sit(server.url, table.keys.player, 'Bo'));
    await settled();
    const [before, state] = [await stored(), stateOf(gm)];
    for (const id of [gm.id('Odo'), gm.id('Goblin')]) {
      for (const intent of everyIntent(at, { ...idsAt(at), actor: id, target: id, targets: [id], seat: '' })) {
        if ([...FOR_ANY_PLAYER, NEVER_REFUSED].includes(intent.type)) continue;
        const why = 'actor' in intent || NOT_OWNED.includes(intent.type) ? 'is not yours to play.' : GM_ONLY;
        expect((await rival.connection.send({ intent, force: true }))?.refused, intent.type).toContain(why);
      }
    }
    expect((await rival.send({ type: 'assign', target: gm.id('Odo'), seat: rival.admission.seat }))?.refused).toContain('already plays');
    expect(await stored()).toEqual(before);
    await rival.must({ type: NEVER_REFUSED, drawings: idsAt(at).drawings });
    await settled();
    expect(stateOf(gm)).toEqual(state);
  });

  test("another table's ids name nothing, for a player or for the GM", async () => {
    const [at, other] = [await campaign(server, ruleset), await campaign(server, ruleset)];
    const [own, foreign] = [idsAt(at), idsAt(other)];
    const before = [stateOf(at.gm), stateOf(other.gm)];
    const accepted = new Set<string>();
    for (const [field, id] of Object.entries(foreign)) {
      expect(id, field).toBeTruthy();
      const intents = everyIntent(at, { ...own, [field]: id }).filter((intent) => field in intent);
      for (const bot of [at.player, at.gm]) {
        for (const intent of intents) if (!(await bot.connection.send({ intent, force: true }))) accepted.add(intent.type);
      }
    }
    expect((await at.gm.send({ type: 'say', text: 'Psst', to: foreign.seat }))?.refused).toBe('That player has left.');
    await Promise.all([at.settled(), other.settled()]);
    expect([...accepted]).toEqual([NEVER_REFUSED]);
    expect([stateOf(at.gm), stateOf(other.gm)]).toEqual(before);
  });
});
