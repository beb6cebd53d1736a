import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';
import { centerOf, DESKTOP, read, until, untilStatus } from './driving.js';

const folder = new URL('../../examples/playground/scenes/', import.meta.url);

browserSuite('the playground', ({ open }) => {
  const visit = (scene) => open(`/examples/playground/#${scene}`, { viewport: DESKTOP });

  it('runs every scene, beside its source', async () => {
    const { page, errors } = await visit('no-such-scene');
    const names = await page.$$eval('#scene option', (all) => all.map(({ value }) => value));
    assert.deepEqual(names.map((name) => `${name}.js`).sort(), readdirSync(folder).sort());
    for (const name of names) {
      const source = readFileSync(new URL(`${name}.js`, folder), 'utf8');
      const shown = (_, text) => document.querySelector('#source').textContent === text;
      await until(page, shown, source);
      await until(page, ({ world }) => world.time > 0.05);
      await page.click('#next');
    }
    assert.deepEqual(errors, []);
  });

  it('each layer switch changes the picture of a paused scene', async () => {
    const { page, errors } = await visit('wheel');
    await page.click('[name=trails]');
    await until(page, ({ world }) => world.time > 1);
    await page.click('#pause');
    const picture = () => page.$eval('canvas', (canvas) => canvas.toDataURL());
    for (const layer of [
      'joints',
      'contacts',
      'impulses',
      'velocities',
      'bounds',
      'trails',
      'grid',
      'stats',
    ]) {
      const before = await picture();
      await page.click(`[name=${layer}]`);
      assert.ok((await picture()) !== before, layer);
    }
    assert.deepEqual(errors, []);
  });

  it('passes taps, the pointer and the keys to a scene', async () => {
    const { page, errors } = await visit('sleep');
    await untilStatus(page, /^0 awake/);
    const bodies = await read(page, ({ world }) => world.bodies.length);
    await page.click('canvas');
    await until(page, ({ world }, count) => world.bodies.length === count + 1, bodies);

    await page.select('#scene', 'queries');
    await untilStatus(page, /in the disc/);
    const { x, y } = await centerOf(page, 'canvas');
    await page.mouse.move(x - 200, y - 100);
    await untilStatus(page, /^0 in the disc/);

    await page.select('#scene', 'character');
    await untilStatus(page, /On the ground/);
    await page.keyboard.down('ArrowRight');
    await until(page, ({ world }) => world.characters[0].body.y > 2);
    assert.deepEqual(errors, []);
  });
});
