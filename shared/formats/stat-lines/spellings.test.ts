import { describe, expect, test } from 'vitest';
import { readStatLines } from './read.ts';

/** Each monster as "name: hp armor attacks×die length speed morale", in Minimal, where the least is lost. */
function read(text: string): string[] {
  const { sheets, skipped } = readStatLines(text, 'minimal');
  const lines = sheets.map(({ entry }) => {
    if (!('hp' in entry)) throw new Error('Not a Minimal sheet');
    const { name, count, hp, attacks, natural, speed, morale } = entry;
    return `${count ? `${count} × ` : ''}${name}: ${hp}hp a${natural.armor} ${attacks}d${natural.die} ${natural.length} s${speed} m${morale}`;
  });
  return [...lines, ...skipped.map(({ text }) => `skipped: ${text}`)];
}

const LINES: [book: string, line: string, sheet: string][] = [
  ['a blog', 'Fen Imp: HD 2 AC 7 1d6/1d6 F2 MV 12 ML 8 XP 200', 'Fen Imp: 7hp a1 2d6 close s6 m8'],
  ['an early module', '2-8 Sewer Rats, AC 6, HD 1-1, #AT 1, D 1-4, Mv 9"', 'Sewer Rats: 3hp a1 1d4 close s6 m7'],
  [
    'OSE',
    "**Barrow Bear** **AC** 5 [14], **HD** 4+1* (19hp), **Att** 2 × claw (1d4), 1 × bite (1d8), **THAC0** 15 [+4], **MV** 150' (50'), **SV** D12 W13 P14 B15 S16 (2), **ML** 8, **AL** Neutral, **XP** 200, **NA** 1d4 (1d4), **TT** U",
    'Barrow Bear: 19hp a2 3d8 close s8 m8',
  ],
  ['a cramped key', "Orc: AC6, HD1, hp5, #AT1, D1-8, MV90', ML8", 'Orc: 5hp a1 1d8 close s6 m8'],
  ['plain words', 'Ogre: HD 4, AC 5, 2 attacks (1d10), move 9', 'Ogre: 14hp a2 2d10 close s6 m7'],
  ['a zine', "Marsh Hound  AC: 13  HD: 1/2  Move: 60'  Attacks: bite d6", 'Marsh Hound: 2hp a1 1d6 close s4 m7'],
  [
    'Basic Fantasy',
    "Ford Troll: AC 16 (12), HD 6, #At 1 weapon, Dam 1d10 or by weapon, Mv 30', Sv F6, Ml 9",
    'Ford Troll: 21hp a3 1d10 combat s6 m9',
  ],
  [
    'B/X',
    "Cave Men (3): AC 8, HD 2, hp 9, 8, 12, #AT 1, D 2-7, MV 120' (40'), Save F2, ML 9, AL N",
    '3 × Cave Men: 9hp a0 1d8 close s6 m9',
  ],
  [
    'Swords & Wizardry',
    'Moor Cat: HD 3+2; AC 6[13]; Atk 2 claws (1d3), bite (1d6+1); Move 15; Save 14; AL N; CL/XP 4/120; Special: rakes for 2d6.',
    'Moor Cat: 13hp a1 3d8 close s8 m7',
  ],
  [
    'AD&D',
    '4 toll guards (AC 4; MV 9"; HD 2; hp 11 each; #AT 1; D 2-8 (halberd); SA none; AL LE)',
    '4 × toll guards: 11hp a2 1d8 combat s6 m7',
  ],
  [
    'AD&D 2e',
    'Sump Ogre: AC 5; MV 9; HD 4+1; hp 20; THAC0 17; #AT 1; Dmg 1-10; SZ L; ML Steady (12); XP 270',
    'Sump Ogre: 20hp a2 1d10 close s6 m7',
  ],
  ['LotFP', "Mad Reeve: Armor 14, Move 120', 3 Hit Dice, 13hp, sword 1d8, Morale 9", 'Mad Reeve: 13hp a2 1d8 combat s6 m9'],
  [
    'DCC',
    "Mud Man: Init +1; Atk fist +2 melee (1d4+1); AC 12; HD 2d8+2; hp 10; MV 30'; Act 1d20; SV Fort +1",
    'Mud Man: 10hp a1 1d6 close s6 m7',
  ],
  ['no name', "AC -2 HD 9** MV Fly 360' (120') DMG 2d8 Save F9 ML 10AL N", 'Unnamed monster: 32hp a5 1d12 close s8 m10'],
];

