import { box } from 'carom';
import { addRoom, at, every } from '../kit.js';

export const about =
  'A slider. The lift’s motor is reversed while it runs; the buffer on the slant has a spring.';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  const lift = world.addBody({ position: at(-4, 1), shape: box(3, 0.4) });
  world.addBody({ position: at(-4, 1.7), shape: box(1, 1) });
  const rail = world.addJoint({
    type: 'prismatic',
    a: lift,
    anchor: lift.position,
    axis: at(0, 1),
    limit: { min: 0, max: 5 },
  });
  every(world, 3, (count) => {
    rail.motor = { speed: count % 2 ? -2 : 2, maxForce: 100 };
  });

  const buffer = world.addBody({ position: at(4, 5), angle: Math.PI / 4, shape: box(1.5, 1) });
  world.addJoint({
    type: 'prismatic',
    a: buffer,
    anchor: buffer.position,
    axis: at(1, 1),
    limit: { min: -3, max: 3 },
    spring: { frequency: 0.4 },
  });
  world.on('afterStep', () => page.say(`The lift is at ${rail.position.toFixed(2)} m`));
}
