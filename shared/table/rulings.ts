import * as z from 'zod';
import { command } from '../engine/action.ts';
import { type Combatant, hasFled, itemSchema } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { between, id, patchOf, square, targets, text } from '../engine/fields.ts';
import { fall } from '../engine/fighters.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import { get, sceneOf, settingsSchema } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { combatantForTable } from '../view/combatant.ts';
import { receive, roomRefusal } from './belongings.ts';
import type { Edit, TableEvent } from './events.ts';
import { joinFight, leaveFight } from './fight.ts';
import { look } from './fog.ts';
import { cutTies, hide, reveal } from './hiding.ts';
import { offBoard } from './move.ts';
import { cleanSheet, type Sheet, sheetRefusal } from './sheets.ts';

export function editsBetween(before: object, after: object, fields: string[]): Edit[] {
  const [was, is] = [before, after] as [Record<string, unknown>, Record<string, unknown>];
  return fields.filter((field) => JSON.stringify(was[field]) !== JSON.stringify(is[field])).map((field) => [field, was[field], is[field]]);
}

/** The table is told only how its own view changed, so an edit to a secret tells it nothing. */
function tellEdits(play: Play, before: Combatant, after: Combatant, fields: string[]): void {
  const edits = editsBetween(before, after, fields);
  if (edits.length > 0) play.tell<TableEvent>({ type: 'edited', who: who(after), edits }, 'gm');
  const [was, is] = [before, after].map((version) => combatantForTable(play.state, version));
  if (!was || !is) return;
  const vague = was.health || is.health;
  const seen = editsBetween(was, is, vague ? [...fields.filter((field) => field !== 'life' && field !== 'maxLife'), 'health'] : fields);
  if (seen.length > 0) play.tell<TableEvent>({ type: 'edited', who: who(after), edits: seen }, 'table');
}

/** Keeps a token that has grown on the board, and its life within its maximum. */
export function tidy(play: Play, one: Combatant, patch: Sheet): void {
  const { width, height } = sceneOf(play.state, one);
  play.update(one, { x: Math.min(one.x, width - one.size), y: Math.min(one.y, height - one.size) });
  if (one.life > one.maxLife) play.update(one, patch.maxLife === undefined ? { maxLife: one.life } : { life: one.maxLife });
  if (!one.shield) play.update(one, { shieldBroken: false });
  if (one.heirloom[0] && one.heirloom[0].like !== one.weapon) play.update(one, { heirloom: [] });
  look(play, one);
  if (one.side === 'foes') play.update(one, { owner: '' });
  if (!one.fighting || one.down) play.update(one, { turnsLeft: 0 });
}

export function editCombatant(play: Play, one: Combatant, { hidden, fighting, down, ...patch }: Sheet): void {
  if (hidden) hide(play, one);
  const before = { ...one };
  play.update(one, { ...patch, ...(down === false && { down }) });
  tidy(play, one, patch);
  tellEdits(play, before, one, [...Object.keys(patch), 'down']);
  if (one.side !== before.side || down) cutTies(play, one);
  if (down) fall(play, one);
  rulesOf(play.state).afterEdit(play, one, before);
  if (hidden === false) reveal(play, one);
  if (fighting && hasFled(one) && !play.state.chase.on) play.update(one, { track: '' });
  if (fighting) joinFight(play, one);
  if (fighting === false && one.fighting) {
    leaveFight(play, one);
    play.tell<TableEvent>({ type: 'leftFight', who: who(one) });
  }
}

export const edit = command(
  'edit',
  { targets, patch: z.record(z.string(), z.unknown()) },
  {
    impossible: (state, { patch }) => sheetRefusal(state, patch),
    perform(play, intent) {
      const patch = cleanSheet(play.state, intent.patch);
      for (const target of intent.targets) editCombatant(play, get(play.state.combatants, target), patch);
    },
  },
);

/** Damage from something that the rules do not know, such as a spilled brazier. */
export const harm = command(
  'harm',
  { targets, damage: between(1, LIMITS.life) },
  {
    perform(play, { targets: victims, damage }) {
      for (const victim of victims.map((target) => get(play.state.combatants, target))) {
        play.tell<TableEvent>({ type: 'harmed', who: who(victim), damage });
        rulesOf(play.state).harm(play, victim, damage);
      }
    },
  },
);

/** Picks a token up and puts it down: no path, no speed and no reactions. */
export const place = command(
  'place',
  { target: id, to: square },
  {
    impossible: (state, { target, to }) => offBoard(state, get(state.combatants, target), to),
    perform(play, { target, to }) {
      const token = get(play.state.combatants, target);
      play.update(token, { ...to, track: hasFled(token) && !play.state.chase.on ? '' : token.track });
      look(play, token);
      play.tell<TableEvent>({ type: 'placed', who: who(token) });
    },
  },
);

export const grant = command(
  'grant',
  { target: id, item: itemSchema },
  {
    impossible: (state, { target, item }) => sheetRefusal(state, { items: [item] }) ?? roomRefusal(get(state.combatants, target), item),
    perform(play, { target, item }) {
      const owner = get(play.state.combatants, target);
      receive(play, owner, item);
      play.tell<TableEvent>(
        { type: 'granted', who: who(owner), item: item.name, count: item.count },
        owner.side === 'foes' ? 'gm' : undefined,
      );
    },
  },
);

export const rule = command(
  'rule',
  { text: text.min(1) },
  {
    perform: (play, intent) => play.tell<TableEvent>({ type: 'ruled', text: intent.text }),
  },
);

export const changeSettings = command(
  'changeSettings',
  { patch: patchOf(settingsSchema) },
  {
    perform(play, { patch }) {
      const edits = editsBetween(play.state.settings, patch, Object.keys(patch));
      play.set('settings', patch);
      if (edits.length > 0) play.tell<TableEvent>({ type: 'settingsChanged', edits });
    },
  },
);
