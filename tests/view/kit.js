import assert from 'node:assert/strict';
import { afterEach } from 'node:test';
import { browserSuite } from '../support/browser.js';

export const RED = [255, 0, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const PHONE = { width: 420, height: 700, hasTouch: true, isMobile: true };

/**
 * A browser suite whose `open(options)` gives a page with pages/kit.js loaded, under a strict CSP.
 * A test fails if its page logs an error that it has not taken out of `page.errors`.
 */
export function viewSuite(name, define, suiteOptions) {
  browserSuite(
    name,
    ({ open }) => {
      const opened = [];
      afterEach(() => assert.deepEqual(opened.splice(0).flat(), []));
      define(async ({ file = 'index.html', ...options } = {}) => {
        const { page, errors } = await open(`/tests/view/pages/${file}`, options);
        opened.push(errors);
        await page.waitForFunction(() => window.setUp);
        return Object.assign(page, { errors });
      });
    },
    suiteOptions,
  );
}

export function assertNear(got, want, tolerance) {
  const pairs =
    typeof want === 'number'
      ? [[got, want]]
      : Object.keys(want).map((key) => [got[key], want[key]]);
  const near = pairs.every(([a, b]) => Math.abs(a - b) <= tolerance);
  assert.ok(near, `${JSON.stringify(got)} is not within ${tolerance} of ${JSON.stringify(want)}`);
}

/** Puts a finger down and moves it in small steps. The caller lifts it. */
export async function swipe(page, [x, y], [toX, toY]) {
  const finger = await page.touchscreen.touchStart(x, y);
  for (let step = 1; step <= 8; step++) {
    await finger.move(x + ((toX - x) * step) / 8, y + ((toY - y) * step) / 8);
  }
  return finger;
}

export const control = (page, name) => page.waitForSelector(`::-p-aria(${name})`);
export const press = async (page, name) => (await control(page, name)).click();
export const stepsTaken = (page) => page.evaluate(() => Math.round(scene.world.time * 60));

/** The point that is a share of the way across an element. */
export async function pointOn(element, share = 0.5) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width * share, y + height / 2];
}

/** Presses the mouse and moves it. The button stays down. */
export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
}
