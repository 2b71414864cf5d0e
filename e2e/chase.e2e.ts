import { expect, test } from './support/fixtures.ts';
import { allSee } from './support/person.ts';

const encounter = {
  name: 'The Barrow Door',
  ruleset: 'minimal',
  party: [
    { name: 'Brann', hp: 6, weapon: 'sword', icon: 'visored-helm', at: [6, 5] },
    { name: 'Odo', hp: 5, weapon: 'spear', items: [{ name: 'idol', weight: 'heavy' }], icon: 'viking-head', at: [6, 7] },
  ],
  foes: [{ name: 'Goblin', count: 8, hp: 3, weapon: 'club', at: [12, 6] }],
};

test('fight, chase, drop the loot, one escapes and one turns, and the fight goes on', async ({ server, visit }) => {
  const { links } = await server.openTable({ encounter });
  const [gm, ann, bo] = [await visit(links.gm), await visit(links.player, 'Ann'), await visit(links.player, 'Bo')];
  const watcher = await visit(links.spectator);
  const everyone = [gm, ann, bo, watcher];
  await ann.pick('Brann');
  await bo.pick('Odo');
  await server.script(3);
  await gm.press('Start fight');

  await ann.press('Flee');
  await bo.press('Run too');
  await expect(gm.status).toHaveText('Pursuers: pick your quarry');
  await gm.screenshot('chase-gm');
  await gm.press('All give chase');

  await expect(bo.button('Roll d4')).toBeVisible();
  await expect(bo.page.getByRole('region', { name: 'Actions' })).toContainText('25% to gain ground');
  await bo.screenshot('chase-player');
  await bo.press('Drop the idol: d6, 42%', 'Roll d6');
  await expect(watcher.status).toHaveText('Waiting for Brann');
  await expect(watcher.log).not.toContainText('against');

  await test.step('a restart in mid-round loses nothing', async () => {
    await server.kill();
    await expect(ann.notice).toContainText('The connection is lost');
    await server.start();
    for (const person of everyone) await expect(person.notice).toBeEmpty();
  });

  await server.script(3, 3, 5, 2, 4);
  await ann.press('Roll d6');
  await allSee(everyone, /Brann cannot shake off .* a tie goes to the pursuer/);
  await allSee(everyone, 'Odo is out of sight');
  await allSee(everyone, 'hits Brann for 3');
  await watcher.screenshot('chase-spectator');

  await gm.press('All give chase');
  await ann.press('Turn and fight');
  await server.script(6, 1);
  await bo.press('Roll d6');
  await allSee(everyone, /Odo escapes.*The chase is over.*Round 2/);
  await expect(ann.status).toHaveText('Your turn, Brann');
  await expect(ann.page.getByRole('region', { name: 'Actions' })).toContainText('3/6 hp');
  await expect(watcher.slot('Odo')).toHaveAccessibleName('Odo, escaped');
  await ann.tab('Pack');
  await expect(ann.button('Pick up the idol')).toBeVisible();
});
