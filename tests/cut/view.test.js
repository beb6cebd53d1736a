// How the view draws what has been cut, checked pixel by pixel.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { viewSuite } from '../view/kit.js';

viewSuite('cut bodies in a view', (open) => {
  for (const yDown of [false, true]) {
    it(`each part has its own part of the picture, with y ${yDown ? 'down' : 'up'}`, async () => {
      const page = await open();
      const { before, after, between, restored } = await page.evaluate(async (yDown) => {
        const { carve, fracture, slice } = await import('/web/cut/index.js');
        setUp({ world: { yDown } });
        const style = { image: '/tests/view/pages/assets/flag.svg' };
        const crate = world.addBody({
          shape: box(3, 2, { offset: at(0.3, 0.2) }),
          angle: 0.2,
          style,
        });
        const probes = [-0.9, 0, 0.7, 1.5].flatMap((x) =>
          [-0.5, 0.9].map((y) => crate.toWorld(at(x, y))),
        );
        const colors = (points) => {
          view.draw();
          return points.map(({ x, y }) => `${pixelAt(x, y)}`);
        };
        while (new Set(colors(probes)).size < 2) await frames(1);
        const before = colors(probes);
        const snapshot = world.snapshot();
        const [, right] = slice(crate, crate.toWorld(at(0.4, -2)), crate.toWorld(at(0.5, 2)));
        carve(crate, circle(0.2), crate.toWorld(at(-0.5, 0.2)));
        fracture(right, { count: 2 });
        const holders = probes.map((probe) => world.queryPoint(probe)[0].body);
        const local = probes.map((probe, i) => holders[i].toLocal(probe));
        crate.x -= 1;
        for (const part of world.bodies.slice(1)) {
          part.position = at(part.x + 1, 2 * part.y);
          part.angle += 0.3;
        }
        const after = colors(local.map((point, i) => holders[i].toWorld(point)));
        const between = colors([at(0.3, 0.2), crate.toWorld(at(-0.5, 0.2))]);
        world.restore(snapshot);
        return { before, after, between, restored: colors(probes) };
      }, yDown);
      assert.deepEqual(after, before);
      assert.deepEqual(between, ['0,0,0,0', '0,0,0,0']);
      assert.deepEqual(restored, before);
    });
  }

  it('the seams of terrain show neither in its fill nor as outlines', async () => {
    const page = await open();
    const { shapes, inside, rim } = await page.evaluate(async () => {
      const { carve } = await import('/web/cut/index.js');
      setUp();
      const style = { fill: '#ff000080', stroke: '#00f' };
      const terrain = world.addBody({ type: 'static', shape: box(7, 5), angle: 0.1, style });
      const craters = Array.from({ length: 30 }, (_, i) =>
        at(3 * Math.sin(2.4 * i), 2 * Math.cos(1.7 * i)),
      );
      for (const crater of craters) {
        carve(terrain, circle(0.3), crater);
        view.draw();
      }
      const inside = new Set();
      for (let x = -3; x < 3; x += 0.02) {
        for (let y = -2; y < 2; y += 0.11) {
          const isClear = craters.every((crater) => Math.hypot(crater.x - x, crater.y - y) > 0.37);
          const [, , blue, alpha] = pixelAt(x, y);
          if (isClear) inside.add(blue === 0 && Math.abs(alpha - 128) < 20);
        }
      }
      const edge = terrain.toWorld(at(3.5, 0));
      return {
        shapes: terrain.shapes.length,
        inside: [...inside],
        rim: pixelAt(edge.x, edge.y)[2],
      };
    });
    assert.ok(shapes > 5);
    assert.deepEqual(inside, [true]);
    assert.ok(rim > 100);
  });
});
