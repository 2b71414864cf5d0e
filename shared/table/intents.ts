import * as z from 'zod';
import type { Action, IntentOf } from '../engine/action.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { TableState } from '../engine/state.ts';
import type { MinimalIntent } from '../minimal/ruleset.ts';
import { rulesOf } from '../rulesets.ts';
import type { TrowIntent } from '../trow/ruleset.ts';
import { attack } from './attack.ts';
import { forgetBeast, keepBeasts } from './bestiary.ts';
import { createCharacter, revise } from './characters.ts';
import { endChase, flee, setGround, startChase } from './chase.ts';
import { setDoor, useDoor } from './doors.ts';
import { endFight, startFight } from './fight.ts';
import { drop, give, pickUp, wield } from './gear.ts';
import { rollDisposition, testMorale, waiveMorale } from './morale.ts';
import { move } from './move.ts';
import { answer, answerAll } from './prompts.ts';
import { setReactions } from './reactions.ts';
import { add, remove } from './roster.ts';
import { changeSettings, edit, grant, harm, place, rule } from './rulings.ts';
import { addScene, editScene, editTable, removeScene, sendToScene, showScene } from './scenes.ts';
import { assign, sit, unseat } from './seats.ts';
import { sketch } from './sketch.ts';
import { draw, roll, say, wipe } from './talk.ts';
import { claim, giveBack, handTurn, improvise, pass, withdraw } from './turns.ts';

const COMMON = [
  ...[move, attack, claim, giveBack, pass, improvise, withdraw, wield, drop, pickUp, give],
  ...[answer, answerAll, setReactions, sit, assign, createCharacter],
  ...[startFight, endFight, handTurn, add, remove, edit, harm, place, rule, changeSettings],
  ...[rollDisposition, testMorale, waiveMorale, flee, startChase, endChase, setGround],
  ...[revise, grant, unseat, keepBeasts, forgetBeast, say, roll, draw, wipe],
  ...[addScene, editScene, showScene, sendToScene, removeScene, editTable, sketch, useDoor, setDoor],
] as const;

/** Undo and redo need the stored history, so the table's keeper deals with them before `decide`. */
export type Intent = IntentOf<typeof COMMON> | MinimalIntent | TrowIntent | { type: 'undo' } | { type: 'redo' };

/** An intent as it is sent. Its id makes a retry count once. */
export const envelopeSchema = z.strictObject({
  id: z.string().regex(/^[\w-]{1,32}$/),
  intent: z.looseObject({ type: z.string().max(32) }),
  /** The GM's word, against a refusal. */
  force: z.boolean().optional(),
  /** The turn that it was meant for. */
  turn: z.string().max(16).optional(),
});
export type Envelope = z.infer<typeof envelopeSchema>;

const registries = new Map<Ruleset, Map<string, Action>>();

/** Everything that can be asked at this table, by the type of its intent. */
export function actionsAt(state: Pick<TableState, 'table'>): ReadonlyMap<string, Action> {
  const rules = rulesOf(state);
  let registry = registries.get(rules);
  if (!registry) {
    const actions: Action[] = [...COMMON, ...rules.actions];
    registry = new Map(actions.map((action) => [action.intent.shape.type.value, action]));
    registries.set(rules, registry);
  }
  return registry;
}
