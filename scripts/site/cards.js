// Takes the picture of each example for its card on the front page.
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { launchBrowser, serve } from '../lib/browsers.js';
import { Failure, root } from '../lib/system.js';
import { listExamples } from './markdown.js';

/** In CSS pixels: the size of the part that is taken, and the width of the picture. */
const [WIDTH, HEIGHT, PICTURE_WIDTH] = [720, 450, 520];
const STAGE = '.stage, carom-scene, figure svg';

/** @param {string[]} names Of examples. With none, all of them. */
export async function takeCardPictures(names) {
  const all = listExamples().map(({ name }) => name);
  const unknown = names.find((name) => !all.includes(name));
  if (unknown) throw new Failure(`The README lists no example "${unknown}".`);
  const [server, browser] = await Promise.all([serve(), launchBrowser('chromium')]);
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000); // for a busy machine
    await page.setViewport({ width: WIDTH + 32, height: 1000 });
    for (const name of names.length ? names : all) {
      await page.goto(`${server.origin}/examples/${name}/`);
      const size = `width: ${WIDTH}px; height: ${HEIGHT}px; max-height: none; border-radius: 0`;
      await page.addStyleTag({
        content: `.stage { ${size} !important }`.replaceAll(';', ' !important;'),
      });
      const stage = await page.waitForSelector(STAGE);
      await stage?.scrollIntoView();
      await wait(3000); // for the bodies to fall into the picture
      const box = await stage?.evaluate((node) => {
        const { x, y, width } = node.getBoundingClientRect();
        return { x, y: y + scrollY, width };
      });
      if (!box) continue;
      const clip = {
        ...box,
        height: (box.width * HEIGHT) / WIDTH,
        scale: PICTURE_WIDTH / box.width,
      };
      await page.screenshot({
        path: `${join(root, 'examples', name, 'card')}.webp`,
        quality: 80,
        clip,
      });
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
