import { REMOTE_HOST } from '../playwright.config.ts';
import { expect, test } from './support/fixtures.ts';
import { allSee, Person } from './support/person.ts';

const encounter = {
  name: 'The Barrow Door',
  ruleset: 'minimal',
  width: 14,
  height: 9,
  party: [
    { name: 'Brann', hp: 6, weapon: 'sword', armor: 'light', icon: 'visored-helm', at: [3, 3] },
    { name: 'Odo', hp: 5, weapon: 'spear', icon: 'viking-head', at: [5, 6] },
  ],
  foes: [
    { name: 'Goblin', hp: 3, weapon: 'club', at: [8, 3] },
    { name: 'Orc', hp: 5, weapon: 'dagger', at: [9, 6] },
  ],
};

test('a GM, two players and a spectator fight to the end', async ({ server, visit }) => {
  const { links } = await server.openTable({ encounter });
  const gm = await visit(links.gm);
  const ann = await visit(links.player, 'Ann');
  await ann.screenshot('player-picks');
  await ann.pick('Brann');
  const bo = await visit(links.player, 'Bo');
  await bo.pick('Odo');
  const watcher = await visit(links.spectator);
  const everyone = [gm, ann, bo, watcher];
  await expect(gm.page.getByText('1 watching')).toBeVisible();

  await server.script(3);
  await gm.press('Start fight');
  await allSee(everyone, 'The party goes first');
  await expect(ann.status).toHaveText('Your turn, Brann');
  await ann.hoverSquare(8, 3);
  await ann.screenshot('player-aims');

  await test.step('one click on an enemy walks there and attacks', async () => {
    await server.script(2);
    await ann.clickSquare(8, 3);
    await allSee(everyone, 'Brann moves 4 squares');
    await allSee(everyone, 'Brann hits Goblin for 2');
  });

  await test.step('the server refuses an intent out of turn', async () => {
    await expect(bo.status).toHaveText("The foes' turn");
    await bo.clickSquare(9, 6);
    await expect(bo.notice).toContainText("It is the foes' turn.");
    await expect(bo.button('Pass')).toHaveAttribute('title', "It is the foes' turn.");
  });

  await test.step('a counterattack is a prompt that survives a refresh', async () => {
    await gm.slot('Orc').click();
    await gm.clickSquare(5, 6);
    await expect(watcher.status).toHaveText('Waiting for Odo');
    await bo.page.reload();
    await expect(bo.page.getByText('Orc comes at Odo')).toBeVisible();
    await bo.screenshot('player-prompt');
    await gm.screenshot('gm-waits');
    await server.script(3, 4);
    await bo.press('Counterattack');
    await allSee(everyone, 'Odo strikes first at Orc for 3');
    await allSee(everyone, 'Orc hits Odo for 4');
    await expect(bo.page.getByRole('region', { name: 'Actions' })).toContainText('1/5 hp');
  });

  await test.step('undo takes back the whole action', async () => {
    await gm.press('Undo');
    await allSee(everyone, 'GM ruling: the last action is undone');
    await expect(bo.page.getByRole('region', { name: 'Actions' })).toContainText('5/5 hp');
    await gm.slot('Orc').click();
    await gm.clickSquare(5, 6);
    await server.script(6);
    await bo.press('Counterattack');
    await allSee(everyone, 'Orc is down');
  });

  await server.script(5);
  await gm.attack('Brann');
  await allSee(everyone, /Goblin hits Brann for 3\s+5 − 2 armor/);
  await allSee(everyone, 'Round 2');
  await watcher.screenshot('spectator');
  await gm.screenshot('gm');

  await server.script(8);
  await ann.attack('Goblin');
  await allSee(everyone, 'The fight is over. The party wins');
  await server.script();
});

