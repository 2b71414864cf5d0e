import type { RulesetId } from '../engine/state.ts';
import type { Sheet } from '../table/sheets.ts';

const item = (name: string, weight: number) => ({ name, weight, count: 1 });

/** Characters that a player can take with one click. The server rolls their life. */
export const READY_MADE: Record<RulesetId, Sheet[]> = {
  minimal: [
    { name: 'Aldith', icon: 'swordwoman', weapon: 'sword', armor: 'light', shield: true },
    { name: 'Corwen', icon: 'pikeman', weapon: 'spear', armor: 'light', items: [item('dagger', 1)] },
    { name: 'Hask', icon: 'barbarian', weapon: 'axe', armor: 'light', shield: true, strength: true },
    { name: 'Linnet', icon: 'bowman', weapon: 'bow', items: [item('dagger', 1), item('rope', 1)], agility: true },
    { name: 'Pell', icon: 'hooded-figure', weapon: 'dagger', items: [item('sling', 1), item('smoke bomb', 1)], agility: true },
    { name: 'Yorick', icon: 'monk-face', weapon: 'staff', armor: 'light', items: [item('lantern', 1)] },
  ],
  trow: [
    { name: 'Asta', icon: 'swordwoman', weapon: 'long sword', armor: 'light', shield: true, fighter: true },
    { name: 'Eskil', icon: 'pikeman', weapon: 'spear', armor: 'light', items: [item('dagger', 1)], fighter: true },
    { name: 'Gudrun', icon: 'dwarf-face', weapon: 'mace', armor: 'heavy', shield: true, fighter: true },
    { name: 'Ketil', icon: 'bowman', weapon: 'bow', armor: 'light', items: [item('short sword', 2)] },
    { name: 'Snip', icon: 'hooded-figure', weapon: 'sling', items: [item('dagger', 1), item('smoke bomb', 1)], kobold: true },
    { name: 'Ulf', icon: 'viking-head', weapon: 'greatsword', armor: 'light', items: [item('torch', 1)], fighter: true },
  ],
};
