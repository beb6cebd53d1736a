// Impacts pass along the row in order: lift one ball, or two, and as many
// leave.
import { circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
for (let i = 0; i < 5; i++) {
  const hook = { x: (i - 2) * 1.2, y: 8.5 };
  const swing = i === 0 ? 0.7 : 0;
  const ball = world.addBody({
    position: {
      x: hook.x - 6 * Math.sin(swing),
      y: hook.y - 6 * Math.cos(swing),
    },
    shape: circle(0.6),
    restitution: 1,
    friction: 0,
  });
  world.addJoint({
    type: 'distance',
    a: ball,
    anchorA: ball.position,
    anchorB: hook,
  });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
