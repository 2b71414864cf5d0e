/** Each icon that a token can have, from game-icons.net, and the words in a name that suggest it. */
const SUGGESTED_BY = {
  person: '',
  'visored-helm': 'knight paladin',
  'viking-head': 'berserker raider',
  bowman: 'archer',
  'hooded-figure': 'thief rogue assassin',
  'wizard-face': 'wizard mage sorcerer',
  'woman-elf-face': 'elf',
  'dwarf-face': 'dwarf gnome',
  'monk-face': 'monk priest cleric acolyte',
  'witch-face': 'witch hag',
  barbarian: 'barbarian',
  swordman: 'warrior fighter',
  swordwoman: '',
  pikeman: 'spearman soldier',
  guards: 'guard',
  'mounted-knight': 'rider',
  'black-knight-helm': 'captain warlord',
  bandit: 'bandit brigand',
  cultist: 'cultist',
  caveman: 'caveman',
  'goblin-head': 'goblin hobgoblin kobold',
  'orc-head': 'orc bugbear',
  'hyena-head': 'gnoll hyena',
  lizardman: 'lizardman lizardfolk',
  troglodyte: 'troglodyte trow',
  ogre: 'ogre',
  troll: 'troll',
  giant: 'giant',
  minotaur: 'minotaur',
  harpy: 'harpy',
  'medusa-head': 'medusa gorgon',
  gargoyle: 'gargoyle',
  'rock-golem': 'golem statue elemental',
  imp: 'imp demon devil',
  fairy: 'sprite pixie fairy',
  skeleton: 'skeleton',
  'shambling-zombie': 'zombie',
  'half-dead': 'ghoul ghast',
  'crowned-skull': 'wight lich',
  'mummy-head': 'mummy',
  'vampire-dracula': 'vampire',
  spectre: 'spectre specter wraith ghost shadow',
  werewolf: 'werewolf',
  'wolf-head': 'wolf warg worg',
  direwolf: '',
  'sitting-dog': 'dog hound',
  'horse-head': 'horse mule pony',
  'bear-head': 'bear owlbear',
  boar: 'boar',
  lion: 'lion cat tiger panther',
  rat: 'rat',
  bat: 'bat stirge',
  raven: 'raven crow bird hawk eagle',
  snake: 'snake serpent viper python',
  frog: 'frog toad',
  'croc-jaws': 'crocodile lizard basilisk',
  'spider-face': 'spider',
  scorpion: 'scorpion crab',
  centipede: 'centipede worm crawler',
  ant: 'ant beetle',
  slime: 'slime ooze jelly pudding cube',
  'mushroom-gills': 'fungus mushroom mold shrieker',
  'evil-tree': 'treant tree',
  'mimic-chest': 'mimic',
  wyvern: 'wyvern',
  'dragon-head': 'dragon drake',
  'tentacles-skull': '',
} as const;

export type Icon = keyof typeof SUGGESTED_BY;
export const ICONS = Object.keys(SUGGESTED_BY) as Icon[];

const BY_WORD = new Map(ICONS.flatMap((icon) => SUGGESTED_BY[icon].split(' ').map((word) => [word, icon] as const)));

/** Goes by what the table can see anyway: the name, from its last word back, and then the weapon. */
export function guessIcon(name: string, weapon: string | undefined, creature: boolean): Icon {
  for (const word of name
    .toLowerCase()
    .match(/[a-z]+/g)
    ?.reverse() ?? []) {
    const icon = BY_WORD.get(word) ?? BY_WORD.get(word.replace(/ves$/, 'f').replace(/s$/, ''));
    if (icon) return icon;
  }
  if (weapon?.includes('bow')) return 'bowman';
  if (weapon === 'spear' || weapon === 'polearm') return 'pikeman';
  if (weapon) return 'swordman';
  return creature ? 'tentacles-skull' : 'person';
}
