import { computed } from '@preact/signals';
import type { Prompt } from '../../shared/engine/state.ts';
import { isMineToPlay, mayActNow, named, present } from './focus.ts';
import { isGm, view } from './session.ts';

const listed = (names: string[]): string =>
  names.length > 3 ? `${names.slice(0, 2).join(', ')} and ${names.length - 2} more` : names.join(', ');

const CALLS: Record<string, string> = {
  flee: 'Run too, or stay?',
  pick: 'Pursuers: pick your quarry',
  run: 'Runaways: roll, or lighten your load',
  pursue: 'Pursuers: roll',
  pounce: 'Pursuers: you may attack',
};

export function isMineToAnswer({ who }: Prompt): boolean {
  const asked = named(who);
  return asked !== undefined && isMineToPlay(asked);
}

/** What the table is waiting for, and whether it is this person. */
export const status = computed((): { text: string; mine: boolean } => {
  const { fight } = view.value;
  const prompts = Object.values(view.value.prompts);
  const owed = prompts.find(isMineToAnswer);
  if (owed) return { text: CALLS[owed.type] ?? 'Your answer is needed', mine: true };
  if (prompts.length > 0) {
    const names = new Set(prompts.map(({ who }) => named(who)?.name ?? 'the GM'));
    return { text: `Waiting for ${listed([...names])}`, mine: false };
  }
  if (!fight.on) return { text: '', mine: false };
  const mine = present.value.filter((one) => mayActNow(one) && isMineToPlay(one));
  if (mine.length > 0 && !isGm.value) return { text: `Your turn, ${listed(mine.map((one) => one.name))}`, mine: true };
  const holder = named(fight.actor);
  return { text: holder ? `${holder.name}'s turn` : fight.side === 'party' ? "The party's turn" : "The foes' turn", mine: mine.length > 0 };
});

export const stage = computed((): string => {
  const { on, round } = view.value.fight;
  if (view.value.chase.on) return `Chase · round ${Math.max(1, view.value.chase.round)}`;
  if (!on) return '';
  return round === 0 ? 'Surprise' : `Round ${round}`;
});
