import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, viewSuite } from './kit.js';

viewSuite("a view's layers", (open) => {
  /** 1 kg at 5 m/s has just met 2 kg at rest at the origin, with e = 0.2. */
  async function openImpact(show) {
    const page = await open();
    await page.evaluate((show) => {
      setUp({ show });
      world.addBody({
        position: at(-1.2, 0),
        velocity: at(5, 0),
        mass: 1,
        restitution: 0.2,
        shape: circle(0.5),
      });
      world.addBody({ position: at(0.5, 0), mass: 2, shape: circle(0.5) });
      window.before = world.snapshot();
      steps(12);
    }, show);
    return page;
  }

  it("velocities: writes a speed clear of a neighbour's label", async () => {
    const page = await open();
    const [alone, crowded] = await page.evaluate(() => {
      setUp({ show: ['velocities'] }).world.addBody({ shape: circle(0.2), velocity: at(4, 0) });
      const noteAt = () => callsTo('fillText').find(([text]) => text === 'v = 4');
      const first = noteAt();
      const position = view.toWorld({ clientX: first[1], clientY: first[2] });
      world.addBody({ position, shape: circle(0.4), style: { label: 'B' } });
      return [first[2], noteAt()[2]];
    });
    assert.ok(Math.abs(crowded - alone) >= 17, `${alone} and ${crowded}`);
  });

  it('impulses: shows the j of an impact for a while, and not before it happened', async () => {
    const page = await openImpact(['impulses']);
    assert.deepEqual(await page.evaluate(() => texts()), ['j = 4']);
    assert.deepEqual(await page.evaluate(() => steps(90) ?? texts()), []);
    assert.deepEqual(await page.evaluate(() => world.restore(before) ?? texts()), []);
  });

  it('impulses: has the number in sight for an impact at the very edge', async () => {
    const page = await openImpact(['impulses']);
    const [[text, x, y]] = await page.evaluate(() => {
      view.camera.center = at(3.9, 2.95);
      return callsTo('fillText');
    });
    assert.ok(text === 'j = 4' && x > 12 && y < 294, `${text} at ${x}, ${y}`);
  });

  it('impulses: shows the weight that a resting contact bears in a step', async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      setUp({ world: { gravity: at(0, -10), sleep: false }, show: ['impulses'] });
      world.addBody({ type: 'static', position: at(0, -0.5), shape: box(6, 1) });
      world.addBody({ position: at(0, 0.5), shape: circle(0.5), mass: 3 });
      steps(120);
      return texts();
    });
    assert.deepEqual(seen, ['j = 0.5']);
  });

  it('contacts: shows the normal of an impact', async () => {
    const page = await openImpact(['contacts']);
    assert.match((await page.evaluate(() => texts())).join('|'), /^n = \(−?1, 0\)$/);
  });

  it('contacts: shows the normal and depth of an overlap', async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      setUp({ show: ['contacts'] });
      for (const position of [at(0, 0), at(0.9, 1.2)])
        world.addBody({ position, shape: circle(1) });
      return texts();
    });
    assert.match(seen.join('|'), /^n = \((−?)0\.6, \1(0\.8)\) {2}d = 0\.5$/);
  });

  it('contacts and impulses: leave a heap free of numbers until it is zoomed in on', async () => {
    const page = await open();
    const [far, near] = await page.evaluate(() => {
      setUp({ world: { gravity: at(0, -10), sleep: false }, show: ['contacts', 'impulses'] });
      world.addBody({ type: 'static', position: at(0, -1.5), shape: box(6, 1) });
      for (let i = 0; i < 16; i++) {
        const position = at(0.52 * (i % 4), 0.5 * Math.floor(i / 4) - 0.75);
        world.addBody({ position, shape: box(0.5, 0.5) });
      }
      steps(120);
      return [50, 250].map((scale) => {
        view.camera.scale = scale;
        return texts();
      });
    });
    assert.deepEqual(far, []);
    assert.ok(near.length > 0);
  });

  it('velocities: draws an arrow along each, with the speed', async () => {
    const page = await openImpact(['velocities']);
    assert.deepEqual(await page.evaluate(() => texts()), ['v = 1', 'v = 2']);
    const sides = await page.evaluate(() => {
      setUp({ show: ['velocities'] }).world.addBody({ velocity: at(3, 4), shape: circle(0.1) });
      view.draw();
      return [inked(0.45, 0.6), inked(0.45, -0.6)];
    });
    assert.deepEqual(sides, [true, false]);
  });

  it('bounds: boxes a turned body tightly', async () => {
    const page = await open();
    const [rect] = await page.evaluate(() => {
      setUp({ show: ['bounds'] }).world.addBody({ angle: Math.PI / 4, shape: box(2, 2) });
      return callsTo('strokeRect');
    });
    assertNear(rect.slice(2).map(Math.abs), [100 * Math.SQRT2, 100 * Math.SQRT2], 0.01);
  });

  it('sleep: greys a body while it sleeps', async () => {
    const page = await open();
    const spreads = await page.evaluate(() => {
      setUp({ show: ['sleep'] }).world.addBody({ shape: box(1, 1), style: { fill: '#f00' } });
      const spread = () => view.draw() ?? Math.abs(pixelAt(0, 0)[0] - pixelAt(0, 0)[2]);
      const awake = spread();
      steps(120);
      const asleep = spread();
      view.show = [];
      return [awake, asleep, spread()];
    });
    assertNear(spreads, [255, 0, 255], 20);
  });

  it("trails: draws the way that a body came, and not that of its index's last owner", async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      setUp({ show: ['trails'] });
      const ball = world.addBody({ position: at(-3, 1), velocity: at(6, 0), shape: circle(0.1) });
      steps(60);
      view.draw();
      const way = [inked(0, 1), inked(0, 0)];
      ball.remove();
      world.addBody({ position: at(3, 0), shape: circle(0.1) });
      steps(2);
      view.draw();
      return [...way, inked(0, 1)];
    });
    assert.deepEqual(seen, [true, false, false]);
  });

  it('grid: has round numbers at any zoom', async () => {
    const page = await open();
    const [metres, fine] = await page.evaluate(() =>
      [50, 500].map((scale) => {
        setUp({ show: ['grid'], camera: { center: at(0, 0), scale } });
        return [
          texts().slice(0, 7).join(' '),
          inked(50.2 / scale, 25 / scale),
          inked(25 / scale, 25 / scale),
        ];
      }),
    );
    assert.deepEqual(metres, ['−3 −2 −1 0 1 2 3', true, false]);
    assert.deepEqual(fine, ['−0.3 −0.2 −0.1 0 0.1 0.2 0.3', true, false]);
  });

  it('stats: counts what the world holds', async () => {
    const page = await openImpact(['stats']);
    const line = (await page.evaluate(() => texts())).join(' ');
    assert.match(line, /^time 0\.20 s bodies 2 awake 2 contacts \d joints 0 memory \d+ kB$/);
  });

  it('joints: draws every kind, by default, and only while the layer is on', async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      const ends = { anchorA: at(-2, 0), anchorB: at(2, 0) };
      const kinds = [
        [{ type: 'revolute', anchor: at(0, 1) }, [-1, 0.5]],
        [{ type: 'weld', anchor: at(0, 1) }, [1, 0.5]],
        [
          { type: 'prismatic', anchor: at(0, 0), axis: at(1, 1), limit: { min: 0, max: 2 } },
          [1, 1],
        ],
        [
          { type: 'wheel', anchor: at(2, 0), axis: at(0, 1), limit: { min: -1, max: 0 } },
          [2, -0.8],
        ],
        [{ type: 'distance', ...ends }, [0, 0]],
        [{ type: 'distance', ...ends, spring: { frequency: 1 } }, [0, 0]],
        [{ type: 'distance', ...ends, limit: { min: 0, max: 4.6 } }, [0, -0.995]],
        [{ type: 'pulley', ...ends, groundA: at(-2, 2), groundB: at(2, 2) }, [0, 2]],
        [{ type: 'gear', ratio: 2 }, [2.15, 0]],
        [{ type: 'target', anchor: at(-2, 0), target: at(0, 2), b: undefined }, [0, 2]],
      ];
      return kinds.map(([options, spot]) => {
        document.body.replaceChildren();
        setUp();
        const [a, b] = [-2, 2].map((x) =>
          world.addBody({ position: at(x, 0), shape: circle(0.5), style: { hidden: true } }),
        );
        world.addJoint({ a, b, ...options });
        const on = view.draw() ?? inked(...spot);
        view.show = [];
        return `${options.type} ${on} ${view.draw() ?? inked(...spot)}`;
      });
    });
    assert.equal(seen.length, 10);
    for (const line of seen) assert.match(line, /true false$/);
  });

  it('never changes what the world does', async () => {
    const page = await open();
    const hashes = await page.evaluate(() =>
      [false, true].map((drawn) => {
        const world = World.fromJSON(DROP);
        for (let place = 0; place < 8; place++)
          world.addBody({ position: at(place / 9, place + 5), shape: box(1, 0.5) });
        const show = 'contacts impulses velocities joints bounds sleep trails grid stats'.split(
          ' ',
        );
        const view = drawn ? new View(world, add('canvas'), { show }) : null;
        for (let step = 0; step < 150; step++) {
          world.step();
          view?.draw(0.5);
        }
        return world.hash();
      }),
    );
    assert.equal(hashes[0], hashes[1]);
  });
});
