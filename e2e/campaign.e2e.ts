import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { Bot } from '../server/testing/bot.ts';
import { keyOf, TestServer } from '../server/testing/test-server.ts';
import { expect, test } from './support/fixtures.ts';
import { allSee } from './support/person.ts';

const MARKUP = '<img src=x onerror=alert(1)> **Ωмега** 竜';

async function storedState(url: string, link: string) {
  const gm = await Bot.join(url, keyOf(link));
  const state = { ...gm.view, presence: undefined, log: await gm.history() };
  gm.close();
  return state;
}

test('a table is prepared from nothing, played, exported, and imported on another server', async ({ server, visit }) => {
  const gm = await visit(server.url);
  await gm.field('Table name').fill('The Long Barrow');
  await gm.press('Start a table', 'Invite');
  const link = await gm.field("Players' link").inputValue();
  await gm.screenshot('invite');
  await gm.press('Close');
  const ann = await visit(link, 'Ann');

  await test.step('a player makes a character, with a portrait', async () => {
    await ann.press('Make your own');
    const maker = ann.page.getByRole('dialog');
    await maker.getByLabel('Name', { exact: true }).fill('Ysolde');
    await maker.getByRole('combobox', { name: 'Weapon' }).selectOption('bow');
    const buffer = await sharp({ create: { width: 300, height: 400, channels: 3, background: '#c96' } })
      .png()
      .toBuffer();
    await maker.getByLabel('Portrait').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
    await expect(maker.locator('.portrait img')).toBeVisible();
    await ann.screenshot('character-maker');
    await server.script(6);
    await ann.press('Join the party');
    await allSee([gm, ann], 'Ysolde joins the party, played by Ann');
  });

  await test.step('a scene is prepared out of sight, with eight hidden goblins and a pasted monster', async () => {
    await gm.tab('Scenes');
    await gm.press('New scene…');
    await gm.field('Name').fill('The crypt');
    await gm.press('Make it');
    await expect(gm.button('Show this scene')).toBeVisible();
    await gm.press('Monsters');
    await gm.field('Search').fill('goblin');
    await gm.field('How many').fill('8');
    await gm.field('Hidden').check();
    await gm.screenshot('bestiary');
    await gm.field('Search').press('Enter');
    await expect(gm.slot('Goblin 8')).toBeVisible();

    await gm.press('Monsters', 'Paste stat lines');
    await gm.page.getByRole('dialog').getByRole('textbox').fill('Bog Imp: HD 2 AC 7 1d6/1d6 MV 12\nA lonely word');
    await expect(gm.page.getByRole('dialog')).toContainText('7 hp · 2 × natural weapon d6');
    await gm.field('How many').fill('1');
    await gm.field('Hidden').uncheck();
    await gm.screenshot('paste');
    await gm.press('Save all to bestiary', 'Place Bog Imp');
    await gm.screenshot('scenes');
    expect(await ann.traffic()).not.toMatch(/crypt|Goblin|Bog Imp/);
    await gm.press('Show this scene');
    await expect(ann.slot('Bog Imp')).toBeVisible();
    await expect(ann.slot('Ysolde')).toBeVisible();
  });

  await test.step('talk, whispers and dice', async () => {
    await gm.tab('Log');
    await ann.say(MARKUP);
    await gm.say('/w Ann You smell smoke');
    await server.script(3, 4, 6);
    await ann.say('/roll 2d6+1 listening');
    await gm.say('/secret d6');
    await allSee([gm, ann], `Ann: ${MARKUP}`);
    await allSee([gm, ann], 'GM whispers to Ann: You smell smoke');
    await allSee([gm, ann], 'Ann rolls 2d6+1 for listening: 8');
    await allSee([gm], 'GM rolls d6 in secret: 6');
    await ann.press('Draw');
    await ann.drag([3, 3], [6, 5]);
    await expect(gm.button('Wipe drawings')).toBeVisible();
    await ann.press('Done');
  });

  await server.script(3, 5);
  await gm.press('Start fight');
  await ann.attack('Bog Imp');
  await allSee([gm, ann], 'Ysolde shoots Bog Imp for 4');
  await ann.button('The rule for this').last().click();
  await expect(ann.page.getByRole('dialog').getByRole('heading', { name: 'Attacks', exact: true })).toBeInViewport();
  await ann.screenshot('reference');
  await ann.press('Close');

  const log = readFileSync(await ann.downloaded('Table', 'Export the log'), 'utf8');
  expect(log).toContain('- **Ann**: \\<img src=x onerror=alert(1)\\> \\*\\*Ωмега\\*\\* 竜');
  expect(log).toContain('You smell smoke');
  expect(log).not.toMatch(/in secret|Goblin/);

  const file = await gm.downloaded('Table', 'Export the table');
  const other = await TestServer.start();
  try {
    const elsewhere = await visit(other.url);
    await elsewhere.field('Open an encounter or an exported table').setInputFiles(file);
    await expect(elsewhere.slot('Ysolde').locator('img')).toBeVisible();
    expect(await storedState(other.url, elsewhere.page.url())).toEqual(await storedState(server.url, gm.page.url()));
    await elsewhere.press('Undo');
    await allSee([elsewhere], 'the last action is undone');
    await elsewhere.page.goto(other.url);
    await elsewhere.page.getByRole('link', { name: 'The Long Barrow' }).click();
    await elsewhere.press('Table', 'Delete the table…', 'Delete it for good');
    await expect(elsewhere.button('Start a table').or(elsewhere.page.getByText('No way in'))).toBeVisible();
  } finally {
    await other.dispose();
  }
});

test('a seat moves to a new device, and a removed player and a replaced link are shut out', async ({ server, visit }) => {
  const { links } = await server.openTable({ sample: 'minimal' });
  const [gm, ann, watcher] = [await visit(links.gm), await visit(links.player, 'Ann'), await visit(links.spectator)];
  await ann.pick('Brann');
  await ann.tab('People');
  await ann.press("Ann's seat", 'Link for another device');
  const phone = await visit(await ann.field('Seat link').inputValue());
  await expect(phone.page.getByRole('region', { name: 'Actions' })).toContainText('Brann');

  await gm.tab('People');
  await gm.press("Ann's seat", 'Remove…', 'Remove them');
  await expect(phone.page.getByText('No way in')).toBeVisible();
  await gm.press('Invite');
  await gm.page.getByText('A second GM, or a leaked link').click();
  await gm.press("New spectators' link…", 'Replace it');
  await expect(watcher.page.getByText('No way in')).toBeVisible();
  await watcher.screenshot('shut-out');
  await gm.press('Add a second GM');
  await expect((await visit(await gm.field("Second GM's link").inputValue())).button('Start fight')).toBeVisible();
});
