import { box, circle } from 'carom';
import { addRoom, at } from '../kit.js';

export const about =
  'A wheel joint is a sprung slider with a hinge at its end. This cart drives to and fro over a bump.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  world.addBody({ type: 'static', position: at(0, -2.6), shape: circle(3) });
  const cart = world.addBody({ position: at(-5, 1.5), shape: box(3, 0.7, { cornerRadius: 0.2 }) });
  const axles = [-6, -4].map((x) => {
    const wheel = world.addBody({ position: at(x, 0.55), shape: circle(0.55), friction: 1.5 });
    return world.addJoint({
      type: 'wheel',
      a: cart,
      b: wheel,
      anchor: wheel.position,
      axis: at(0, 1),
      spring: { frequency: 3, dampingRatio: 0.5 },
    });
  });
  let speed = -6;
  world.on('beforeStep', () => {
    if (Math.abs(cart.x) > 4) speed = 6 * Math.sign(cart.x);
    for (const axle of axles) axle.motor = { speed, maxForce: 6 };
  });
}
