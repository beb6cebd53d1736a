import assert from 'node:assert/strict';
import { it } from 'node:test';
import { browserSuite } from '../support/browser.js';
import { centerOf, DESKTOP, drag, frames, LANDSCAPE, PHONE, read, until } from './driving.js';
import { SCENES, sourceOf } from './scene-host.js';

/** Does what starts a program, and waits until that has a view. */
async function starting(page, action) {
  await read(page, ({ views }) => {
    window.lastView = views[0];
  });
  await action();
  await until(page, ({ views: [view] }) => view && view !== window.lastView);
}

const choose = (page, scene) => starting(page, () => page.select('#scene', scene));
const press = (page, button) => starting(page, () => page.click(button));
const time = (page) => read(page, ({ views: [{ world }] }) => world.time);
const camera = (page) =>
  read(page, ({ views: [{ camera }] }) => ({ ...camera.center, scale: camera.scale }));
const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);
const ticked = (page) => page.$$eval('#layers :checked', (all) => all.map(({ name }) => name));

const untilOutput = (page, pattern) =>
  until(
    page,
    ({ views: [view] }, source) => view?.canvas.nextElementSibling?.value.match(source),
    pattern.source,
  );

/** Where a point of the world is in the window. */
const placeOf = (page, point) =>
  read(
    page,
    ({ views: [view] }, point) => {
      const { clientX, clientY } = view.toClient(point);
      const { left, top } = document.querySelector('iframe').getBoundingClientRect();
      return { x: left + clientX, y: top + clientY };
    },
    point,
  );

async function write(page, source) {
  await read(
    page,
    ({ editor }, insert) =>
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } }),
    source,
  );
}

async function visitWith(open, scene, viewport = DESKTOP) {
  const opened = await open(`/examples/playground/#${scene}`, { viewport });
  await until(opened.page, ({ views }) => views.length);
  return opened;
}

