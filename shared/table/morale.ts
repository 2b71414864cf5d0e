import { command } from '../engine/action.ts';
import type { Combatant, Disposition } from '../engine/combatant.ts';
import { total } from '../engine/dice.ts';
import { targets } from '../engine/fields.ts';
import type { Play } from '../engine/play.ts';
import { get } from '../engine/state.ts';
import type { TableEvent } from './events.ts';
import { parseName } from './naming.ts';

const WORDS = { low: 'whenLow', middling: 'whenMiddling', high: 'whenHigh' } as const;

/** Ruling: 2d6, read as low (2 to 5), middling (6 to 8) or high (9 to 12). */
export function bandOf(roll: number): Disposition {
  if (roll <= 5) return 'low';
  return roll <= 8 ? 'middling' : 'high';
}

export const wordsFor = (monster: Combatant, band: Disposition): string => monster[WORDS[band]];

/** One of each kind, as far as `detail` differs. */
function kindsOf<T>(monsters: Combatant[], detail: (monster: Combatant) => T): [name: string, detail: T][] {
  const kinds = monsters.map((monster): [string, T] => [parseName(monster.name).kind, detail(monster)]);
  return [...new Map(kinds.map((kind) => [JSON.stringify(kind), kind])).values()];
}

/** One roll speaks for the whole group. */
function rollMood(play: Play, monsters: Combatant[], morale: boolean): void {
  const { faces, outcome: band } = play.dice.read(2, 6, (rolled) => bandOf(total(rolled)));
  for (const monster of monsters) play.update(monster, { disposition: band });
  const moods = kindsOf(monsters, (monster) => wordsFor(monster, band)).map(([name, words]) => ({ name, words }));
  const runners = morale ? monsters.map((monster) => monster.id) : [];
  play.tell<TableEvent>({ type: 'dispositionRolled', faces, band, moods, morale, runners }, 'gm');
}

/** By the B/X book: 2d6 above the morale score breaks. */
function rollAgainstScores(play: Play, monsters: Combatant[]): void {
  const { faces, outcome: roll } = play.dice.read(2, 6, total);
  const scores = kindsOf(monsters, (monster) => monster.morale).map(([name, score]) => ({ name, score, broke: roll > score }));
  const runners = monsters.filter((monster) => roll > monster.morale).map((monster) => monster.id);
  play.tell<TableEvent>({ type: 'moraleTested', faces, scores, runners }, 'gm');
}

const monstersIn = (play: Play, ids: string[]): Combatant[] => ids.map((id) => get(play.state.combatants, id));

export const rollDisposition = command(
  'rollDisposition',
  { targets },
  {
    perform: (play, intent) => rollMood(play, monstersIn(play, intent.targets), false),
  },
);

export const testMorale = command(
  'testMorale',
  { targets },
  {
    perform(play, intent) {
      const monsters = monstersIn(play, intent.targets);
      play.set('fight', { moraleDue: false });
      if (play.state.settings.moraleByTheBook) rollAgainstScores(play, monsters);
      else rollMood(play, monsters, true);
    },
  },
);

export const waiveMorale = command(
  'waiveMorale',
  {},
  {
    lasting: true,
    perform: (play) => play.set('fight', { moraleDue: false }),
  },
);

/** Ruling: the GM is reminded, never blocked, at the foes' first loss and when half are down. */
export function remindOfMorale(play: Play, standing: number, down: number): void {
  const half = down >= standing;
  const reminders = half ? 2 : Math.min(down, 1);
  if (reminders <= play.state.fight.reminders) return;
  play.set('fight', { reminders, moraleDue: true });
  play.tell<TableEvent>({ type: 'moraleDue', half }, 'gm');
}
