import assert from 'node:assert/strict';
import { assertLanded } from './project.js';

/** What a page of app/ reports as `globalThis.result`, with no error. Closes the server. */
export async function resultOf(open, server, path) {
  try {
    const { page, errors } = await open(`${server.origin}/${path}`);
    await page
      .waitForFunction(() => globalThis.result !== undefined)
      .catch((timeout) => {
        assert.deepEqual(errors, []);
        throw timeout;
      });
    assert.deepEqual(errors, []);
    return await page.evaluate(() => globalThis.result);
  } finally {
    await server.close();
  }
}

/** Checks what app/cutting.js reports. */
export const assertCut = (parts) => assert.deepEqual(parts, [2, 2, 5]);

/** Checks what app/exercise.js reports. */
export function assertExercised({ height, painted, elementBodies, onMap, parts }) {
  assertCut(parts);
  assert.equal(onMap, 40, 'the traced shape landed on the map');
  assertLanded(height);
  assert.equal(painted, true, 'the view drew the ball');
  assert.equal(elementBodies, 1, "the element's world is a World of the main entry, with its body");
}
