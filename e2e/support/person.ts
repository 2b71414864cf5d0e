import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from 'playwright/test';

/** Someone at the table, doing only what a person can: reading the page, clicking and typing. */
export class Person {
  readonly log: Locator;
  readonly status: Locator;
  readonly notice: Locator;
  readonly board: Locator;
  /** Errors in the page, which fail the test. */
  readonly faults: string[] = [];
  /** Every socket frame and API answer that reached this browser. */
  private readonly received: Promise<Buffer | string>[] = [];

  constructor(readonly page: Page) {
    this.log = page.getByRole('log');
    this.status = page.getByRole('navigation', { name: 'Turns' }).getByRole('status');
    this.notice = page.locator('.notices');
    this.board = page.locator('[data-viewport]');
    page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && this.faults.push(message.text()));
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => this.received.push(Promise.resolve(payload))));
    page.on('response', (response) => response.url().includes('/api/') && this.received.push(response.body().catch(() => '')));
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole('tab', { name, exact: true }).click();
  }

  field(label: string | RegExp): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async join(name: string): Promise<void> {
    await this.field('Your name').fill(name);
    await this.press('Join');
  }

  async pick(character: string): Promise<void> {
    const picker = this.page.getByRole('region', { name: 'Pick a character' });
    await picker.getByRole('button', { name: new RegExp(`^${character}`) }).click();
    await expect(picker).toBeHidden();
  }

  /** A token's button in the turn bar. */
  slot(name: string): Locator {
    return this.page.getByRole('navigation', { name: 'Turns' }).getByRole('button', { name: new RegExp(`^${name}(,|$)`) });
  }

  /** The middle of a square, in the canvas's own pixels. */
  async square(x: number, y: number): Promise<{ x: number; y: number }> {
    const { left, top, cell } = JSON.parse((await this.board.getAttribute('data-viewport')) as string);
    return { x: left + (x + 0.5) * cell, y: top + (y + 0.5) * cell };
  }

  async clickSquare(x: number, y: number): Promise<void> {
    await this.board.click({ position: await this.square(x, y) });
  }

  async hoverSquare(x: number, y: number): Promise<void> {
    await this.board.hover({ position: await this.square(x, y) });
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    await this.hoverSquare(...from);
    await this.page.mouse.down();
    await this.hoverSquare(...to);
    await this.page.mouse.up();
  }

  /** Through the action bar, with no canvas. */
  async attack(target: string): Promise<void> {
    await this.press('Attack');
    await this.page
      .locator('.menu')
      .getByRole('button', { name: new RegExp(`^${target}`) })
      .click();
  }

  async say(line: string): Promise<void> {
    await this.field('Chat').fill(line);
    await this.field('Chat').press('Enter');
    await expect(this.field('Chat')).toHaveValue('');
  }

  async downloaded(...presses: string[]): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(...presses)]);
    return download.path();
  }

  async expectAccessible(): Promise<void> {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
  }

  async traffic(): Promise<string> {
    return (await Promise.all(this.received)).map((part) => part.toString('latin1')).join('\n');
  }

  /** Every screen worth a picture is also checked for accessibility. Pictures are kept in test-results, to be looked at. */
  async screenshot(name: string): Promise<void> {
    await this.expectAccessible();
    await this.page.screenshot({ path: `test-results/screens/${name}.png` });
  }
}

export async function allSee(people: Person[], text: string | RegExp): Promise<void> {
  for (const person of people) await expect(person.log).toContainText(text);
}
