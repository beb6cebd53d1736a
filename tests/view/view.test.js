// The camera, the loop, listeners and argument checks.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, RED, viewSuite } from './kit.js';

it('both entries can be imported where there is no page', async () => {
  assert.equal(typeof (await import('carom/canvas')).View, 'function');
  assert.equal(typeof (await import('carom/element')).CaromScene, 'function');
});

viewSuite('a view', (open) => {
  it('maps a yDown world to CSS pixels from the top left, at any size', async () => {
    const page = await open();
    const points = await page.evaluate(() => {
      setUp({ world: { yDown: true, unitsPerMeter: 50 }, camera: undefined });
      const before = view.toWorld({ clientX: 30, clientY: 70 });
      canvas.style.width = '700px';
      return [before, view.toWorld({ clientX: 30, clientY: 70 })];
    });
    assert.deepEqual(points.flatMap(Object.values), [30, 70, 30, 70]);
  });

  it('fits any other world to its bodies, once there are some, and then holds still', async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      setUp({ world: { gravity: at(0, -10) }, camera: undefined }).view.draw();
      world.addBody({ type: 'static', position: at(100, 50), shape: box(20, 1) });
      world.addBody({ position: at(100, 55), shape: circle(0.5) });
      world.addBody({ position: at(900, 0), shape: circle(1), style: { hidden: true } });
      view.draw();
      const corners = () => [at(90, 49.5), at(110, 55.5)].map((point) => view.toClient(point));
      const first = corners();
      steps(30);
      view.draw();
      const later = corners();
      canvas.style.width = '200px';
      return { first, later, narrow: corners() };
    });
    assertNear(seen.first[0], { clientX: 15, clientY: 285 }, 1);
    assertNear(seen.first[1].clientX, 385, 1);
    assert.deepEqual(seen.later, seen.first);
    assertNear(seen.narrow[1].clientX, 385 / 2, 1);
  });

  it('leaves a pendulum room to swing', async () => {
    const page = await open();
    const always = await page.evaluate(() => {
      setUp({ world: { gravity: at(0, -10) }, camera: undefined });
      const bob = world.addBody({ position: at(3, 0), shape: circle(0.2) });
      world.addJoint({ type: 'revolute', a: bob, anchor: at(0, 0) });
      view.draw();
      return Array.from({ length: 150 }, () => steps(1) ?? view.toClient(bob.position)).every(
        ({ clientX, clientY }) => clientX > 0 && clientX < 400 && clientY > 0 && clientY < 300,
      );
    });
    assert.ok(always);
  });

  it('fits an area, and takes a camera whole or in part', async () => {
    const page = await open();
    const cameras = await page.evaluate(() => {
      setUp().view.fit({ min: at(0, 0), max: at(8, 2) });
      const fitted = view.camera;
      view.camera.scale *= 2;
      view.camera.center = at(7, 7);
      const changed = view.camera;
      view.camera = fitted;
      return [fitted, changed, view.camera].map(
        ({ center, scale }) => `${center.x} ${center.y} ${scale}`,
      );
    });
    assert.deepEqual(cameras, ['4 1 50', '7 7 100', '4 1 50']);
  });

  it('blends poses, and follows a body until it is removed', async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      const ball = setUp().world.addBody({ velocity: at(120, 0), shape: circle(0.2) });
      steps(1);
      view.draw(0.5);
      const blended = [inked(0, 0), inked(1, 0), inked(2, 0)];
      view.follow = ball;
      view.draw(0.25);
      ball.remove();
      view.draw();
      return { blended, x: view.camera.center.x, follow: view.follow };
    });
    assert.deepEqual(seen.blended, [false, true, false]);
    assertNear(seen.x, 0.5, 1e-4);
    assert.equal(seen.follow, null);
  });

  it('advances by the frames it is given, scaled, and not over a pause', async () => {
    const page = await open();
    const times = await page.evaluate(() => {
      const waiting = new Map();
      let [now, requests] = [0, 0];
      window.requestAnimationFrame = (callback) => waiting.set(++requests, callback) && requests;
      window.cancelAnimationFrame = (request) => waiting.delete(request);
      const run = (count, hertz) => {
        for (let frame = 0; frame < count; frame++) {
          now += 1000 / hertz;
          for (const [request, callback] of [...waiting]) waiting.delete(request) && callback(now);
        }
        return world.time;
      };
      setUp().view.start().start();
      const times = [run(145, 144)];
      view.timeScale = 0.25;
      times.push(run(60, 30));
      view.stop();
      times.push(run(60, 60));
      view.start();
      return [...times, run(1, 60)];
    });
    assertNear(times, [1, 1.5, 1.5, 1.5], 1.01 / 60);
  });

  it('runs on when a listener throws, and stops when its world is disposed', async () => {
    const page = await open();
    await page.evaluate(() => {
      const off = setUp().world.on('afterStep', () => {
        off();
        throw new Error('once');
      });
      view.start();
    });
    await page.waitForFunction(() => world.time > 0.1);
    assert.match(page.errors.splice(0).join(), /once/);
    await page.evaluate(() => world.dispose());
    await page.waitForFunction(() => !view.running);
  });

  it('lends its context in world coordinates, to each listener afresh', async () => {
    const page = await open({ viewport: { width: 800, height: 600, deviceScaleFactor: 2 } });
    const seen = await page.evaluate(() => {
      setUp({ camera: { center: at(5, 5), scale: 20 } });
      const offBroken = view.on('draw', (context) => {
        context.translate(50, 0);
        throw new Error('broken');
      });
      const off = view.on('draw', (context) =>
        Object.assign(context, { fillStyle: '#f00' }).fillRect(6, 7, 1, 1),
      );
      const thrown = thrownBy(() => view.draw());
      const drawn = pixelAt(6.5, 7.5);
      off();
      offBroken();
      view.draw();
      return [thrown, drawn, inked(6.5, 7.5)];
    });
    assert.deepEqual(seen, ['Error: broken', RED, false]);
  });

  it('names the cause of bad input, and changes nothing', async () => {
    const page = await open();
    const { messages, kept } = await page.evaluate(() => {
      setUp();
      const make = (options) => () => new View(world, canvas, options);
      const set = (values) => () => Object.assign(view, values);
      const taken = add('canvas');
      taken.getContext('bitmaprenderer');
      const removed = world.addBody({ shape: circle(1) });
      removed.remove();
      const messages = [
        () => new View(canvas, world),
        () => new View(world, null),
        () => new View(world, taken),
        make({ panzoom: true }),
        make({ drag: 1 }),
        make({ background: 'blakc' }),
        set({ show: ['grid', 'contact'] }),
        set({ show: 'grid' }),
        set({ camera: { center: at(1, 1), scale: 0 } }),
        set({ camera: { center: at(Number.NaN, 1), scale: 1 } }),
        set({ timeScale: -1 }),
        set({ follow: at(0, 0) }),
        set({ follow: removed }),
        set({ follow: new World().addBody({ shape: circle(1) }) }),
        () => view.draw(2),
        () => view.fit({ min: at(0, 0), max: at(1, 0) }),
        () => view.on('drew', () => {}),
        () => view.on('draw'),
        () => view.toWorld(at(1, 1)),
      ].map(thrownBy);
      const kept = JSON.stringify([view.show, view.camera, view.timeScale, view.follow]);
      view.dispose();
      view.dispose();
      return { messages: [...messages, thrownBy(() => view.start())], kept };
    });
    const expected = [
      /^TypeError: world must be a World/,
      /^TypeError: canvas must be a <canvas>.*not null/,
      /^TypeError: canvas .*another context/,
      /^TypeError: panzoom .*"panZoom"/,
      /^TypeError: drag .*not 1/,
      /^RangeError: background .*"blakc"/,
      /^TypeError: show\[1\] .*Did you mean "contacts"/,
      /^TypeError: show must be an array/,
      /^RangeError: camera.scale .*not 0/,
      /^RangeError: camera.center.x .*NaN/,
      /^RangeError: timeScale .*-1/,
      /^TypeError: follow must be a body or null/,
      /removed/,
      /another world/,
      /^RangeError: blend .*not 2/,
      /^RangeError: area.max.y/,
      /^TypeError: .*Did you mean "draw"/,
      /^TypeError: listener must be a function/,
      /^TypeError: event.clientX/,
      /view was disposed/,
    ];
    for (const [place, message] of messages.entries()) assert.match(message, expected[place]);
    assert.equal(kept, '[["joints"],{"center":{"x":0,"y":0},"scale":50},1,null]');
  });
});
