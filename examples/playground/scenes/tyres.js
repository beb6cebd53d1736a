// Each tyre is a soft ring, glued to a rigid rim that a motor turns. They
// flatten under the cart, and fold over the kerbs.
import { box, circle, polygon, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
const kerbs = [-1, 1.5].map((x) => box(0.5, 0.5, { offset: { x, y: 0 } }));
world.addBody({ type: 'static', shape: [floor, ...walls, ...kerbs] });

/** @param {number} radius */
const ring = (radius) =>
  Array.from({ length: 48 }, (_, i) => ({
    x: radius * Math.cos((i * Math.PI) / 24),
    y: radius * Math.sin((i * Math.PI) / 24),
  }));

const cart = world.addBody({
  position: { x: -5, y: 1.5 },
  shape: box(3.4, 0.7, { cornerRadius: 0.2 }),
  mass: 8,
});
const axles = [-6.3, -3.7].map((x) => {
  const position = { x, y: 0.9 };
  const rim = world.addBody({ position, shape: circle(0.4), mass: 1 });
  const tyre = world.addSoftBody({
    position,
    shape: polygon(ring(0.9), { holes: [ring(0.4)] }),
    modulus: 500,
    friction: 1.5,
  });
  tyre.attach(rim, circle(0.42), position);
  return world.addJoint({
    type: 'revolute',
    a: cart,
    b: rim,
    anchor: position,
  });
});

let speed = -3;
world.on('beforeStep', () => {
  if (Math.abs(cart.x) > 4) speed = 3 * Math.sign(cart.x);
  for (const axle of axles) axle.motor = { speed, maxForce: 40 };
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
