// Dragging, panning and zooming, with real mouse and touch input.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, drag, PHONE, swipe, viewSuite } from './kit.js';

viewSuite('pointers on a view', (open) => {
  /** A crate at the origin, which is at (200, 150) in the window, at the top of a long article. */
  async function openCrate(options = {}, viewport = undefined) {
    const page = await open({ viewport });
    await page.evaluate((options) => {
      window.crate = setUp(options).world.addBody({ shape: box(1, 1) });
      add('div', 'height: 4000px');
      view.draw();
    }, options);
    return page;
  }
  const settle = (page) =>
    page.evaluate(async () => {
      await frames();
      steps(120);
      return { ...crate.position, joints: world.joints.length, scrollY };
    });

  it('drags a body with the mouse, also outside the canvas, and lets go', async () => {
    const page = await openCrate();
    await page.evaluate(() => {
      window.log = [];
      for (const name of ['grab', 'release'])
        view.on(name, (body) => log.push([name, body === crate]));
    });
    await page.mouse.move(200, 150);
    assert.equal(await page.evaluate(() => canvas.style.cursor), 'grab');
    await drag(page, [200, 150], [500, 100]);
    assertNear(await settle(page), { x: 6, y: 1, joints: 1 }, 0.02);
    await page.mouse.up();
    assert.equal((await settle(page)).joints, 0);
    assert.deepEqual((await page.evaluate(() => log)).flat(), ['grab', true, 'release', true]);
  });

  for (const [name, world, unit, mass] of [
    ['metres', { gravity: { x: 0, y: -9.81 } }, 1, 1],
    ['metres, when it is heavy', {}, 1, 5000],
    ['pixels', { unitsPerMeter: 50, yDown: true }, 50, 0.01],
  ]) {
    it(`keeps a dragged box on its side of a thin wall, in ${name}`, async () => {
      const page = await open();
      await page.evaluate(
        (options, unit, mass) => {
          setUp({ world: options, camera: { center: at(0, 0), scale: 50 / unit } });
          world.addBody({ type: 'static', shape: box(0.1 * unit, 40 * unit) });
          window.crate = world.addBody({
            position: at(-3 * unit, 0),
            shape: box(unit / 2, unit / 2),
            mass,
          });
        },
        world,
        unit,
        mass,
      );
      await drag(page, [55, 145], [790, 150]);
      const xs = await page.evaluate(() => Array.from({ length: 300 }, () => steps(1) ?? crate.x));
      assert.ok(Math.max(...xs) < -0.2 * unit, `it reached ${Math.max(...xs)}`);
      assertNear(xs.at(-1), -0.35 * unit, 0.08 * unit);
    });
  }

  it('lifts what hangs on the dragged body', async () => {
    const page = await openCrate({ world: { gravity: { x: 0, y: -9.81 } } });
    await page.evaluate(() => {
      const load = world.addBody({ position: at(0, -2), shape: box(1, 1), mass: 60 });
      world.addJoint({
        type: 'distance',
        a: crate,
        b: load,
        anchorA: at(0, 0),
        anchorB: at(0, -2),
      });
    });
    await drag(page, [200, 150], [200, 0]);
    assert.ok((await settle(page)).y > 2);
  });

  it('takes the topmost dynamic body, and only with the main button and drag on', async () => {
    const page = await openCrate();
    const held = async (button) => {
      await page.mouse.move(200, 150);
      await page.mouse.down({ button });
      const names = await page.evaluate(() => world.joints.map(({ a }) => a.name));
      await page.mouse.up({ button });
      return names;
    };
    await page.evaluate(() => {
      world.addBody({ shape: circle(1), name: 'top' });
      world.addBody({ shape: circle(1), style: { hidden: true } });
      for (const type of ['static', 'kinematic']) world.addBody({ type, shape: circle(1) });
      world.addCharacter({ position: at(0, 0), width: 1, height: 2 });
    });
    assert.deepEqual(await held('left'), ['top']);
    assert.deepEqual(await held('middle'), []);
    await page.evaluate(() => Object.assign(view, { drag: false }).drag);
    assert.deepEqual(await held('left'), []);
  });

  for (const [name, interrupt] of Object.entries({
    'the body is removed': () => crate.remove(),
    'the view is disposed': () => view.dispose(),
    'dragging is switched off': () => Object.assign(view, { drag: false }).drag,
    'the world is disposed': () => world.dispose(),
  })) {
    it(`lets go quietly if ${name} in mid-drag`, async () => {
      const page = await openCrate();
      await page.evaluate(() => view.start().running);
      await drag(page, [200, 150], [220, 150]);
      await page.evaluate(interrupt);
      await page.mouse.move(260, 150);
      await page.waitForFunction(() => world.disposed || world.joints.length === 0);
      await page.mouse.up();
      assert.equal(await page.evaluate(() => canvas.style.cursor), '');
    });
  }

  it('does not let a snapshot from mid-drag pin the body', async () => {
    const page = await openCrate();
    await drag(page, [200, 150], [300, 150]);
    const snapshot = await page.evaluateHandle(() => world.snapshot());
    await page.mouse.up();
    await page.evaluate((snapshot) => world.restore(snapshot), snapshot);
    assertNear(await settle(page), { x: 0, y: 0, joints: 0 }, 0);
  });

  it('marks the click that ends a drag or a pan, and no other', async () => {
    const page = await openCrate({ panZoom: true });
    await page.evaluate(() => {
      window.marked = [];
      canvas.addEventListener('click', (event) => marked.push(event.defaultPrevented));
    });
    await page.mouse.click(200, 150);
    await drag(page, [200, 150], [300, 150]);
    await page.mouse.move(200, 150);
    await page.mouse.up();
    await drag(page, [50, 50], [90, 50]);
    await page.mouse.up();
    await drag(page, [50, 50], [52, 50]);
    await page.mouse.up();
    assert.deepEqual(await page.evaluate(() => marked), [false, true, true, false]);
  });

  it('leaves the wheel to the page, even over a body', async () => {
    const page = await openCrate();
    await page.mouse.move(200, 150);
    await page.mouse.wheel({ deltaY: 120 });
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await page.evaluate(() => view.camera.scale), 50);
  });

  it('leaves a swipe on empty space to the page', async () => {
    const page = await openCrate({}, PHONE);
    await (await swipe(page, [60, 280], [60, 80])).end();
    await page.waitForFunction(() => scrollY > 0);
    assertNear(await settle(page), { x: 0, y: 0, joints: 0 }, 0);
  });

  it('drags with a swipe on a body, and the page stays', async () => {
    const page = await openCrate({}, PHONE);
    const finger = await swipe(page, [200, 150], [200, 50]);
    assertNear(await settle(page), { x: 0, y: 2, joints: 1, scrollY: 0 }, 0.02);
    await finger.end();
    assert.equal((await settle(page)).joints, 0);
  });

  it('drags a body for each finger, and forgives a near miss', async () => {
    const page = await openCrate({}, PHONE);
    await page.evaluate(() => world.addBody({ position: at(2, 0), shape: circle(0.05) }).index);
    await swipe(page, [200, 150], [100, 150]);
    await swipe(page, [300, 143], [300, 43]);
    assertNear(await settle(page), { x: -2, joints: 2 }, 0.02);
    assertNear(await page.evaluate(() => world.bodies[1].y), 2.1, 0.2);
  });

  it('with panZoom, zooms about the pointer and pans, and the page stays', async () => {
    const page = await openCrate({ panZoom: true });
    const under = (clientX, clientY) =>
      page.evaluate((at) => view.toWorld(at), { clientX, clientY });
    await page.mouse.move(300, 100);
    await page.mouse.wheel({ deltaY: 120 });
    await page.waitForFunction(() => view.camera.scale < 45);
    assertNear(await under(300, 100), { x: 2, y: 1 }, 1e-6);
    await drag(page, [300, 100], [340, 200]);
    await page.mouse.up();
    assertNear(await under(340, 200), { x: 2, y: 1 }, 1e-6);
    assertNear(await settle(page), { x: 0, scrollY: 0 }, 0);
  });

  it('with panZoom, zooms by a pinch', async () => {
    const page = await openCrate({ panZoom: true }, PHONE);
    await page.touchscreen.touchStart(50, 250);
    await swipe(page, [150, 250], [250, 250]);
    await page.waitForFunction(() => Math.abs(view.camera.scale - 100) < 0.01);
    assertNear(
      await page.evaluate(() => view.toWorld({ clientX: 50, clientY: 250 })),
      { x: -3, y: -2 },
      0.01,
    );
  });
});
