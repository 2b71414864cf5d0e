import { computed } from '@preact/signals';
import { get } from '../../shared/engine/state.ts';
import type { Entry } from '../../shared/table/history.ts';
import { reachableSquares } from '../../shared/table/moves.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import type { Cue, Hints, Picture, TokenPicture } from '../board/picture.ts';
import { GLYPHS, type Glyph } from '../ui/glyphs.ts';
import { actor, controls, mayActNow, present, selection } from './focus.ts';
import { preview, targets } from './pointing.ts';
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
  const glyphs = [
    ...(hidden ? ['hidden' as const] : []),
    ...[...rules.value.marks(one), ...conditions].map((mark) => (Object.hasOwn(MARK_GLYPHS, mark) && MARK_GLYPHS[mark]) || 'condition'),
  ];
  return {
    ...{ id, name, x, y, size, icon, hidden, down, ...lifeOf(one) },
    color: SIDE_COLORS[side],
    spent: fighting && turnsLeft === 0,
    ring: ringOf(one),
    marks: [...new Set(glyphs)].map((glyph) => GLYPHS[glyph]),
    draggable: controls(one),
  };
}

export const picture = computed((): Picture => {
  const { scenes, table, drops } = view.value;
  const { id, width, height, kind } = get(scenes, table.scene);
  const mover = actor.value;
  const waiting = Object.keys(view.value.prompts).length > 0;
  return {
    ground: { id, width, height, gridded: kind === 'gridded' },
    tokens: present.value.map(tokenOf),
    loot: Object.values(drops).filter((drop) => drop.scene === id),
    links: present.value.flatMap((one) => one.engaged.filter((other) => other > one.id).map((other) => ({ from: one.id, to: other }))),
    reachable: mover && mayActNow(mover) && !waiting ? reachableSquares(view.value, mover) : [],
  };
});

export const hints = computed((): Hints => ({ mover: actor.value, path: preview.value }));

export function cuesOf({ events }: Entry): Cue[] {
  return events.flatMap((event): Cue[] => {
    const harm = (id: string, damage: number): Cue => ({
      type: 'float',
      id,
      text: damage > 0 ? `−${damage}` : 'no harm',
      harmful: damage > 0,
    });
    if (event.type === 'moved') return [{ type: 'walk', id: event.who.id, path: event.path }];
    if (event.type === 'harmed') return [harm(event.who.id, event.damage)];
    if (event.type === 'struck' || event.type === 'attacked') {
      const faces = event.type === 'struck' ? [event.face] : event.pool.map((die) => Math.min(...die.faces));
      return [
        { type: 'dice', id: event.who.id, faces },
        { type: 'blow', id: event.who.id, target: event.target.id },
        harm(event.target.id, event.damage),
      ];
    }
    return event.type === 'saved' || event.type === 'facedDeath' ? [{ type: 'dice', id: event.who.id, faces: event.faces }] : [];
  });
}
