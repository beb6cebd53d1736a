import assert from 'node:assert/strict';
import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';
import { centerOf, drag, frames, LANDSCAPE, PHONE } from './driving.js';
import {
  ask,
  choose,
  press,
  sourceIn,
  textOf,
  untilInside,
  visitWith,
} from './playground-driving.js';
import { SCENES, sourceOf } from './scene-host.js';

const time = (page) => ask(page, ({ views: [{ world }] }) => world.time);
const camera = (page) =>
  ask(page, ({ views: [{ camera }] }) => ({ ...camera.center, scale: camera.scale }));
const ticked = (page) => page.$$eval('#layers :checked', (all) => all.map(({ name }) => name));

const untilOutput = (page, pattern) =>
  untilInside(
    page,
    ({ views: [view] }, source) => view?.canvas.nextElementSibling?.value.match(source),
    pattern.source,
  );

/** Where a point of the world is in the window. */
async function placeOf(page, point) {
  const { clientX, clientY } = await ask(page, ({ views: [view] }, at) => view.toClient(at), point);
  const { x, y } = await (await page.$('iframe')).boundingBox();
  return { x: x + clientX, y: y + clientY };
}

/** Lets the page's commands reach the frame, and the frame draw. */
async function settle(page, count = 3) {
  await frames(page);
  await frames(await (await page.$('iframe')).contentFrame(), count);
}

