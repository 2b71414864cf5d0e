import { total } from '../../shared/engine/dice.ts';
import type { Settings } from '../../shared/engine/state.ts';
import type { Edit, TableEvent } from '../../shared/table/events.ts';
import { labelOf, SETTINGS, valueInWords } from './labels.ts';
import { bold, dice, does, name, quietly, ruling, secret, someOf, type Wording } from './line.tsx';

const PLAIN_MOODS = { low: 'Hostile, or panicked.', middling: 'Wary, and weighing the odds.', high: 'Well disposed, or steady.' };

function settingInWords([setting, , on]: Edit): string {
  const [about, whenOff, whenOn] = SETTINGS[setting as keyof Settings];
  return `${about}: ${on ? whenOn : whenOff}`;
}

export function tableWording(lifeUnit: string): Wording<TableEvent> {
  const editInWords = ([field, from, to]: Edit): string => `${labelOf(field, lifeUnit)}: ${valueInWords(from)} → ${valueInWords(to)}`;
  return {
    said: ({ by, text, to }) => ({
      tone: by.role === 'gm' ? 'gm' : 'plain',
      head: [bold(by.name), to ? ` whispers to ${to}: ` : ': ', text],
    }),
    rolled: ({ by, formula, label, secret: hidden, terms, times, total: sum }) => ({
      tone: by.role === 'gm' ? 'gm' : 'plain',
      head: [bold(by.name), ` rolls ${formula}${hidden ? ' in secret' : ''}${label && ` for ${label}`}: `, bold(sum)],
      detail: [
        terms.map(({ sign, faces, dropped, amount }, index) => [
          sign < 0 ? '− ' : index > 0 && '+ ',
          faces.length > 0 ? dice(faces) : `${amount} `,
          dice(dropped, () => 'unused'),
        ]),
        times !== 1 && `× ${times}`,
      ],
    }),
    sceneAdded: (event) => secret(['the scene ', bold(event.name), ' is ready']),
    sceneShown: (event) => ({ tone: 'heading', head: event.name }),
    unseated: (event) => ({ tone: 'quiet', head: [bold(event.name), ' has left the table'] }),
    doorUsed: ({ who, open }) => does(who, open ? 'opens a door' : 'shuts a door'),
    doorSet: ({ open }) => ruling(open ? 'a door stands open' : 'a door stands shut'),
    granted: ({ who, item, count }) => ruling([name(who), ` gains ${someOf(item, count)}`]),
    revised: ({ who, edits }) => ({ ...quietly(who, 'is changed'), detail: edits.map(editInWords).join(' · ') }),
    fightBegan: () => ({ tone: 'heading', head: 'A fight begins' }),
    joinedFight: ({ who }) => quietly(who, 'joins the fight, and acts from the next round'),
    leftFight: ({ who }) => ruling([name(who), ' leaves the fight']),
    added: ({ who }) => ruling([name(who), ' arrives']),
    removed: ({ who }) => ruling([name(who), ' is taken off the board']),
    placed: ({ who }) => ruling([name(who), ' is moved']),
    handedTurn: ({ who }) => ruling([name(who), ' has the turn']),
    hid: ({ who }) => ruling([name(who), ' is lost from sight']),
    gave: ({ who, target, item, count }) => does(who, ['gives ', name(target), ` ${someOf(item, count)}`]),
    forced: ({ why }) => ruling('allowed against the rules', why),
    edited: ({ who, edits }) => ruling([name(who), ' is changed'], edits.map(editInWords).join(' · ')),
    harmed: ({ who, damage }) => ruling([name(who), ' takes ', bold(damage), ' damage']),
    ruled: ({ text }) => ruling(text),
    settingsChanged: ({ edits }) => ruling('a house rule changes', edits.map(settingInWords).join(' · ')),
    sat: (event) => ({ tone: 'quiet', head: [bold(event.name), ' takes a seat'] }),
    assigned: ({ who, player }) => quietly(who, `is played by ${player || 'the GM'}`),
    created: ({ who, life, player }) => does(who, `joins the party${player ? `, played by ${player}` : ''}`, `${life} ${lifeUnit}`),
    undone: () => ruling('the last action is undone'),
    redone: () => ruling('what was undone stands again'),
    moraleDue: ({ half }) => secret(half ? 'half of the foes are down' : 'the foes have had their first loss', 'Time to test their morale'),
    dispositionRolled: ({ faces, band, moods, morale }) =>
      secret(
        [morale ? 'morale is ' : 'disposition is ', bold(band)],
        [
          dice(faces),
          `= ${total(faces)}`,
          moods.map((mood) => [<br key="break" />, bold(mood.name), `: ${mood.words || PLAIN_MOODS[band]}`]),
        ],
      ),
    moraleTested: ({ faces, scores, runners }) =>
      secret(
        ['morale ', bold(runners.length > 0 ? 'breaks' : 'holds')],
        [
          dice(faces),
          `= ${total(faces)} against `,
          scores.map((kind) => `${kind.name} ${kind.score} (${kind.broke ? 'breaks' : 'holds'})`).join(', '),
        ],
      ),
  };
}
