import { Bot } from '../server/testing/bot.ts';
import { byKeyboard, DUNGEON, expectFingerSized, pinch, recorded, STAT_LINES } from './support/evening.ts';
import { expect, test } from './support/fixtures.ts';
import { allSee, type Person } from './support/person.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** The second is the one with a spear. The opening's dice give the party the first turn, and the ones after keep blows light. */
const EVENINGS = {
  minimal: { party: ['Aldith', 'Corwen', 'Hask', 'Linnet', 'Pell'], life: [6], opening: [2], strikeFirst: 'Counterattack' },
  trow: { party: ['Asta', 'Eskil', 'Gudrun', 'Ketil', 'Snip'], life: [], opening: [1, 1], strikeFirst: 'Strike first' },
};

for (const [ruleset, { party, life, opening, strikeFirst }] of Object.entries(EVENINGS)) {
  test(`an evening of ${ruleset}, and the next week`, async ({ server, visit }) => {
    test.setTimeout(600_000);
    const { links, keys } = await server.openTable({ name: 'Thursday', ruleset });
    const gm = await visit(links.gm);
    // It only looks, to tell the test where things stand. Every action is someone's click.
    const referee = await Bot.join(server.url, keys.gm);
    const shot = (person: Person, name: string) => person.screenshot(`evening-${ruleset}-${name}`);
    const at = (name: string): [number, number] => [referee.named(name).x, referee.named(name).y];
    const [first, spear, third, fourth, fifth] = party;

    await test.step('the GM imports a dungeon, pastes three monsters and hides twelve', async () => {
      await gm.press('Got it');
      await gm.tab('Scenes');
      await gm.field('Import a map or encounter').setInputFiles(DUNGEON);
      await gm.press('Show it now');
      await gm.tab('Log');
      for (const monster of ['Bog Imp', 'Tunnel Rat', 'Cairn Hound']) {
        await gm.press('Monsters', 'Paste stat lines');
        await gm.page.getByRole('dialog').getByRole('textbox').fill(STAT_LINES);
        await gm.field('How many').fill('4');
        await gm.field('Hidden').check();
        await gm.press(`Place ${monster}`);
        await expect(gm.slot(`${monster} 4`)).toBeVisible();
      }
    });

    const players: Person[] = [];
    await test.step('five players and two spectators join', async () => {
      for (const [index, character] of party.entries()) {
        const player = await visit(links.player, undefined, index === 1 ? PHONE : undefined);
        const picking = new RegExp(`^${character}`);
        await server.script(...life);
        await player.field('Your name').waitFor();
        if (index === 2) {
          await player.page.keyboard.type('Cy\n');
          await byKeyboard(player, picking);
        } else {
          await player.join(`Player ${index + 1}`);
          await player.pick(character);
        }
        await expect(gm.slot(character)).toBeVisible();
        players.push(player);
      }
      await players[1].button('Got it').tap();
    });
    const [ann, phone, keyboard, dee, eve] = players;
    const watchers = [await visit(links.spectator), await visit(links.spectator)];

    await test.step('they explore and parley', async () => {
      await ann.press('Fit the board');
      await ann.clickSquare(5, 4);
      await ann.press('Open door');
      await ann.clickSquare(7, 4);
      await allSee([gm], /opens a door.*moves 2 squares/);
      await gm.drag(at(spear), [7, 6]);
      for (const kind of ['Bog Imp', 'Tunnel Rat']) {
        await gm.slot(`${kind} 1`).click();
        await gm.tab('Sheet');
        await gm.press('More…', 'Select all of this kind', 'Reveal');
        await expect(watchers[0].slot(`${kind} 4`)).toBeVisible();
      }
      await gm.slot(first).click();
      await gm.press('More…');
      await gm.page.getByLabel(/gained$/).fill('5');
      await recorded(referee, () => gm.press('Level up'));
      await gm.tab('Log');
      await gm.page.keyboard.press('Escape');
      await ann.say('We come in peace');
      await gm.press('Mood…', 'Roll disposition');
      await gm.say('They do not');
      await allSee([ann, phone, ...watchers], 'GM: They do not');
      await shot(gm, 'parley');
    });

    await test.step('five fight eight, by mouse, touch and keyboard', async () => {
      await gm.press('Fight options');
      for (let hound = 1; hound <= 4; hound++) await gm.field(`Cairn Hound ${hound} (hidden)`).uncheck();
      await server.script(...opening);
      await gm.press('Begin');
      await expect(keyboard.status).toHaveText(`Your turn, ${third}`);
      await expect(keyboard.page).toHaveTitle(`● Your turn, ${third} · Thursday`);
      await shot(phone, 'phone');
      await expectFingerSized(phone);
      const { x: before } = await phone.square(1, 0);
      const { x: origin } = await phone.square(0, 0);
      await pinch(phone, 60, 120);
      await expect.poll(async () => (await phone.square(1, 0)).x - (await phone.square(0, 0)).x).toBeGreaterThan((before - origin) * 1.5);

      await keyboard.page.keyboard.press('m');
      await recorded(referee, () => byKeyboard(keyboard, /^Toward Bog Imp 1/));
      await keyboard.page.keyboard.press('s');
      await expect(keyboard.field(`What does ${third} do?`)).toBeFocused();
      await keyboard.page.keyboard.type('Kicks over the brazier\n');
      await allSee([gm], 'Kicks over the brazier');
    });

    await test.step('the GM rules on the brazier, and undoes a wrong kill', async () => {
      await gm.press('Ruling…');
      await gm.field('Your ruling, for the log').fill('The floor by the door is burning');
      await gm.press('Rule');
      await gm.slot('Tunnel Rat 1').click();
      await gm.tab('Sheet');
      await gm.press('Damage…');
      await gm.page.getByLabel(/^Damage, in/).fill('9');
      await gm.press('Deal it');
      await expect(watchers[0].slot('Tunnel Rat 1')).toHaveAccessibleName('Tunnel Rat 1, down');
      await gm.press('Undo');
      await expect(watchers[0].slot('Tunnel Rat 1')).toHaveAccessibleName(/turn/);
      await gm.tab('Log');
      if (ruleset === 'trow') for (const player of [ann, phone, dee, eve]) await recorded(referee, () => player.press('Pass'));
    });

    await test.step('a player drops out mid-prompt, and returns to it', async () => {
      await expect(gm.status).toHaveText("The foes' turn");
      await recorded(referee, () => gm.drag(at('Bog Imp 1'), [7, 7]));
      const owed = async () => {
        await referee.catchUp();
        return Object.values(referee.view.prompts)[0];
      };
      const declineShots = async () => {
        while ((await owed())?.kind === 'readied shot') await recorded(referee, () => gm.press('Keep my turn'));
      };
      await declineShots();
      await gm.slot('Bog Imp 1').click();
      await gm.attack(spear);
      await expect(phone.button(strikeFirst)).toBeVisible();
      await phone.page.goto('about:blank');
      await expect(gm.status).toHaveText('Your answer is needed');
      await phone.page.goto(links.player);
      await expect(phone.button(strikeFirst)).toBeVisible();
      await expect(phone.board).toBeVisible();
      await shot(phone, 'phone-prompt');
      await server.script(1, 1);
      await phone.button(strikeFirst).tap();
      await allSee([gm], `${spear} strikes first at Bog Imp 1`);
    });

    await test.step('the party flees, someone falls, and they stop mid-round', async () => {
      await gm.press('Start chase', 'All give chase');
      await gm.slot(fifth).click();
      await gm.tab('Sheet');
      await recorded(referee, () => gm.field('Down').check());
      await gm.tab('Log');
      await ann.press(/^Roll d\d/);
      await expect(watchers[0].status).toHaveText(`Waiting for ${spear}, ${third}, ${fourth}`);
      await shot(phone, 'phone-chase');
      await expectFingerSized(phone);
    });

    await test.step('next week: a restart, one player absent, one on a new device', async () => {
      for (const person of [dee, ann]) await person.page.goto('about:blank');
      await server.kill('SIGTERM');
      await expect(gm.notice).toContainText('The connection is lost');
      await server.start();
      for (const person of [gm, phone, keyboard]) await expect(person.notice).toBeEmpty();
      await gm.tab('People');
      await gm.press("Player 1's seat", 'Link for another device');
      const newDevice = await visit(await gm.field('Seat link').inputValue());
      await gm.press('Close');
      await gm.tab('Log');
      await phone.button(/^Roll d\d/).tap();
      await keyboard.page.keyboard.press('y');
      await expect(newDevice.status).toHaveText(`Waiting for ${fourth}`);
      await server.script(4, 1, 4, 1, 4, 1, 4, 1);
      await gm.press(/^Roll d\d/);
      await allSee([newDevice, phone, ...watchers], `${first} is out of sight`);
      await shot(gm, 'next-week');
    });

    for (const person of [keyboard, ...watchers]) expect(await person.traffic()).not.toMatch(/MARKER|Cairn Hound/);
    referee.close();
  });
}

test('the board draws nothing while idle, and a page reloads itself after an upgrade', async ({ server, visit }) => {
  const gm = await visit((await server.openTable({ sample: 'minimal' })).links.gm);
  await expect(gm.board).toBeVisible();
  const drawnInTenFrames = () =>
    gm.board.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('2d');
      let drawn = 0;
      context.drawImage = () => void drawn++;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      Reflect.deleteProperty(context, 'drawImage');
      return drawn;
    });
  await expect.poll(drawnInTenFrames).toBe(0);
  await gm.page.keyboard.press('?');
  await gm.screenshot('shortcuts');

  const reloaded = gm.page.waitForEvent('load');
  await server.kill();
  await gm.page.route('**/api/connect', (route) =>
    route.fetch().then(
      async (response) => route.fulfill({ json: { ...(await response.json()), build: 'newer' } }),
      () => route.abort(),
    ),
  );
  await server.start();
  await reloaded;
  await expect(gm.button('Start fight')).toBeVisible();
});
