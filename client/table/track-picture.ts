import { computed } from '@preact/signals';
import { chanceToGain } from '../../shared/chase/race.ts';
import { isRunning, packOn, pursuers } from '../../shared/chase/track.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import type { Picture, TokenPicture } from '../board/picture.ts';
import { middleSpace } from '../text/chase.tsx';
import { capital } from '../text/labels.ts';
import { percent } from '../text/line.tsx';
import { present, viewport } from './focus.ts';
import { rules, showsOdds, view } from './session.ts';
import { tokenOf } from './token-picture.ts';

const LANE = 1.9;
const SPACING = 1.4;
const SPACES = ['pursuing', 'inReach', 'outOfSight', 'escaped'];

const isNarrow = computed(() => (viewport.value?.width ?? 1000) < 600);

export const gainInWords = (runaway: SeenCombatant): string =>
  `${percent(chanceToGain(rules.value, view.value, runaway))} to ${runaway.track === 'inReach' ? 'gain ground' : 'escape'}`;

function onTrack(one: SeenCombatant, x: number, y: number): TokenPicture {
  const token = tokenOf(one);
  const die = rules.value.speed(one);
  const odds = isRunning(one) && showsOdds.value ? gainInWords(one) : token.caption;
  const away = one.track === 'escaped';
  return {
    ...token,
    x,
    y,
    size: 1,
    spent: away,
    draggable: false,
    caption: away ? 'away' : odds,
    suffix: away ? '' : ` · ${die ? `d${die}` : 'stuck'}`,
  };
}

/** A lane for each runaway, with its pack at the start of it. The same tokens are drawn as on the board, so they slide. */
export function trackPicture(): Picture {
  const { chase } = view.value;
  const { column, most } = isNarrow.value ? { column: 2, most: 1 } : { column: 4.4, most: 3 };
  const runners = present.value.filter((one) => one.side === chase.runners && SPACES.includes(one.track));
  const idle = pursuers(view.value).filter((one) => !one.quarry);
  const lanes = [
    ...runners.map((runner) => ({ runner, pack: packOn(view.value, runner) })),
    ...(idle.length > 0 ? [{ runner: undefined, pack: idle }] : []),
  ];
  const tokens: TokenPicture[] = [];
  let top = 1.3;
  for (const { runner, pack } of lanes) {
    const rows = Math.max(1, Math.ceil(pack.length / most));
    const abreast = Math.min(pack.length, most);
    for (const [index, one] of pack.entries()) {
      tokens.push(onTrack(one, column / 2 - 0.5 + ((index % most) - (abreast - 1) / 2) * SPACING, top + Math.floor(index / most) * 1.5));
    }
    if (runner) tokens.push(onTrack(runner, (SPACES.indexOf(runner.track) + 0.5) * column - 0.5, top + (rows - 1) * 0.75));
    top += LANE + (rows - 1) * 1.5;
  }
  const height = Math.max(7, Math.ceil(top));
  const track = ['Pursuers', 'In reach', capital(middleSpace(chase.open)), 'Escaped'];
  return {
    ground: {
      id: `chase ${column} ${height}`,
      width: column * SPACES.length,
      height,
      track,
      chunks: [],
      doors: [],
      features: [],
      drawings: [],
    },
    tokens,
    links: lanes.flatMap(({ runner, pack }) => pack.flatMap((one) => (runner ? { from: one.id, to: runner.id } : []))),
    loot: [],
    reachable: [],
  };
}
