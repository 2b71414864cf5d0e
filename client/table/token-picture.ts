import type { SeenCombatant } from '../../shared/view/combatant.ts';
import type { TokenPicture } from '../board/picture.ts';
import { GLYPHS, type Glyph } from '../ui/glyphs.ts';
import { actor, controls, mayActNow, selection } from './focus.ts';
import { targets } from './pointing.ts';
import { likenessOf } from './portraits.ts';
import { rules, view } from './session.ts';

const SIDE_COLORS = { party: '#2e7090', foes: '#a8402f' };
const HEALTH_SHOWN = { '': undefined, unhurt: undefined, hurt: 'hurt', 'badly hurt': 'badly hurt' };
const MOST_PIPS = 14;

const MARK_GLYPHS: Record<string, Glyph> = {
  down: 'down',
  unconscious: 'down',
  dead: 'dead',
  wounded: 'wounded',
  mounted: 'mounted',
  parrying: 'parry',
  '+2 next blow': 'attack',
  holding: 'held',
  held: 'held',
  grappling: 'held',
  ensnared: 'ensnared',
  unloaded: 'reload',
  'spear barred': 'throw',
  'turn spent': 'spent',
  'broken shield': 'brokenShield',
  'sundered armor': 'brokenShield',
};

function ringOf(one: SeenCombatant): TokenPicture['ring'] {
  if (view.value.chase.on) return Object.values(view.value.prompts).some(({ who }) => who === one.id) ? 'acting' : undefined;
  if (one === actor.value && (!one.fighting || mayActNow(one))) return 'acting';
  if (view.value.fight.actor === one.id) return 'acting';
  if (selection.value.includes(one)) return 'selected';
  return targets.value.has(one.id) ? 'target' : undefined;
}

/** Life in HD is few enough to count in pips. */
function lifeOf({ health, life, maxLife, down }: SeenCombatant): Pick<TokenPicture, 'badge' | 'pips' | 'caption'> {
  if (down) return {};
  if (health) return { caption: HEALTH_SHOWN[health] };
  return rules.value.lifeUnit === 'HD' && maxLife <= MOST_PIPS ? { pips: [life, maxLife] } : { badge: `${life}` };
}

export function tokenOf(one: SeenCombatant): TokenPicture {
  const { id, name, x, y, size, icon, side, hidden, down, fighting, turnsLeft, conditions } = one;
  const likeness = likenessOf(one.portrait);
  const glyphs = [
    ...(hidden ? ['hidden' as const] : []),
    ...[...rules.value.marks(one), ...conditions].map((mark) => (Object.hasOwn(MARK_GLYPHS, mark) && MARK_GLYPHS[mark]) || 'condition'),
  ];
  return {
    ...{ id, name, x, y, size, icon, hidden, down, ...lifeOf(one) },
    color: one.color || SIDE_COLORS[side],
    portrait: likeness && { id: one.portrait, bitmap: likeness.bitmap },
    spent: one.unseen || (fighting && turnsLeft === 0),
    ring: ringOf(one),
    marks: [...new Set(glyphs)].map((glyph) => GLYPHS[glyph]),
    draggable: controls(one),
  };
}