test('after SIGKILL with a prompt open, the pages rejoin by themselves and play goes on', async ({ server, visit }) => {
  const { links } = await server.openTable({ encounter });
  const [gm, bo, watcher] = [await visit(links.gm), await visit(links.player, 'Bo'), await visit(links.spectator)];
  await bo.pick('Odo');
  await server.script(4);
  await gm.press('Start fight');
  await expect(gm.status).toHaveText("The foes' turn");
  await gm.slot('Orc').click();
  await gm.attack('Odo');
  await expect(bo.button('Counterattack')).toBeVisible();

  await server.kill('SIGKILL');
  for (const person of [gm, bo, watcher]) await expect(person.notice).toContainText('The connection is lost');
  await server.start();
  for (const person of [gm, bo, watcher]) await expect(person.notice).toBeEmpty();

  await server.script(1, 2);
  await bo.press('Counterattack');
  await allSee([gm, bo, watcher], 'Orc hits Odo for 2');
  await allSee([gm, bo, watcher], 'The foes go first');
  await expect(watcher.status).toHaveText("The party's turn");
});

test('the GM forces, edits, drags, adds and removes, and the table sees each as a ruling', async ({ server, visit }) => {
  const { links } = await server.openTable({ encounter });
  const [gm, watcher] = [await visit(links.gm), await visit(links.spectator)];
  await server.script(2);
  await gm.press('Start fight');
  await expect(gm.status).toHaveText("The party's turn");

  await gm.slot('Goblin').click();
  await gm.press('Pass');
  await expect(gm.notice).toContainText("It is the party's turn.");
  await gm.press('Force it');
  await allSee([watcher], 'GM ruling: allowed against the rules');

  await gm.drag([9, 6], [12, 1]);
  await allSee([watcher], 'GM ruling: Orc is moved');

  await gm.slot('Odo').click();
  await gm.tab('Sheet');
  await gm.field('hp').fill('2');
  await gm.field('hp').press('Enter');
  await allSee([watcher], 'hp: 5 → 2');
  await gm.screenshot('gm-sheet');
  await gm.press('Remove');
  await expect(watcher.slot('Odo')).toBeHidden();
  await gm.press('Undo');
  await expect(watcher.slot('Odo')).toBeVisible();
  await gm.press('Redo');
  await expect(watcher.slot('Odo')).toBeHidden();
});

test('the sample fight is one click away, and one person plays both sides', async ({ server, visit }) => {
  const solo = await visit(server.url);
  await solo.screenshot('home');
  await solo.press('Try a sample fight');
  await expect(solo.board).toBeVisible();
  await server.script(2, 1, 1);
  await solo.press('Start fight');
  await expect(solo.status).toHaveText("The party's turn");
  await solo.slot('Wren').click();
  await solo.attack('Warg');
  await expect(solo.status).toHaveText("The foes' turn");
  await solo.attack('Brann');
  await allSee([solo], 'Goblin 1 attacks Brann: no damage');
  await solo.screenshot('sample');
});

test.describe('on a server with a host key', () => {
  test.use({ serverEnv: { HOST_KEY: 'open sesame' } });

  test('the pages work over plain HTTP on a name that is not localhost', async ({ server, visit }) => {
    const gm = await visit(`http://${REMOTE_HOST}:${server.port}/`);
    expect(await gm.page.evaluate(() => [isSecureContext, 'randomUUID' in crypto, 'clipboard' in navigator])).toEqual([
      false,
      false,
      false,
    ]);
    await gm.press('Start a table');
    await gm.field('Host key').fill('open sesame');
    await gm.press('Go on', 'Invite');
    const link = await gm.field("Players' link").inputValue();
    expect(link).toContain(`http://${REMOTE_HOST}:${server.port}/play#`);
    await gm.button('Copy').first().click();
    await expect(gm.button('Copied')).toBeVisible();
    await gm.screenshot('invite');
    await gm.press('Close');

    // The same browser, so the same storage: a GM's tab, and two of one player's.
    const [first, second] = [new Person(await gm.page.context().newPage()), new Person(await gm.page.context().newPage())];
    await first.page.goto(link);
    await first.join('Cy');
    await server.script(4);
    await first.pick('Aldith');
    await second.page.goto(link);
    await expect(second.page.getByRole('region', { name: 'Actions' })).toContainText('4/4 hp');
    await gm.page.reload();
    await gm.tab('People');
    await expect(gm.page.getByRole('list', { name: 'At the table' })).toContainText(/GM \(you\).*Cy Aldithhere/);
    expect([...first.faults, ...second.faults]).toEqual([]);
  });
});