browserSuite('the playground', ({ open }) => {
  const visit = (...args) => visitWith(open, ...args);

  it('runs every scene, beside its source and under a title of its own', async () => {
    const { page, errors } = await visit('no-such-scene');
    const names = await page.$$eval('#scene option', (all) => all.map(({ value }) => value));
    assert.deepEqual(names.toSorted(), SCENES.toSorted());
    const titles = new Set();
    for (const name of names) {
      assert.equal(await read(page, ({ editor }) => editor.state.doc.toString()), sourceOf(name));
      await until(page, ({ views: [{ world }] }) => world.time > 0);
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
    await until(page, ({ views: [{ world }] }) => world.time > 1);
    await page.click('#pause');
    const picture = async () => {
      await frames(page);
      return read(page, ({ views: [{ canvas }] }) => canvas.toDataURL());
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
    assert.deepEqual(await read(page, ({ views: [{ show }] }) => show), ['bounds']);
  });

  it('steps once, and stays paused and zoomed through a restart', async () => {
    const { page } = await visit('cradle');
    const home = await camera(page);
    await page.click('#step');
    await page.click('#zoom-in');
    await press(page, '#restart');
    await frames(page, 10);
    assert.deepEqual([await time(page), await textOf(page, '#pause')], [0, 'Play']);
    assert.equal((await camera(page)).scale, 1.5 * home.scale);
    await page.click('#step');
    await frames(page, 10);
    assert.equal((await time(page)).toFixed(5), (1 / 60).toFixed(5));
    await page.click('#pause');
    await until(page, ({ views: [{ world }] }) => world.time > 0.1);
  });

  it('pans, zooms and fits', async () => {
    const { page } = await visit('cradle');
    const home = await camera(page);
    await drag(page, await placeOf(page, { x: -7, y: 9 }), 2 * home.scale, 0);
    assert.ok(Math.abs((await camera(page)).x + 2) < 0.1);
    await page.mouse.wheel({ deltaY: -100 });
    await until(page, ({ views: [view] }, scale) => view.camera.scale > scale, home.scale);
    await page.click('#fit');
    assert.deepEqual(await camera(page), home);
  });

  it('takes a tap for a tap, but not the end of a drag or a pan', async () => {
    const { page, errors } = await visit('sleep');
    const count = () => read(page, ({ views: [{ world }] }) => world.bodies.length);
    const before = await count();
    await drag(page, await placeOf(page, { x: 0, y: 3.85 }), 0, -60);
    await drag(page, await placeOf(page, { x: -6, y: 8 }), 20, 0);
    assert.equal(await count(), before);
    await page.click('iframe');
    assert.equal(await count(), before + 1);
    assert.deepEqual(errors, []);
  });

  it('keeps a finger in the scenes that follow it', async () => {
    const { page, errors } = await visit('target', PHONE);
    const swipe = async () => {
      const home = await camera(page);
      const [from, to] = [await placeOf(page, { x: 1, y: 2 }), await placeOf(page, { x: 6, y: 9 })];
      await drag(page, from, to.x - from.x, to.y - from.y);
      assert.deepEqual([await camera(page), await page.evaluate(() => scrollY)], [home, 0]);
    };
    await swipe();
    await until(page, ({ views: [{ world }] }) => world.bodies.at(-1).y > 8.5);
    await choose(page, 'queries');
    await swipe();
    await untilOutput(page, /^0 in the disc/);
    await choose(page, 'rays');
    await untilOutput(page, /rays hit/);
    await swipe();
    // Where all the rays meet, they cover the canvas.
    await until(page, ({ views: [view] }) => {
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
    await until(page, ({ views: [{ world }] }) => world.characters[0].body.y > 2);
    const { x, y } = await centerOf(page, '[data-action=right]');
    await page.mouse.move(x, y);
    await page.mouse.down();
    await until(page, ({ views: [{ world }] }) => world.characters[0].body.x > 3);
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

for (const browser of ['chromium', 'firefox']) {
  browserSuite(
    `editing in the playground, in ${browser}`,
    ({ open }) => {
      it('runs what is typed, keeps it across scenes, and reverts it', async () => {
        const { page } = await visitWith(open, 'cradle');
        const gravity = () => read(page, ({ views: [{ world }] }) => world.gravity.y);
        await read(page, ({ editor }) => {
          editor.focus();
          editor.dispatch({ selection: { anchor: editor.state.doc.length } });
        });
        await page.keyboard.type('world.gravity = { x: 0, y: -1 }; // a w s d');
        await page.keyboard.down('Control');
        await starting(page, () => page.keyboard.press('Enter'));
        await page.keyboard.up('Control');
        assert.equal(await gravity(), -1);
        for (const scene of ['gear', 'cradle']) await choose(page, scene);
        assert.equal(await gravity(), -1);
        await press(page, '#revert');
        assert.equal(await gravity(), -9.81);
      });

      it('shows each kind of error as text, with its line, and recovers', async () => {
        const { page } = await visitWith(open, 'cradle');
        const source = sourceOf('cradle');
        const line = source.split('\n').length;
        for (const [code, message] of [
          ['const = 1;', /^SyntaxError/],
          ["import { cirlce } from 'carom';", /^SyntaxError.*cirlce/],
          ['world.addBody({ shape: [circle(1, { frction: 1 })] });', /frction/],
          ["world.on('afterStep', () => missing());", /^ReferenceError: missing/],
          ["Promise.reject(new Error('<b>late</b>'));", /^Error: <b>late<\/b>/],
        ]) {
          await write(page, source + code);
          await page.click('#run');
          await page.waitForSelector('#error:not(:empty)');
          const text = await textOf(page, '#error');
          assert.match(text, message);
          assert.ok(text.endsWith(`Line ${line}: ${code}`), text);
        }
        await press(page, '#revert');
        await until(page, ({ views: [{ world }] }) => world.time > 0.1);
        assert.equal(await textOf(page, '#error'), '');
      });
    },
    { browser },
  );
}