describe.each(LINES)('a line as in %s', (_book, line, sheet) => {
  test('is read', () => expect(read(line)).toEqual([sheet]));

  test.each([
    ['upper case', line.toUpperCase()],
    ['lower case', line.toLowerCase()],
    ['non-breaking spaces', line.replaceAll(' ', '\u00a0')],
    ['curly quotes and long dashes', line.replaceAll("'", '’').replaceAll('"', '”').replaceAll('-', '–')],
    ['a list mark and CRLF', `- ${line}\r\n\r\n`],
  ])('in %s', (_how, text) => expect(read(text).join().toLowerCase()).toBe(sheet.toLowerCase()));

  test('wrapped at any space after its name', () => {
    const from = line.search(/\b(?:AC|HD|Armor)\b/);
    const wraps = [...line.matchAll(/ /g)].filter(({ index }) => index > from);
    const texts = wraps.map(({ index }) => `${line.slice(0, index)}\n${line.slice(index + 1)}`);
    expect(texts.filter((text) => read(text).join() !== sheet).map((text) => [text, read(text)])).toEqual([]);
  });
});

test.each(['\n', '\n\n', '\r\n'])('any two lines joined by %j are two monsters', (joint) => {
  for (const [, first, one] of LINES) for (const [, second, other] of LINES) expect(read(first + joint + second)).toEqual([one, other]);
});

const BLOCKS: [book: string, block: string, ...sheets: string[]][] = [
  [
    'B/X, in two columns',
    "Reed Wolf\nArmor Class: 7   No. Appearing: 2-12 (3-18)\nHit Dice: 2+2   Save As: Fighter: 1\nMove: 180' (60')   Morale: 8\nAttacks: 1 bite   Treasure Type: Nil\nDamage: 1-6   Alignment: Neutral\n\nThey hunt in packs, and a leader does 2d6 damage.",
    'Reed Wolf: 9hp a1 1d6 close s8 m8',
  ],
  [
    'OSE, a field to a line',
    '## Ash Ghoul\nA grey thing that haunts pyres.\n\nArmour Class\t6 [13]\nHit Dice\t2* (9hp)\nAttacks\t2 × claw (1d3 + paralysis), 1 × bite (1d3)\nTHAC0\t18 [+1]\nMovement\t90’ (30’)\nMorale\t9\n\n▶ Paralysis: For 2d4 turns.',
    'Ash Ghoul: 9hp a1 3d4 close s6 m9',
  ],
  [
    'Labyrinth Lord',
    "Pit Crab\nNo. Enc.: 1d2 (1d6)\nAlignment: Neutral\nMovement: 60' (20')\nArmor Class: 2\nHit Dice: 3\nAttacks: 2 (pinchers)\nDamage: 2d6/2d6\nSave: F2\nMorale: 6\nHoard Class: None",
    'Pit Crab: 11hp a3 2d12 close s4 m6',
  ],
  [
    'Basic Fantasy',
    "Hill Boar\nArmor Class: 13\nHit Dice: 3\nNo. of Attacks: 1 tusk\nDamage: 2d4\nMovement: 50' (10')\nNo. Appearing: Wild 1d6\nSave As: Fighter: 3\nMorale: 9",
    'Hill Boar: 11hp a1 1d8 close s8 m9',
  ],
  [
    'AD&D',
    'GLOOM APE\n\nFREQUENCY: Rare\nNO. APPEARING: 1-4\nARMOR CLASS: 6\nMOVE: 12"\nHIT DICE: 4 + 1\n% IN LAIR: Nil\nTREASURE TYPE: C\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1-3/1-3/1-6\nSPECIAL ATTACKS: Rends for 2-12\nSPECIAL DEFENSES: Nil',
    'GLOOM APE: 15hp a1 3d6 close s6 m7',
  ],
  [
    'a wiki, as Markdown rows',
    "### Salt Wight\n\n| Stat | Value |\n|---|---|\n| **Armour Class** | 5 [14] |\n| **Hit Dice** | 3* |\n| **Attacks** | 1 × touch (1d4) |\n| **Movement** | 90' (30') |\n| **Morale** | 12 |",
    'Salt Wight: 11hp a2 1d4 close s6 m12',
  ],
  ['a web page', 'Tar Toad\nArmor Class\n7\nHit Dice\n2\nDamage\n1d4\nMove\n6"\nMorale\n6', 'Tar Toad: 7hp a1 1d4 close s4 m6'],
  [
    'a table with a monster to a row',
    '| Monster | AC | HD | Damage | MV | ML |\n|---|---|---|---|---|---|\n| Gnat | 7 | ½ | 1 | 18 | 5 |\n| 2 Hags | 3 | 5 | 1d8/1d8 | 9 | 10 |',
    'Gnat: 2hp a1 1d4 close s8 m5',
    '2 × Hags: 18hp a3 2d8 close s6 m10',
  ],
  [
    'a table with a monster to a column',
    '| | Mud Eel | Sea Eel |\n|---|---|---|\n| Armor Class | 8 | 5 |\n| Hit Dice | 1 | 4 |\n| Damage | 1d4 | 1d10 |',
    'Mud Eel: 4hp a0 1d4 close s6 m7',
    'Sea Eel: 14hp a2 1d10 close s6 m7',
  ],
];

