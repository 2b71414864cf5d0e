import { expect, test } from './support/fixtures.ts';
import { allSee } from './support/person.ts';

const encounter = {
  name: 'The Toll',
  ruleset: 'minimal',
  width: 14,
  height: 9,
  party: [{ name: 'Brann', hp: 6, weapon: 'sword', reactions: 'never', at: [4, 4] }],
  foes: [
    { name: 'Goblin', hp: 3, weapon: 'spear', notes: 'MARKER notes', at: [7, 4] },
    { name: 'MARKER lurker', hp: 2, weapon: 'sling', hidden: true, at: [12, 1] },
  ],
};

test('odds show before a blow, by what each person knows, until the GM turns them off', async ({ server, visit }) => {
  const { links } = await server.openTable({ encounter });
  const [gm, ann] = [await visit(links.gm), await visit(links.player, 'Ann')];
  await ann.pick('Brann');
  await server.script(3);
  await gm.press('Start fight');
  await expect(ann.status).toHaveText('Your turn, Brann');
  const [theirs, gms] = [ann, gm].map(({ page }) => page.getByRole('region', { name: 'Odds' }));
  await ann.hoverSquare(7, 4);
  await expect(theirs).toContainText(/Sword on Goblin4.5 on average.*13%.*Goblin may strike first: 2.5 on average, 0% to drop Brann/);
  await ann.screenshot('odds');
  await gm.slot('Brann').click();
  await gm.press('Attack');
  await expect(gms).toContainText('4.5 on average · 75% to drop');
  await gm.tab('Rules');
  await gm.page.getByRole('combobox', { name: 'Odds' }).selectOption('are for the GM alone');
  await expect(theirs).toBeHidden();
});

test('the lab forecasts a fight, can be cancelled, and has the balance tables', async ({ server, visit }) => {
  const gm = await visit((await server.openTable({ sample: 'trow' })).links.gm);
  await gm.press('Lab');
  const lab = gm.page.getByRole('dialog');
  await expect(lab.getByRole('progressbar')).toHaveAttribute('value', '1');
  await expect(lab).toContainText(/The party wins \d+% of 5000 fights/);
  await gm.screenshot('lab');
  await lab.getByRole('combobox', { name: 'Fights' }).selectOption('1000000');
  await gm.press('Run', 'Cancel');
  await expect(gm.button('Cancel')).toBeDisabled();
  await gm.press('Balance tables');
  await expect(lab.getByRole('table')).toHaveCount(4);
  await gm.screenshot('balance');
});

test('one person plays against the computer, on stage, and the replay leaks nothing', async ({ server, visit }) => {
  const { links } = await server.openTable({ encounter });
  const gm = await visit(links.gm);
  await gm.press('Invite');
  await gm.page.getByText('List this table on the home page').click();
  await expect(gm.page.getByRole('checkbox')).toBeChecked();
  await gm.press('Close');
  const watcher = await visit(server.url);
  await watcher.page.getByRole('link', { name: 'The Toll' }).click();
  await watcher.press('Table', 'Stage view');

  await server.script(4, 3);
  await gm.press('Start fight', 'Play Goblin');
  await expect(watcher.page.locator('.captions')).toContainText('Goblin hits Brann for 2');
  await watcher.screenshot('stage');
  await gm.slot('MARKER lurker').click();
  await gm.tab('Sheet');
  await gm.press('Remove');
  await gm.field('Computer plays the foes').check();
  await server.script(1, 2);
  await gm.attack('Goblin');
  await allSee([gm], /Brann hits Goblin for 1.*Round 2.*Goblin hits Brann for 1/);
  await server.script(8);
  await gm.attack('Goblin');
  await allSee([gm], 'The party wins');

  await watcher.press('Leave stage view', 'Table', 'Replay a fight', /^1\. A fight/);
  await expect(watcher.button('Back')).toBeDisabled();
  await expect(watcher.log).not.toContainText('A fight begins');
  await watcher.press('Step');
  await allSee([watcher], 'The foes go first');
  await watcher.press('Play');
  await allSee([watcher], 'Goblin hits Brann for 2');
  await watcher.screenshot('replay');
  await watcher.field('Place in the replay').press('End');
  await allSee([watcher], 'The party wins');
  await watcher.press('Back to the table');
  expect(await watcher.traffic()).toContain('"updates"');
  expect(await watcher.traffic()).not.toContain('MARKER');

  await gm.press('Table', 'Replay a fight', /^1\. A fight/);
  await expect(gm.slot('MARKER lurker')).toBeVisible();
});
