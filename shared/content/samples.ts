import type { RulesetId } from '../engine/state.ts';

const wargMoods = {
  low: 'Starving: they attack whatever the odds.',
  middling: 'They attack only if they are the stronger, and otherwise trail the party for stragglers.',
  high: 'Fed and idle. They watch the party go by.',
};

const goblinMoods = {
  low: 'They shriek and rush in, hoping for boots.',
  middling: 'They demand a toll, and haggle.',
  high: 'They offer to sell directions, some of them true.',
};

/** The fights on the home page, as encounter files. */
export const SAMPLES: Record<RulesetId, object> = {
  minimal: {
    name: 'The Barrow Door',
    ruleset: 'minimal',
    map: [
      '######################',
      '#####..........#######',
      '#####..........##...##',
      '#####..o....o..##.~.##',
      '#>...............+.~##',
      '#####..........##...##',
      '#####..........###s###',
      '#####..o....o..##...##',
      '#####..........##...##',
      '######################',
    ],
    party: [
      { name: 'Brann', hp: 6, weapon: 'sword', armor: 'light', shield: true, icon: 'visored-helm', at: [6, 2] },
      {
        name: 'Odo',
        hp: 5,
        weapon: 'spear',
        armor: 'light',
        items: ['dagger', { name: 'stone idol', weight: 4 }],
        icon: 'viking-head',
        at: [7, 6],
      },
      { name: 'Wren', hp: 4, weapon: 'bow', specials: ['agility'], items: ['dagger', 'smoke bomb'], icon: 'bowman', at: [5, 5] },
    ],
    foes: [
      { name: 'Goblin 1', hp: 3, weapon: 'spear', disposition: goblinMoods, at: [10, 3] },
      { name: 'Goblin 2', hp: 3, weapon: 'club', shield: true, disposition: goblinMoods, at: [10, 6] },
      { name: 'Warg', hp: 8, natural: { armor: 1, die: 8, length: 'close' }, speed: 8, morale: 8, disposition: wargMoods, at: [12, 5] },
      { name: 'Goblin 3', hp: 2, weapon: 'sling', hidden: true, notes: 'Waits behind the pillar.', disposition: goblinMoods, at: [13, 2] },
    ],
  },
  trow: {
    name: 'The Ford at Dusk',
    ruleset: 'trow',
    fog: 'off',
    map: [
      '####################',
      '####.....~~......###',
      '##.......~~~......##',
      '#.........~~.......#',
      '#.......o..........#',
      '#..................#',
      '#..................#',
      '#.......o..........#',
      '#........~~~.......#',
      '##.......~~~......##',
      '###.......~~....####',
      '####################',
    ],
    party: [
      {
        name: 'Sigrun',
        hd: 6,
        weapon: 'long sword',
        armor: 'heavy',
        shield: true,
        fighter: true,
        blessed: true,
        icon: 'swordwoman',
        at: [6, 5],
      },
      { name: 'Halvard', hd: 5, weapon: 'spear', armor: 'light', fighter: true, items: ['dagger'], icon: 'pikeman', at: [6, 7] },
      {
        name: 'Tove',
        hd: 4,
        weapon: 'bow',
        armor: 'light',
        rangedDice: 1,
        items: ['short sword', 'smoke bomb'],
        icon: 'bowman',
        at: [4, 6],
      },
      { name: 'Nix', hd: 3, weapon: 'crossbow', kobold: true, items: ['dagger', 'bolas'], icon: 'hooded-figure', at: [4, 4] },
    ],
    foes: [
      { name: 'Warg', count: 2, hd: 2, natural: { critical: 3 }, speed: 8, morale: 8, disposition: wargMoods, at: [12, 7] },
      { name: 'Goblin archer', count: 2, hd: 1, weapon: 'bow', icon: 'goblin-head', disposition: goblinMoods, at: [14, 3] },
      { name: 'Grisk the Rider', hd: 4, weapon: 'spear', armor: 'light', shield: true, mounted: true, named: true, morale: 9, at: [14, 6] },
      {
        name: 'Spectre',
        hd: 3,
        natural: { critical: 3 },
        unhittable: true,
        hidden: true,
        morale: 12,
        notes: 'Rises from the ford at the first blood.',
        at: [10, 9],
      },
    ],
  },
};
