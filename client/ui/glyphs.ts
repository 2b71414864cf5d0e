/** The interface's own icons, by what they mean. */
export const GLYPHS = {
  attack: 'broadsword',
  throw: 'thrown-spear',
  move: 'sprint',
  parry: 'sword-clash',
  free: 'breaking-chain',
  reload: 'crossbow',
  aid: 'first-aid-kit',
  fight: 'crossed-swords',
  undo: 'anticlockwise-rotation',
  redo: 'clockwise-rotation',
  fit: 'expand',
  dice: 'rolling-dices',
  loot: 'swap-bag',
  hidden: 'sight-disabled',
  down: 'knocked-out-stars',
  dead: 'death-skull',
  wounded: 'bleeding-wound',
  mounted: 'horse-head',
  held: 'grab',
  ensnared: 'bolas',
  brokenShield: 'broken-shield',
  spent: 'hourglass',
  condition: 'fire',
} as const;

export type Glyph = keyof typeof GLYPHS;
