// Shapes and styles, checked pixel by pixel.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BLUE, RED, viewSuite } from './kit.js';

viewSuite('bodies in a view', (open) => {
  for (const yDown of [false, true]) {
    it(`draws each solid shape where queries find it, with y ${yDown ? 'down' : 'up'}`, async () => {
      const page = await open();
      const results = await page.evaluate((yDown) => {
        const placed = { offset: at(0.4, -0.3), angle: 0.5 };
        const hole = [at(-0.5, -0.7), at(0.5, -0.7), at(0, 0)];
        const shapes = [
          circle(1.2, placed),
          box(3, 1, placed),
          box(3, 2, { ...placed, cornerRadius: 0.8 }),
          capsule(2, 0.6, placed),
          polygon([at(-2, -1), at(2, -1), at(2, 2), at(0, 0.5), at(-2, 1)], {
            ...placed,
            holes: [hole],
          }),
          tiles(['🧱.🧱', [1, 1, 0], '#'], 0.7, placed),
        ];
        setUp({ world: { yDown } });
        return shapes.map((shape) => {
          const pose = { position: at(-0.3, 0.2), angle: 0.7 };
          const body = world.addBody({ type: 'static', ...pose, shape, style: { fill: '#f00' } });
          view.draw();
          const tally = { type: shape.type, inside: 0, wrong: 0 };
          for (let x = -3; x < 3; x += 0.13) {
            for (let y = -2.9; y < 2.9; y += 0.13) {
              if (world.queryPoint(at(x, y)).length > 0) {
                tally.inside++;
                if (![-0.03, 0.03].some((d) => inked(x + d, y) || inked(x, y + d))) tally.wrong++;
              } else if (inked(x, y) && !world.queryShape(circle(0.05), at(x, y)).length)
                tally.wrong++;
            }
          }
          body.remove();
          return tally;
        });
      }, yDown);
      for (const { type, inside, wrong } of results) {
        assert.ok(inside > 100, type);
        assert.equal(wrong, 0, type);
      }
    });
  }

  it('draws a chain as a line, closed only if it loops', async () => {
    const page = await open();
    const seen = await page.evaluate(() =>
      [false, true].map((loop) => {
        setUp().world.addBody({
          type: 'static',
          shape: chain([at(-2, 0), at(0, 2), at(2, 0)], { loop }),
        });
        view.draw();
        return [inked(-1, 1), inked(0, 1), inked(0, 0)];
      }),
    );
    assert.deepEqual(seen.flat(), [true, false, false, true, false, true]);
  });

  it('draws every part of a large tile map as the camera travels', async () => {
    const page = await open();
    const wrong = await page.evaluate(() => {
      const solid = (column, row) => row % 7 === 0 && column % 50 < 40;
      const rows = Array.from({ length: 300 }, (_, row) =>
        Array.from({ length: 300 }, (_, column) => Number(solid(column, row))),
      );
      setUp().world.addBody({ type: 'static', shape: tiles(rows, 0.5) });
      let wrong = 0;
      for (let middle = 6; middle < 290; middle += 13) {
        view.camera = { center: at(middle / 2, -middle / 2), scale: 50 };
        view.draw();
        for (let cell = middle - 5; cell < middle + 5; cell++) {
          if (inked(cell / 2 + 0.25, -cell / 2 - 0.25) !== solid(cell, cell)) wrong++;
        }
      }
      return wrong;
    });
    assert.equal(wrong, 0);
  });

  it('follows changes to shapes and styles', async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      setUp().world.addBody({ position: at(-3, 0), shape: circle(0.5), style: { fill: '#00f' } });
      const body = world.addBody({ shape: box(1, 1), style: { fill: '#f00', stroke: '#00f' } });
      const after = (change, x) => {
        change();
        view.draw();
        return pixelAt(x, 0.1);
      };
      return {
        fill: after(() => {}, 0),
        stroke: after(() => {}, 0.505),
        added: after(() => body.addShape(box(1, 1, { offset: at(2, 0) })), 2),
        removed: after(() => body.shapes[1].remove(), 2),
        misspelt: after(() => Object.assign(body, { style: { fill: 'rde' } }), 0),
        disabled: after(() => Object.assign(body, { enabled: false }), 0),
        hidden: after(() => Object.assign(body, { style: { hidden: true, label: 'x' } }), 0),
        labels: texts(),
      };
    });
    assert.deepEqual([seen.fill, seen.added], [RED, RED]);
    assert.ok(seen.stroke[2] > 200 && seen.stroke[3] > 128);
    assert.notDeepEqual(seen.misspelt, BLUE);
    assert.equal(seen.misspelt[3], 255);
    assert.ok(seen.disabled[3] > 0 && seen.disabled[3] < 128);
    assert.deepEqual([seen.removed[3], seen.hidden[3], seen.labels], [0, 0, []]);
  });

  for (const up of [1, -1]) {
    it(`draws an image upright once it has loaded, where up is ${up}`, async () => {
      const page = await open();
      await page.evaluate((up) => {
        setUp({ world: { yDown: up < 0 } });
        world.addBody({ shape: box(2, 2), style: { image: 'assets/flag.svg' } });
        view.draw();
      }, up);
      await page.waitForFunction((up) => pixelAt(0, up / 2)[1] === 0, {}, up);
      const halves = await page.evaluate(
        (up) => [pixelAt(0.9, up * 0.9), pixelAt(-0.9, -up * 0.9)],
        up,
      );
      assert.deepEqual(halves, [RED, BLUE]);
    });
  }

  it('draws the shape, and says why, when an image cannot load', async () => {
    const page = await open();
    const warned = new Promise((resolve) => {
      page.on('console', (message) => message.type() === 'warn' && resolve(message.text()));
    });
    await page.evaluate(() => {
      setUp().world.addBody({
        shape: box(2, 2),
        style: { image: 'assets/scene.json', fill: '#f00' },
      });
      view.draw();
    });
    assert.match(await warned, /could not load the image "assets\/scene.json"/);
    assert.deepEqual(await page.evaluate(() => view.draw() ?? pixelAt(0, 0)), RED);
  });

  it('skips bodies out of sight, but not one that reaches in from far away', async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      setUp();
      for (let place = 1; place <= 200; place++) {
        world.addBody({
          position: at(6 * Math.cos(place) * place, 6 * Math.sin(place) * place),
          shape: circle(0.5),
        });
      }
      world.addBody({
        position: at(100, 0),
        angle: Math.PI,
        shape: box(1, 1, { offset: at(100, 0) }),
      });
      return [callsTo('fill').length, inked(0, 0)];
    });
    assert.deepEqual(seen, [1, true]);
  });

  it('makes no garbage for each of 5,000 bodies', async () => {
    const page = await open();
    const drawn = await page.evaluate(() => {
      setUp({ camera: { center: at(50, 25), scale: 3.9 } });
      const shapes = [
        circle(0.45),
        box(0.8, 0.8),
        capsule(0.4, 0.25),
        box(1.6, 1.6, { cornerRadius: 0.2 }),
      ];
      for (let place = 0; place < 5000; place++) {
        const position = at((place % 100) + 0.1, Math.floor(place / 100) + 0.1);
        world.addBody({ position, angle: place, shape: shapes[place % 4] });
      }
      return callsTo('fill').length;
    });
    assert.equal(drawn, 5000);
    const session = await page.createCDPSession();
    const total = ({ selfSize, children }) =>
      children.reduce((sum, child) => sum + total(child), selfSize);
    const FRAMES = 10;
    // Until the compiler has optimised the loop, the interpreter boxes every number in it.
    let bytes = Infinity;
    for (let round = 0; round < 12 && bytes >= 4; round++) {
      await session.send('HeapProfiler.startSampling', {
        samplingInterval: 1024,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      });
      await page.evaluate(async (count) => {
        for (let frame = 0; frame < count; frame++) await frames(1, view.draw(0.5));
      }, FRAMES);
      bytes = total((await session.send('HeapProfiler.stopSampling')).profile.head) / FRAMES / 5000;
    }
    // The smallest object takes 12 bytes.
    assert.ok(bytes < 4, `${bytes} bytes a body`);
  });
});
