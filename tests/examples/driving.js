// Ways to use an example as a person would, and to look at the result.

export const DESKTOP = { width: 1100, height: 900 };
export const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };
export const LANDSCAPE = { ...PHONE, width: PHONE.height, height: PHONE.width };

/** A handle on what an example's main.js exports, once it has run. */
export const exportsOf = (page) =>
  page.evaluateHandle(() => import(new URL('main.js', location).href));

/** Waits until `condition(exports, ...args)` holds in the page. */
export async function until(page, condition, ...args) {
  await page.waitForFunction(condition, { polling: 50 }, await exportsOf(page), ...args);
}

/** The value of `question(exports, ...args)` in the page. */
export const read = async (page, question, ...args) =>
  page.evaluate(question, await exportsOf(page), ...args);

/** Waits until the status line matches, and returns the match. */
export async function untilStatus(page, pattern) {
  const match = (source) => document.querySelector('.status').value.match(new RegExp(source));
  return (await page.waitForFunction(match, { polling: 50 }, pattern.source)).jsonValue();
}

export async function centerOf(page, selector) {
  const element = await page.$(selector);
  await element.evaluate((node) => node.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags with a finger on a phone and a mouse elsewhere, from a point or an element's centre. */
export async function drag(page, from, dx, dy) {
  const { x, y } = typeof from === 'string' ? await centerOf(page, from) : from;
  if (page.viewport().hasTouch) {
    const finger = await page.touchscreen.touchStart(x, y);
    for (const part of [0.25, 0.5, 1]) await finger.move(x + dx * part, y + dy * part);
    return finger.end();
  }
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 2 });
  return page.mouse.up();
}

export const frames = (page, count = 3) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

export const valueIn = (page, selector) => page.$eval(selector, (input) => input.value);

export function slide(page, selector, value) {
  const set = (input, to) => {
    input.value = to;
    input.dispatchEvent(new Event('input', { bubbles: true }));
  };
  return page.$eval(selector, set, value);
}

/** Steps a world for `seconds`, or until `done()`. Returns whether it was done. */
export function run(world, seconds, done = () => false) {
  for (let step = 0; step < seconds * 60 && !done(); step++) world.step();
  return done();
}
