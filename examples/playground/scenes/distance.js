// A distance joint is a rod. With a spring it stretches, and with a limit alone
// it is a rope.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const kinds = {
  rod: {},
  spring: { spring: { frequency: 0.7 } },
  rope: { limit: { min: 0, max: 4.5 } },
};
for (const [i, [label, options]] of Object.entries(kinds).entries()) {
  const hook = { x: -5 + i * 5, y: 8 };
  const bob = world.addBody({
    position: { x: hook.x + 1.5, y: 5 },
    shape: circle(0.6),
  });
  world.addJoint({
    type: 'distance',
    a: bob,
    anchorA: bob.position,
    anchorB: hook,
    ...options,
  });
  world.addBody({
    type: 'static',
    position: { x: hook.x, y: 8.7 },
    shape: box(2.6, 0.7),
    mask: 0,
    style: { label },
  });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
