import { type BrowserContextOptions, test as base, expect } from 'playwright/test';
import { TestServer } from '../../server/testing/test-server.ts';
import { Person } from './person.ts';

interface Fixtures {
  serverEnv: Record<string, string>;
  server: TestServer;
  /** Opens a link in a browser context of its own. With a name, joins as a player. */
  visit(link: string, name?: string, options?: BrowserContextOptions): Promise<Person>;
}

export const test = base.extend<Fixtures>({
  serverEnv: [{}, { option: true }],
  async server({ serverEnv }, use) {
    const server = await TestServer.start(serverEnv);
    await use(server);
    await server.dispose();
  },
  async visit({ browser, viewport, server: _outlivesThePages }, use) {
    const people: Person[] = [];
    await use(async (link, name, options) => {
      const context = await browser.newContext({ viewport, ...options });
      const person = new Person(await context.newPage());
      people.push(person);
      await person.page.goto(link);
      if (name) await person.join(name);
      return person;
    });
    for (const person of people) await person.page.context().close();
    expect(people.flatMap((person) => person.faults)).toEqual([]);
  },
});

export { expect };
