import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe } from 'node:test';
import { root } from '../../scripts/lib/system.js';
import { browserSuite } from '../support/browser.js';

/** Calls `define(play)` for each version of Phaser. */
export function phaserSuite(name, define) {
  browserSuite(name, ({ open }) => {
    for (const [folder, version] of [
      ['phaser3', '3.90.'],
      ['phaser', '4.'],
    ]) {
      /** Runs `script` in a page with a new game, and gives its result. */
      async function play(script, renderer) {
        const { page, errors } = await open('/tests/support/blank.html');
        await page.addScriptTag({ path: join(root, 'node_modules', folder, 'dist/phaser.min.js') });
        assert.ok((await page.evaluate('Phaser.VERSION')).startsWith(version));
        const kit = await page.evaluateHandle(async (type) => {
          const exports = await import('/tests/phaser/kit.js');
          return { ...exports, ...(await exports.startGame(type)) };
        }, renderer);
        const result = await page.evaluate(script, kit);
        assert.deepEqual(errors, []);
        return result;
      }
      describe(`in Phaser ${version}x`, () => define(play));
    }
  });
}
