// A hinge: free, with a motor, with a limit, and with a spring.
import { box, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const kinds = {
  free: {},
  motor: { motor: { speed: 2, maxForce: 200 } },
  limit: { limit: { min: -0.6, max: 0.6 } },
  spring: { spring: { frequency: 1.5, dampingRatio: 0.05 } },
};
for (const [i, [label, options]] of Object.entries(kinds).entries()) {
  const anchor = { x: -6 + i * 3.9, y: 5 };
  const shape = box(1.9, 0.6, { cornerRadius: 0.3, offset: { x: 0.65, y: 0 } });
  const arm = world.addBody({ position: anchor, shape });
  world.addJoint({ type: 'revolute', a: arm, anchor, ...options });
  world.addBody({
    type: 'static',
    position: { x: anchor.x, y: 7.5 },
    shape: box(2.6, 0.7),
    mask: 0,
    style: { label },
  });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
