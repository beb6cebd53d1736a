import assert from 'node:assert/strict';
import { it } from 'node:test';
import { viewSuite } from './kit.js';

viewSuite('a view of a world that shifts', (open) => {
  it('shows the same picture after a shift and after a restore, with any camera', async () => {
    const page = await open();
    const changed = await page.evaluate(() => {
      const cameras = [
        {},
        { camera: undefined },
        { camera: undefined, world: { yDown: true } },
        { follow: true },
      ];
      return cameras.flatMap(({ follow, ...options }) => {
        setUp({ ...options, show: ['joints', 'trails'] });
        const unit = world.yDown ? 40 : 1;
        const ball = world.addBody({
          position: at(unit, unit),
          velocity: at(0, unit),
          shape: circle(unit / 2),
        });
        world.addJoint({ type: 'revolute', a: ball, anchor: at(2 * unit, unit) });
        if (follow) view.follow = ball;
        steps(40);
        const picture = () => {
          view.draw(0.5);
          return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
        };
        const [first, snapshot] = [picture(), world.snapshot()];
        const differing = () =>
          picture().filter((byte, i) => Math.abs(byte - first[i]) > 128).length;
        world.shift(at(-1000, 200));
        const shifted = differing();
        world.restore(snapshot);
        return [shifted, differing()];
      });
    });
    // Rounding tips a few pixels on edges. A move of one pixel would change several hundred bytes.
    for (const bytes of changed) assert.ok(bytes < 100, String(changed));
  });

  it('takes a camera that is set just after a shift as it is given', async () => {
    const page = await open();
    const centers = await page.evaluate(() => {
      setUp();
      world.shift(at(100, 0));
      view.camera = { center: at(3, 4), scale: 50 };
      const placed = view.camera.center;
      world.shift(at(100, 0));
      view.fit({ min: at(0, 0), max: at(2, 2) });
      return [placed, view.camera.center];
    });
    assert.deepEqual(centers, [
      { x: 3, y: 4 },
      { x: 1, y: 1 },
    ]);
  });
});
