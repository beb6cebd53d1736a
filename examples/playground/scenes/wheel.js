// A wheel joint is a sprung slider with a hinge at its end. This cart drives to
// and fro over a bump.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });
world.addBody({
  type: 'static',
  position: { x: 0, y: -2.6 },
  shape: circle(3),
});

const cart = world.addBody({
  position: { x: -5, y: 1.7 },
  shape: box(3, 0.7, { cornerRadius: 0.2 }),
});
const axles = [-6, -4].map((x) => {
  const wheel = world.addBody({
    position: { x, y: 0.55 },
    shape: circle(0.55),
    friction: 1.5,
  });
  return world.addJoint({
    type: 'wheel',
    a: cart,
    b: wheel,
    anchor: wheel.position,
    axis: { x: 0, y: 1 },
    spring: { frequency: 3, dampingRatio: 0.5 },
    // Joined bodies do not collide, so a stop keeps the wheel under the cart.
    limit: { min: -0.2, max: 0.2 },
  });
});

let speed = -6;
world.on('beforeStep', () => {
  if (Math.abs(cart.x) > 4) speed = 6 * Math.sign(cart.x);
  for (const axle of axles) axle.motor = { speed, maxForce: 6 };
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
