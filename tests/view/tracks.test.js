import assert from 'node:assert/strict';
import { it } from 'node:test';
import { viewSuite } from './kit.js';

viewSuite("a view's curves and wires", (open) => {
  it('draws arcs and smooth chains where rays meet them, with y either way', async () => {
    const page = await open();
    for (const yDown of [false, true]) {
      const seen = await page.evaluate((yDown) => {
        setUp({ world: { yDown } });
        const ridge = chain([at(-3, -1), at(0, -2.5), at(3, -1)], { smooth: true });
        world.addBody({ type: 'static', shape: [arc(2, 0.2, 3), ridge] });
        view.draw();
        const hits = [at(-9, 5), at(1, 9), at(-6, -9), at(9, -9)].map(
          (to) => world.castRay(at(0, 0), to).point,
        );
        return [...hits, at(0, 1), at(0, -2), at(1.5, -1.75)].map(({ x, y }) => inked(x, y));
      }, yDown);
      assert.deepEqual(seen, [true, true, true, true, false, false, false]);
    }
  });

  it('draws a wire where its bead runs', async () => {
    const page = await open();
    const seen = await page.evaluate(() => {
      setUp();
      const a = world.addBody({ position: at(-3, 0), shape: circle(0.1) });
      const points = [at(-3, 0), at(0, 2), at(3, 0), at(0, -2)];
      world.addJoint({ type: 'path', a, points, loop: true, motor: { speed: 6, maxForce: 99 } });
      view.draw();
      return Array.from({ length: 14 }, () => steps(10) ?? inked(a.x, a.y));
    });
    assert.deepEqual(seen, Array(14).fill(true));
  });

  it('draws a motor joint and a gear between joints', async () => {
    const page = await open();
    const strokes = await page.evaluate(() => {
      setUp();
      const [a, b] = [-1, 1].map((x) => world.addBody({ position: at(x, 0), shape: circle(0.5) }));
      const joints = [
        world.addJoint({ type: 'revolute', a, anchor: a.position }),
        world.addJoint({ type: 'prismatic', a: b, anchor: b.position, axis: at(0, 1) }),
      ];
      const count = () => callsTo('stroke').length;
      const first = count();
      world.addJoint({ type: 'gear', joints, ratio: 1 });
      const second = count();
      world.addJoint({ type: 'motor', a, maxForce: 1 });
      return [first, second, count()];
    });
    assert.ok(strokes[0] < strokes[1] && strokes[1] < strokes[2], `${strokes}`);
  });
});
