import { expect } from 'playwright/test';
import type { Bot } from '../../server/testing/bot.ts';
import type { Person } from './person.ts';

/** A porch, a short passage with a door, and a hall, as Watabou's One Page Dungeon writes them. */
export const DUNGEON = {
  name: 'hall.json',
  mimeType: 'application/json',
  buffer: Buffer.from(
    JSON.stringify({
      version: '1.2.5',
      title: 'The Toll Hall',
      story: 'MARKER: the goblins owe the ogre rent.',
      rects: [
        { x: 0, y: 0, w: 1, h: 1 },
        { x: 1, y: -2, w: 4, h: 5 },
        { x: 5, y: 0, w: 1, h: 1 },
        { x: 6, y: -3, w: 8, h: 7 },
        { x: 14, y: 0, w: 1, h: 1 },
        { x: 15, y: -1, w: 3, h: 3 },
      ],
      doors: [
        { x: 0, y: 0, dir: { x: 1, y: 0 }, type: 3 },
        { x: 5, y: 0, dir: { x: 1, y: 0 }, type: 1 },
        { x: 14, y: 0, dir: { x: 1, y: 0 }, type: 6 },
      ],
      notes: [{ text: 'MARKER: the strongbox', ref: '1', pos: { x: 16.5, y: 0.5 } }],
      columns: [
        { x: 8, y: -1 },
        { x: 12, y: 2 },
      ],
      water: [{ x: 13, y: 3 }],
    }),
  ),
};

export const STAT_LINES = `Bog Imp: HD 2 AC 7 1d4 F2 MV 12 ML 7
Tunnel Rat, AC 9, HD 1, #AT 1, D 1-3, Mv 9"
**Cairn Hound** **AC** 8 [11], **HD** 2 (8hp), **Att** 1 × bite (1d4), **MV** 120' (40'), **ML** 8`;

/** Tabs to a button and presses it, with no pointer. */
export async function byKeyboard(person: Person, name: string | RegExp): Promise<void> {
  const button = person.page.getByRole('button', { name }).first();
  await expect(button).toBeVisible();
  for (let tabs = 0; tabs < 80 && !(await button.evaluate((element) => element === document.activeElement)); tabs++)
    await person.page.keyboard.press('Tab');
  await expect(button).toBeFocused();
  await person.page.keyboard.press('Enter');
}

export async function expectFingerSized(person: Person): Promise<void> {
  const small = await person.page
    .locator('button:visible:not(.rule), select:visible, input:visible:not([type=checkbox], [type=file])')
    .evaluateAll((controls) =>
      controls
        .filter((control) => Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 43.5)
        .map((control) => control.outerHTML),
    );
  expect(small).toEqual([]);
  expect(await person.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

export async function pinch(person: Person, from: number, to: number): Promise<void> {
  const touch = await person.page.context().newCDPSession(person.page);
  const { x, y, width, height } = await person.board.boundingBox();
  const fingers = (apart: number) => [-1, 1].map((side, id) => ({ id, x: x + width / 2 + (side * apart) / 2, y: y + height / 5 }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(from) });
  for (const apart of [(from + to) / 2, to])
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Does something, and waits until the table has recorded it. */
export async function recorded(referee: Bot, act: () => Promise<unknown>): Promise<void> {
  await referee.catchUp();
  const before = referee.entries.length;
  await act();
  await expect.poll(() => referee.entries.length).toBeGreaterThan(before);
}
