import { chromium } from 'playwright';
import { findBrowser } from '../../../scripts/browser.js';
import { Child } from '../child.ts';
import { USUAL } from '../contenders/contender.ts';
import { openFight, shipped } from '../contenders/longreach.ts';
import { msTaken, repeat, show } from '../figures.ts';
import { EFFORT } from '../settings.ts';
import type { Measure } from './measure.ts';

const TOKENS = 200;
const ACTIONS = 6;
const PAUSE_MS = 300;

/** Runs in the page. Counts the frames that it asks for. */
function countFrames(): void {
  const ask = requestAnimationFrame;
  const page = Object.assign(window, { framesDrawn: 0 });
  page.requestAnimationFrame = (draw) => {
    page.framesDrawn++;
    return ask(draw);
  };
}

/** All of a GM's page's script while a fight is played, decoding and panels included, over the frames drawn. */
export const frames: Measure = () =>
  Child.serving(shipped(), async ({ url }) => {
    console.log(`\nThe GM's page, with ${TOKENS} tokens`);
    const table = await openFight(url, { ...USUAL, tokens: TOKENS }, 0);
    const browser = await chromium.launch({
      executablePath: await findBrowser(),
      args: ['--disable-gpu', '--disable-background-networking'],
    });
    const page = await browser.newPage();
    await page.addInitScript(`(${countFrames})()`);
    const opening = await msTaken(() => page.goto(`${url}gm#${table.party.keys.gm}`).then(() => page.waitForSelector('[data-viewport]')));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const read = async (): Promise<{ script: number; drawn: number }> => ({
      script: 1000 * ((await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN),
      drawn: await page.evaluate<number>('framesDrawn'),
    });
    const during = async (work: () => Promise<unknown>): Promise<{ script: number; drawn: number }> => {
      const before = await read();
      await work();
      const after = await read();
      return { script: after.script - before.script, drawn: after.drawn - before.drawn };
    };
    const playing = (): Promise<unknown> => repeat(ACTIONS, () => table.act().then(() => page.waitForTimeout(PAUSE_MS)));
    await playing();
    const rounds = await repeat(EFFORT.rounds, () => during(playing));
    await page.waitForTimeout(3000);
    const idle = await during(() => page.waitForTimeout(1000));
    await browser.close();
    table.close();
    show('From link to board', [opening], 'ms');
    return {
      scriptPerFrame: show(
        'Script for each frame',
        rounds.map(({ script, drawn }) => script / drawn),
        'ms',
        'under 4',
      ),
      idleFrames: show('Frames in an idle second', [idle.drawn], '', 'none'),
    };
  });
