import { expect, test } from './support/fixtures.ts';
import { allSee } from './support/person.ts';

const encounter = {
  name: 'The Ford',
  ruleset: 'trow',
  width: 16,
  height: 9,
  party: [
    { name: 'Sigrun', hd: 2, weapon: 'long sword', shield: true, fighter: true, at: [5, 2] },
    { name: 'Tove', hd: 3, weapon: 'bow', rangedDice: 1, at: [2, 6] },
  ],
  foes: [
    { name: 'Rider', hd: 1, weapon: 'mace', mounted: true, at: [14, 2] },
    { name: 'Warg', hd: 2, natural: { critical: 3 }, speed: 8, at: [9, 6], disposition: { low: 'MARKER starving' } },
  ],
};

test('a surprise, a death save, a readied shot that drops the mover, and a rest', async ({ server, visit }) => {
  const { links } = await server.openTable({ encounter });
  const [gm, ann, watcher] = [await visit(links.gm), await visit(links.player, 'Ann'), await visit(links.spectator)];
  const everyone = [gm, ann, watcher];
  await ann.pick('Sigrun');
  await gm.tab('People');
  await gm.page.getByRole('combobox', { name: 'Tove' }).selectOption({ label: 'Ann' });
  await gm.tab('Log');

  await test.step('the disposition roll reaches only the GM', async () => {
    await server.script(1, 3);
    await gm.press('Mood…', 'Roll disposition');
    await allSee([gm], /disposition is low.*Warg: MARKER starving/);
  });

  await test.step('the foes surprise, and ride further than their speed', async () => {
    await server.script(2, 5);
    await gm.press('Start fight');
    await allSee(everyone, 'The foes surprise the party');
    await server.script(6, 2);
    await gm.clickSquare(5, 2);
    await allSee(everyone, /Rider hits Sigrun for 3\s+6 critical for 3, past a shield roll of 2/);
  });

  await test.step('the player rolls their own death save', async () => {
    await expect(watcher.status).toHaveText('Waiting for Sigrun');
    await expect(ann.button('Roll the save')).toBeVisible();
    await ann.screenshot('trow-death-save');
    await server.script(5);
    await ann.press('Roll the save');
    await allSee(everyone, 'Sigrun is wounded, and fights on');
    await gm.press('Pass');
    await allSee(everyone, 'The party goes first');
  });

  await test.step('a side acts in any order', async () => {
    await ann.slot('Tove').click();
    await ann.press('Pass');
    await server.script(6, 4);
    await ann.attack('Rider');
    await allSee(everyone, 'disadvantage: wounded');
    await allSee(everyone, 'Rider dies');
    await expect(gm.button('Test morale')).toBeVisible();
  });

  await test.step('a readied shot stops the move where it lands', async () => {
    await gm.clickSquare(2, 6);
    await server.script(4, 3);
    await ann.press('Shoot');
    await allSee(everyone, /Warg moves 4 squares.*Tove looses a readied shot at Warg for 2.*Warg dies.*The party wins/);
    await gm.screenshot('trow-gm');
  });

  await test.step('a rest heals the wound', async () => {
    await server.script(4, 2, 1, 1);
    await gm.press('Rest…', 'Take the rest');
    await allSee(everyone, 'Sigrun rests, and regains 2 HD');
    await ann.slot('Sigrun').click();
    await ann.tab('Sheet');
    await expect(ann.page.getByRole('tabpanel').locator('.panel')).toContainText('2/2 HD');
    await expect(ann.page.getByRole('tabpanel').locator('.panel')).not.toContainText('wounded');
  });

  await test.step('the GM calls a save on several, and rolls for one who dawdles', async () => {
    await gm.press('Save…');
    await gm.field('Condition on a failure').fill('dazzled');
    await gm.press('Call the save');
    await server.script(6);
    await ann.button('Roll the save').first().click();
    await allSee(everyone, 'Sigrun saves against trap');
    await server.script(5);
    await gm.press('Roll the save');
    await allSee(everyone, 'Tove fails to save against trap: dazzled');
  });

  expect(await gm.traffic()).toContain('MARKER');
  for (const person of [ann, watcher]) expect(await person.traffic()).not.toMatch(/MARKER|dispositionRolled|moraleDue.half/);
});

test('the Trow sample is on the home page', async ({ server, visit }) => {
  const solo = await visit(server.url);
  await solo.press('Try the Trow sample');
  await expect(solo.board).toBeVisible();
  await server.script(1, 1);
  await solo.press('Start fight');
  await expect(solo.status).toHaveText("The party's turn");
  for (const name of ['Warg 1', 'Goblin archer 2', 'Grisk the Rider', 'Spectre']) await expect(solo.slot(name)).toBeVisible();
  await solo.screenshot('trow-sample');
});
