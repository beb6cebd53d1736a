// Ways to use the playground, and to look into the frame in which its program runs.
import { DESKTOP, read } from './driving.js';

/** The running program's frame, and a handle on what the sandbox's main.js exports there. */
async function sandboxOf(page) {
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  await frame.waitForFunction(() => window.checkIn, { polling: 50 });
  return [frame, await frame.evaluateHandle(() => import('sandbox/main'))];
}

/** The value of `question({ views }, ...args)` in the frame. */
export async function ask(page, question, ...args) {
  const [frame, sandbox] = await sandboxOf(page);
  return frame.evaluate(question, sandbox, ...args);
}

/** Waits until `condition({ views }, ...args)` holds in the frame. */
export async function untilInside(page, condition, ...args) {
  const [frame, sandbox] = await sandboxOf(page);
  await frame.waitForFunction(condition, { polling: 50 }, sandbox, ...args);
}

/** Waits until the program has a view, or has failed, and returns its error if any. */
export async function started(page) {
  await page.waitForSelector('#pause:enabled, #error:not(:empty)');
  return textOf(page, '#error');
}

/** Does what starts a program, and waits until that has a view. */
export async function starting(page, action) {
  await page.$eval('iframe', (frame) => frame.classList.add('old'));
  await action();
  await page.waitForSelector('iframe:not(.old)');
  return started(page);
}

export const choose = (page, scene) => starting(page, () => page.select('#scene', scene));
export const press = (page, button) => starting(page, () => page.click(button));
export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);
export const sourceIn = (page) => read(page, ({ editor }) => editor.state.doc.toString());

export const write = (page, source) =>
  read(
    page,
    ({ editor }, insert) =>
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } }),
    source,
  );

/** Opens a link of the playground, with no saved edit unless `keepsEdits`. */
export async function visitWith(open, link, { viewport = DESKTOP, keepsEdits = false } = {}) {
  const opened = await open('/tests/support/blank.html', { viewport });
  const { page } = opened;
  if (!keepsEdits) await page.evaluate(() => localStorage.clear());
  await page.goto(new URL(`/examples/playground/${link}`, page.url()).href);
  await started(page);
  return opened;
}