browserSuite('the playground', ({ open }) => {
  const visit = (scene, viewport) => visitWith(open, `#${scene}`, { viewport });

  it('runs every scene, beside its source and under a title of its own', async () => {
    const { page, errors } = await visit('no-such-scene');
    const names = await page.$$eval('#scene option', (all) => all.map(({ value }) => value));
    assert.deepEqual(names.toSorted(), SCENES.toSorted());
    const titles = new Set();
    for (const name of names) {
      assert.equal(await sourceIn(page), sourceOf(name));
      await untilInside(page, ({ views: [{ world }] }) => world.time > 0);
      assert.equal(await textOf(page, '#error'), '', name);
      assert.match(await textOf(page, '#about'), /^[A-Z].+\.$/s);
      titles.add(await page.title());
      await press(page, '#next');
    }
    assert.equal(titles.size, names.length);
    assert.deepEqual(errors, []);
  });

  it('each layer switch changes the picture of a paused scene', async () => {
    const { page, errors } = await visit('wheel');
    await page.click('[name=trails]');
    await untilInside(page, ({ views: [{ world }] }) => world.time > 1);
    await page.click('#pause');
    const picture = async () => {
      await settle(page);
      return ask(page, ({ views: [{ canvas }] }) => canvas.toDataURL());
    };
    const layers = await page.$$eval('#layers input', (all) => all.map(({ name }) => name));
    for (const layer of layers.filter((name) => name !== 'sleep')) {
      const before = await picture();
      await page.click(`[name=${layer}]`);
      assert.ok((await picture()) !== before, layer);
    }
    assert.deepEqual(errors, []);
  });

  it('keeps the layers that were switched by hand, and takes the others from the scene', async () => {
    const { page } = await visit('wheel');
    for (const layer of ['joints', 'bounds']) await page.click(`[name=${layer}]`);
    await choose(page, 'bullets');
    assert.deepEqual(await ticked(page), ['bounds', 'trails']);
    await choose(page, 'gear');
    assert.deepEqual(await ticked(page), ['bounds']);
    assert.deepEqual(await ask(page, ({ views: [{ show }] }) => show), ['bounds']);
  });

  it('steps once, and stays paused and zoomed through a restart', async () => {
    const { page } = await visit('cradle');
    const home = await camera(page);
    await page.click('#step');
    await page.click('#zoom-in');
    await settle(page);
    await frames(page);
    await press(page, '#restart');
    await settle(page, 10);
    assert.deepEqual([await time(page), await textOf(page, '#pause')], [0, 'Play']);
    assert.equal((await camera(page)).scale, 1.5 * home.scale);
    await page.click('#step');
    await settle(page, 10);
    assert.equal((await time(page)).toFixed(5), (1 / 60).toFixed(5));
    await page.click('#pause');
    await untilInside(page, ({ views: [{ world }] }) => world.time > 0.1);
  });

  it('Run plays a paused scene, and the buttons zoom only so far', async () => {
    const { page } = await visit('cradle');
    await page.click('#pause');
    await press(page, '#run');
    await untilInside(page, ({ views: [{ world }] }) => world.time > 0.1);
    const home = await camera(page);
    for (const [button, ratio] of [
      ['#zoom-in', 50],
      ['#zoom-out', 1 / 50],
    ]) {
      await page.$eval(button, (node) => {
        for (let i = 0; i < 2000; i++) node.click();
      });
      const reached = ({ views: [view] }, scale) => Math.abs(view.camera.scale / scale - 1) < 1e-6;
      await untilInside(page, reached, ratio * home.scale);
    }
    assert.equal(await textOf(page, '#error'), '');
  });

  it('pans, zooms and fits', async () => {
    const { page } = await visit('cradle');
    const home = await camera(page);
    await drag(page, await placeOf(page, { x: -7, y: 9 }), 2 * home.scale, 0);
    assert.ok(Math.abs((await camera(page)).x + 2) < 0.1);
    await page.mouse.wheel({ deltaY: -100 });
    await untilInside(page, ({ views: [view] }, scale) => view.camera.scale > scale, home.scale);
    await page.click('#fit');
    await settle(page);
    assert.deepEqual(await camera(page), home);
  });

  it('takes a tap for a tap, but not the end of a drag or a pan', async () => {
    const { page, errors } = await visit('sleep');
    const count = () => ask(page, ({ views: [{ world }] }) => world.bodies.length);
    const before = await count();
    await drag(page, await placeOf(page, { x: 0, y: 3.85 }), 0, -60);
    await drag(page, await placeOf(page, { x: -6, y: 8 }), 20, 0);
    assert.equal(await count(), before);
    await page.click('iframe');
    await settle(page);
    assert.equal(await count(), before + 1);
    assert.deepEqual(errors, []);
  });

  it('keeps a finger in the scenes that follow it', async () => {
    const { page, errors } = await visit('target', PHONE);
    const swipe = async () => {
      assert.match(await textOf(page, '#gestures'), /follows your finger/);
      const home = await camera(page);
      const [from, to] = [await placeOf(page, { x: 1, y: 2 }), await placeOf(page, { x: 6, y: 9 })];
      await drag(page, from, to.x - from.x, to.y - from.y);
      assert.deepEqual([await camera(page), await page.evaluate(() => scrollY)], [home, 0]);
    };
    await swipe();
    await untilInside(page, ({ views: [{ world }] }) => world.bodies.at(-1).y > 8.5);
    await choose(page, 'queries');
    await swipe();
    await untilOutput(page, /^0 in the disc/);
    await choose(page, 'rays');
    await untilOutput(page, /rays hit/);
    await swipe();
    // Where all the rays meet, they cover the canvas.
    await untilInside(page, ({ views: [view] }) => {
      const { clientX, clientY } = view.toClient({ x: 6, y: 9 });
      const { data } = view.canvas.getContext('2d').getImageData(clientX - 5, clientY - 5, 10, 10);
      return data.every((value, i) => i % 4 < 3 || value > 200);
    });
    assert.deepEqual(errors, []);
  });

  it('passes the keys and the arrow buttons to a scene', async () => {
    const { page, errors } = await visit('gear');
    assert.equal(await (await page.$('#pad')).isVisible(), false);
    await choose(page, 'character');
    await untilOutput(page, /On the ground/);
    await page.keyboard.press('ArrowUp');
    await untilInside(page, ({ views: [{ world }] }) => world.characters[0].body.y > 2);
    const { x, y } = await centerOf(page, '[data-action=right]');
    await page.mouse.move(x, y);
    await page.mouse.down();
    await untilInside(page, ({ views: [{ world }] }) => world.characters[0].body.x > 3);
    assert.deepEqual(errors, []);
  });

  it('shows the scene and its buttons on a phone’s first screen', async () => {
    const { page } = await visit('sleep', PHONE);
    for (const viewport of [{ ...PHONE, height: 560 }, LANDSCAPE]) {
      await page.setViewport(viewport);
      await frames(page);
      const { y, height } = await (await page.$('#fit')).boundingBox();
      assert.ok(y + height <= viewport.height, `the buttons end at ${y + height}`);
    }
  });
});
