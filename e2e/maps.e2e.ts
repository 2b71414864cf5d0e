import sharp from 'sharp';
import { Bot } from '../server/testing/bot.ts';
import { expect, test } from './support/fixtures.ts';
import { hasRed, twoRooms } from './support/maps.ts';
import { allSee } from './support/person.ts';

const encounter = { ruleset: 'minimal', party: [{ name: 'Brann', hp: 6, weapon: 'sword' }] };

test('the room beyond a door is in nothing that players receive until it opens', async ({ server, visit }) => {
  const { links, keys } = await server.openTable({ encounter });
  const [gm, ann] = [await visit(links.gm), await visit(links.player, 'Ann')];
  const [master, watcher] = [await Bot.join(server.url, keys.gm), await Bot.join(server.url, keys.spectator)];
  await ann.pick('Brann');
  await gm.tab('Scenes');
  await gm.field('Import a map or encounter').setInputFiles(await twoRooms());
  await expect(gm.page.getByRole('dialog')).toContainText('12 by 6 squares');
  await gm.screenshot('map-imported');
  await master.catchUp();
  const { id: scene, picture } = Object.values(master.view.scenes).find((one) => one.picture);
  await master.must({ type: 'add', scene, members: [{ sheet: { name: 'MARKER ghoul', maxLife: 5 }, at: { x: 9, y: 3 } }] });
  const tile = (column: number, key: string) => server.fetch(`api/tiles/${picture}/${column}/0?size=48`, { key, method: 'GET' });
  const showsRed = async (column: number) => hasRed(Buffer.from(await (await tile(column, keys.spectator)).arrayBuffer()));
  const knownWalls = () => Object.values(watcher.view.chunks).flatMap((chunk) => chunk.walls);
  expect((await tile(0, keys.spectator)).status).toBe(404);

  await gm.press('Choose the entrance');
  await gm.clickSquare(1, 3);
  await gm.press('Done', 'Show this scene');
  await allSee([ann], 'Two rooms');
  await ann.clickSquare(5, 3);
  await allSee([ann], 'Brann moves 4 squares');
  await expect(ann.button('Open door')).toBeVisible();
  await watcher.catchUp();
  await ann.screenshot('map-shut');
  await gm.screenshot('map-gm');
  expect(await showsRed(0)).toBe(false);
  expect((await tile(1, keys.spectator)).status).toBe(404);
  expect((await tile(0, keys.player)).status).toBe(403);
  expect(knownWalls()).not.toContain(9123);
  expect(await ann.traffic()).not.toContain('MARKER');
  expect(await hasRed(await ann.board.screenshot())).toBe(false);

  await ann.press('Open door');
  await expect(ann.slot('MARKER ghoul')).toBeVisible();
  await ann.clickSquare(7, 3);
  await allSee([ann], /opens a door.*Brann moves 2 squares/);
  await watcher.catchUp();
  expect([await showsRed(0), await showsRed(1)]).toEqual([true, true]);
  expect(knownWalls()).toContain(9123);
  await expect.poll(async () => hasRed(await ann.board.screenshot())).toBe(true);
  await ann.screenshot('map-open');

  await gm.press('Undo', 'Undo');
  await expect(ann.slot('MARKER ghoul')).toBeHidden();
  expect(await showsRed(0)).toBe(false);
  for (const bot of [master, watcher]) bot.close();
});

test('a map is sketched with no file, and a plain picture asks for its grid', async ({ server, visit }) => {
  const { links } = await server.openTable({ encounter });
  const [gm, watcher] = [await visit(links.gm), await visit(links.spectator)];
  await gm.tab('Scenes');
  await gm.press('New scene…');
  await gm.field('Name').fill('Cellars');
  await gm.page.getByRole('combobox', { name: 'Kind' }).selectOption('Solid rock, to dig rooms in');
  await gm.press('Make it');
  await expect(gm.button('Show this scene')).toBeVisible();
  await gm.press('Floor');
  await gm.drag([10, 9], [15, 14]);
  await gm.drag([16, 11], [21, 11]);
  await gm.drag([22, 8], [26, 13]);
  await gm.press('Door');
  await gm.drag([17.5, 10.5], [17.5, 11.5]);
  await gm.press('Done', 'Show this scene');
  await allSee([watcher], 'Cellars');
  await gm.clickSquare(17.5, 11);
  await gm.press('Open');
  await allSee([watcher], 'a door stands open');
  await gm.screenshot('sketch-gm');
  await watcher.screenshot('sketch-spectator');

  const buffer = await sharp({ create: { width: 900, height: 600, channels: 3, background: '#886' } })
    .png()
    .toBuffer();
  await gm.field('Import a map or encounter').setInputFiles({ name: 'field.png', mimeType: 'image/png', buffer });
  await gm.field('How many squares across is it?').fill('18');
  await gm.press('Use this number');
  await expect(gm.page.getByRole('dialog')).toContainText('18 by 12 squares');
});
