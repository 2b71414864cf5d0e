import * as z from 'zod';
import { freeSquare, musterPoint } from '../board/placing.ts';
import { Covered, footprintAt } from '../board/squares.ts';
import { command, type Objection } from '../engine/action.ts';
import type { Combatant } from '../engine/combatant.ts';
import { total } from '../engine/dice.ts';
import { who } from '../engine/events.ts';
import { between, type Id, id, square, targets } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import { everyone, find, get, isSeen, sceneOf, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { rulesOf } from '../rulesets.ts';
import type { TableEvent } from './events.ts';
import { joinFight } from './fight.ts';
import { look } from './fog.ts';
import { cutTies } from './hiding.ts';
import { namesFor } from './naming.ts';
import { cleanSheet, type Sheet, sheetRefusal } from './sheets.ts';

const memberSchema = z.strictObject({
  sheet: z.record(z.string(), z.unknown()),
  count: between(1, LIMITS.combatants).default(1),
  at: square.optional(),
});

export const membersSchema = z.array(memberSchema).max(LIMITS.combatants);
type Given = z.output<typeof memberSchema>;

/** So many of one kind, and where they gather. */
export interface Member {
  sheet: Sheet;
  count?: number;
  at?: { x: number; y: number };
}

export function crowdRefusal(state: TableState, more: number): Objection {
  return everyone(state).length + more > LIMITS.combatants ? `A table holds at most ${LIMITS.combatants} tokens.` : undefined;
}

/** Those who say where they stand are placed first, so that nobody takes their square, and the rest of the hidden last. */
function placingRank(at: Member['at'], hidden: boolean): number {
  if (at) return 0;
  return hidden ? 2 : 1;
}

/** Puts newcomers on free squares. */
export function enlist(play: Play, scene: Id, members: Member[]): Combatant[] {
  const { state } = play;
  const present = everyone(state).filter((one) => one.scene === scene && !one.down);
  // A newcomer who stood aside for a hidden token would give it away.
  const taken = { all: new Covered(present), seen: new Covered(present.filter((one) => !one.hidden)) };
  const takeSquare = ({ side, size, hidden }: Combatant, near = musterPoint(state, scene, side)): Square => {
    const { x, y } = freeSquare(state, scene, near, size, hidden || scene !== state.table.scene ? taken.all : taken.seen) ?? { x: 0, y: 0 };
    for (const covered of hidden ? [taken.all] : [taken.all, taken.seen]) covered.add(footprintAt({ x, y }, size));
    return { x, y };
  };

  let order = (everyone(state).at(-1)?.order ?? 0) + 1;
  const planned = members.map(({ sheet, count = 1, at }) => {
    const blank = rulesOf(state).combatant.parse({ side: 'foes', life: sheet.maxLife, ...sheet, id: '', scene }) as Combatant;
    const first = order;
    order += count;
    return { blank, count, at, first, asked: at && takeSquare(blank, at), rank: placingRank(at, blank.hidden) };
  });

  return planned
    .sort((first, second) => first.rank - second.rank)
    .flatMap(({ blank, count, at, first, asked }) => {
      const met = isSeen(state, blank) && (blank.side === 'party' || sceneOf(state, blank).fog === 'off');
      return namesFor(play, scene, blank.name, count, met).map((name, index) => {
        const spot = index === 0 && asked ? asked : takeSquare(blank, at);
        const fresh = { id: play.newId(), name, order: first + index, ...spot, met, fighting: false, turnsLeft: 0 };
        const newcomer = play.add('combatants', { ...blank, ...fresh, life: Math.min(blank.life, blank.maxLife) });
        look(play, newcomer);
        return newcomer;
      });
    });
}

function memberRefusal(state: TableState, { sheet }: { sheet: Record<string, unknown> }): Objection {
  return (
    sheetRefusal(state, sheet) ?? (sheet.name && sheet.maxLife ? undefined : `A newcomer needs a name and ${rulesOf(state).lifeUnit}.`)
  );
}

export function membersRefusal(state: TableState, members: Given[]): Objection {
  return (
    crowdRefusal(state, total(members.map((member) => member.count))) ?? members.map((member) => memberRefusal(state, member)).find(Boolean)
  );
}

export const cleanMembers = (state: TableState, members: Given[]): Member[] =>
  members.map((member) => ({ ...member, sheet: cleanSheet(state, member.sheet) }));

export const add = command(
  'add',
  { members: membersSchema.min(1), scene: id.optional() },
  {
    impossible(state, { members, scene }) {
      if (scene !== undefined && !find(state.scenes, scene)) return 'That scene is gone.';
      return membersRefusal(state, members);
    },
    perform(play, { members, scene = play.state.table.scene }) {
      for (const newcomer of enlist(play, scene, cleanMembers(play.state, members))) {
        play.tell<TableEvent>({ type: 'added', who: who(newcomer) });
        joinFight(play, newcomer);
      }
    },
  },
);

export const remove = command(
  'remove',
  { targets },
  {
    perform(play, intent) {
      for (const leaver of intent.targets.map((target) => get(play.state.combatants, target))) {
        play.tell<TableEvent>({ type: 'removed', who: who(leaver) });
        cutTies(play, leaver);
        play.remove('combatants', leaver.id);
      }
    },
  },
);
