import type { Segment } from '../../../shared/board/plan.ts';
import { RULESET_IDS } from '../../../shared/engine/state.ts';
import { readEncounter } from '../../../shared/formats/encounter.ts';
import { type Contender, HIDDEN, PLAYERS, USUAL } from '../contenders/contender.ts';
import { shipped } from '../contenders/longreach.ts';
import { show } from '../figures.ts';
import { busyRound, inTurns, sideBySide } from '../load.ts';
import { Party } from '../longreach/party.ts';
import { EFFORT, options } from '../settings.ts';
import type { Measure } from './measure.ts';

const [ROOM, ACROSS, DOWN] = [6, 12, 11];
const TABLES = 20;

/** The corner of each room, along a path that winds through them all. */
const ROOMS = Array.from({ length: ACROSS * DOWN }, (_, index) => {
  const [column, row] = [index % ACROSS, Math.floor(index / ACROSS)];
  return { x: ROOM * (row % 2 ? ACROSS - 1 - column : column), y: ROOM * row };
});
const THERE_AND_BACK = [...ROOMS.slice(1), ...ROOMS.toReversed().slice(1)];

/** Each room has a doorway in each wall, so there are long lines of sight. */
const WALLS: Segment[] = ROOMS.flatMap(({ x, y }) =>
  [0, 4].flatMap((from) => [
    { x1: x + from, y1: y, x2: x + from + 2, y2: y },
    { x1: x, y1: y + from, x2: x, y2: y + from + 2 },
  ]),
).slice(-500);

/** The players walk from room to room, past the foes. */
const walking = (name: string, walled: boolean): Contender => ({
  name,
  program: shipped,
  async open(url, { tokens, spectators }, index) {
    const ruleset = RULESET_IDS[index % RULESET_IDS.length];
    const life = ruleset === 'trow' ? { hd: 3 } : { hp: 5 };
    const party = await Party.gather(url, { ruleset, party: [{ name: 'Hero', count: PLAYERS, ...life }] }, spectators);
    const heroes = Object.keys(party.gm.view().combatants);
    await party.assign(heroes);
    const foes = ROOMS.filter((_, room) => room % 5 === 2)
      .slice(0, tokens - PLAYERS)
      .map(({ x, y }, foe) => ({ name: `Foe ${foe + 1}`, ...life, at: [x + 5, y + 5], hidden: foe % (25 / HIDDEN) === 0 }));
    const size = { width: ROOM * ACROSS, height: ROOM * DOWN };
    await party.gm.must({
      type: 'addScene',
      outline: { ...size, x: 2, y: 2, fog: walled ? 'sight' : 'off' },
      plan: { name, ...size, walls: walled ? WALLS : [], doors: [], features: [], story: '', notices: [] },
      members: readEncounter({ ruleset, foes }).members,
      show: true,
    });
    await party.gm.catchUp();
    let moves = 0;
    return {
      act() {
        const hero = moves % PLAYERS;
        const { x, y } = THERE_AND_BACK[Math.floor(moves++ / PLAYERS) % THERE_AND_BACK.length] as (typeof ROOMS)[number];
        const actor = heroes[hero] as string;
        return party.play({ type: 'move', actor, to: { x: x + 1 + (hero % 3), y: y + 2 + Math.floor(hero / 3) } }, actor);
      },
      close: () => party.close(),
    };
  },
});

export const sight: Measure = async () => {
  console.log(`\nServer CPU for a party member's move of ${ROOM} squares, with 30 tokens, on ${TABLES} busy tables`);
  const contenders = [walking('No walls, no fog', false), walking(`${WALLS.length} walls, fog by sight`, true)];
  return sideBySide(contenders, USUAL, TABLES, async (entrants) => {
    const walkThrough = async (rooms: string): Promise<number> => {
      const moves = Math.ceil((TABLES * PLAYERS * (options.smoke ? 2 : ROOMS.length - 1)) / EFFORT.rounds);
      const everyRound = await inTurns(entrants, async ({ server, tables }) => (await busyRound(server, tables, moves)).cpu);
      const [plain = NaN, walled = NaN] = everyRound.map((rounds, index) => show(`${contenders[index]?.name}`, rounds, 'µs', rooms));
      return show('With over without', [walled / plain], '×', 'at most 2');
    };
    return { exploring: await walkThrough('every room new'), sight: await walkThrough('on the way back') };
  });
};