test.each(BLOCKS)('a block as in %s', (_book, block, ...sheets) => {
  expect(read(block)).toEqual(sheets);
  expect(read(block.replaceAll('\n', '\r\n'))).toEqual(sheets);
});

test.each(['\n', '\n\n'])('any two blocks joined by %j stay apart', (joint) => {
  const blocks = joint === '\n' ? BLOCKS.filter(([book]) => !book.startsWith('a table')) : BLOCKS;
  for (const [, first, ...some] of blocks)
    for (const [, second, ...more] of blocks) expect(read(first + joint + second), first + joint + second).toEqual([...some, ...more]);
});

test.each(['\t', ',', ';', '   '])('a table may be divided by %j', (divider) => {
  expect(read('Name,HD,AC,Dmg\nGnat,1,7,1d4'.replaceAll(',', divider))).toEqual(['Gnat: 4hp a1 1d4 close s6 m7']);
});

test.each([
  ['Elk: AC 7, HD 2, ML 5. Yak: AC 5, HD 4, ML 6.', 'Elk: 7hp a1 1d6 close s6 m5', 'Yak: 14hp a2 1d6 close s6 m6'],
  ['Elk: AC 7, HD 2,\nML 5. Yak: AC 5,\nHD 4, ML 6.', 'Elk: 7hp a1 1d6 close s6 m5', 'Yak: 14hp a2 1d6 close s6 m6'],
  ['Elk: AC 7, MV 15\nYak: HD 4, ML 6', 'Yak: 14hp a0 1d6 close s6 m6', 'skipped: Elk: AC 7, MV 15'],
  [
    'Elk: HD 2 AC 7\nA dragon lives here.\nYak: HD 4 AC 5',
    'Elk: 7hp a1 1d6 close s6 m7',
    'Yak: 14hp a2 1d6 close s6 m7',
    'skipped: A dragon lives here.',
  ],
  ['Elk: HD 2 AC 7 1d10; AC 2 when it kneels, and fire does 1d4 damage to it', 'Elk: 7hp a1 1d10 close s6 m7'],
  ['Elk: HD 2 AC 7 1d4 MV 12; attacks at night, regains 3 hp a round', 'Elk: 7hp a1 1d4 close s6 m7'],
  ['The floor is wet. 3 Elk (AC 7, HD 2) drink here.', '3 × Elk: 7hp a1 1d6 close s6 m7'],
  [
    'Elk: HD 2 AC 7\nAttack Dog: HD 1 AC 7\nTreasure Golem: HD 4 AC 5',
    'Elk: 7hp a1 1d6 close s6 m7',
    'Attack Dog: 4hp a1 1d6 close s6 m7',
    'Treasure Golem: 14hp a2 1d6 close s6 m7',
  ],
  ['Will-o’-Wisp: HD 1 AC 7\n鬼: HD 1 AC 7', 'Will-o’-Wisp: 4hp a1 1d6 close s6 m7', '鬼: 4hp a1 1d6 close s6 m7'],
  ['It fells creatures of HD 4 or less.', 'skipped: It fells creatures of HD 4 or less.'],
])('monsters are told from each other and from prose: %j', (text, ...sheets) => expect(read(text)).toEqual(sheets));
