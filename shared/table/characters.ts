import * as z from 'zod';
import { command, type Objection } from '../engine/action.ts';
import type { Combatant } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { find, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import type { TableEvent } from './events.ts';
import { joinFight } from './fight.ts';
import { crowdRefusal, enlist } from './roster.ts';
import { alreadyPlays } from './seats.ts';
import { cleanSheet, sheetRefusal } from './sheets.ts';

const CHOICES = ['name', 'icon', 'weapon', 'armor', 'shield', 'items'];

function choiceRefusal(state: TableState, sheet: Record<string, unknown>): Objection {
  const field = Object.keys(sheet).find((key) => !CHOICES.includes(key) && !rulesOf(state).talents.includes(key));
  return field && `Only the GM can set "${field}".`;
}

/** The player chooses the sheet, and the server rolls its life. */
export const createCharacter = command(
  'createCharacter',
  { sheet: z.record(z.string(), z.unknown()) },
  {
    forPlayers: (state, seat, { sheet }) => alreadyPlays(state, seat) ?? choiceRefusal(state, sheet),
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
