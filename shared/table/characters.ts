import * as z from 'zod';
import { command, type Objection } from '../engine/action.ts';
import type { Combatant, Item } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { id } from '../engine/fields.ts';
import { find, get, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import type { TableEvent } from './events.ts';
import { joinFight } from './fight.ts';
import { crowdRefusal, enlist } from './roster.ts';
import { editsBetween, tidy } from './rulings.ts';
import { alreadyPlays, ownerRefusal } from './seats.ts';
import { cleanSheet, sheetRefusal } from './sheets.ts';

const LOOKS = ['name', 'icon', 'color', 'portrait', 'conditions'];
const KIT = ['weapon', 'armor', 'shield', 'items'];

/** A player chooses from what the rules list, at the weights that they give. */
function choiceRefusal(state: TableState, sheet: Record<string, unknown>, allowed: readonly string[]): Objection {
  const field = Object.keys(sheet).find((key) => !allowed.includes(key));
  const fault = field ? `Only the GM can set "${field}".` : sheetRefusal(state, sheet);
  if (fault) return fault;
  const { weapons, gear } = rulesOf(state);
  const listed = (item: Item): boolean =>
    !item.like && [...weapons, ...gear].some(({ name, weight }) => name === item.name && weight === item.weight);
  const unlisted = cleanSheet(state, sheet).items?.find((item) => !listed(item));
  return unlisted && `Only the GM can give "${unlisted.name}".`;
}

/** The player chooses the sheet, and the server rolls its life. */
export const createCharacter = command(
  'createCharacter',
  { sheet: z.record(z.string(), z.unknown()) },
  {
    forPlayers: (state, seat, { sheet }) =>
      alreadyPlays(state, seat) ?? choiceRefusal(state, sheet, [...LOOKS, ...KIT, ...rulesOf(state).talents]),
    impossible: (state, { sheet }) =>
      crowdRefusal(state, 1) ?? sheetRefusal(state, sheet) ?? (sheet.name ? undefined : 'A character needs a name.'),
    perform(play, intent, by) {
      const { state } = play;
      const life = rulesOf(state).newLife(play.dice);
      const owner = by.role === 'player' ? by.seat : '';
      const sheet = { ...cleanSheet(state, intent.sheet), side: 'party', life, maxLife: life, owner } as const;
      const [character] = enlist(play, state.table.scene, [{ sheet }]) as [Combatant];
      play.tell<TableEvent>({ type: 'created', who: who(character), life, player: find(state.seats, owner)?.name ?? '' });
      joinFight(play, character);
    },
  },
);

/** A player's own edit: looks at any time, and kit between fights. Everyone sees what changed. */
export const revise = command(
  'revise',
  { target: id, patch: z.record(z.string(), z.unknown()) },
  {
    forPlayers(state, seat, { target, patch }) {
      const character = get(state.combatants, target);
      const pressed = (character.fighting || character.track !== '') && KIT.some((field) => field in patch);
      const refusal = ownerRefusal(seat, character) ?? choiceRefusal(state, patch, [...LOOKS, 'weapon', 'armor', 'shield']);
      return refusal ?? (pressed ? 'Kit can be changed on the sheet only between fights.' : undefined);
    },
    impossible: (state, { target, patch }) =>
      get(state.combatants, target).side === 'party'
        ? choiceRefusal(state, patch, [...LOOKS, ...KIT])
        : 'That is for members of the party.',
    perform(play, intent) {
      const character = get(play.state.combatants, intent.target);
      const [before, patch] = [{ ...character }, cleanSheet(play.state, intent.patch)];
      play.update(character, patch);
      tidy(play, character, patch);
      rulesOf(play.state).afterEdit(play, character, before);
      play.tell<TableEvent>({ type: 'revised', who: who(character), edits: editsBetween(before, character, Object.keys(patch)) });
    },
  },
);
