import { box, circle } from 'carom';
import { addRoom, addStack, at, pink, tint } from '../kit.js';

export const about =
  'A target joint pulls a body towards the pointer with a bounded force, so walls still hold it.';

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  addStack(world, { x: 4, columns: 4, rows: 5, size: 0.7 });
  world.addBody({ type: 'static', position: at(-3, 2), shape: box(0.1, 4) });

  const puck = world.addBody({ position: at(0, 3), shape: circle(0.6), style: tint(pink) });
  const leash = world.addJoint({
    type: 'target',
    a: puck,
    anchor: puck.position,
    maxForce: 100,
    spring: { frequency: 2, dampingRatio: 0.7 },
  });
  world.on('beforeStep', () => {
    leash.target = page.pointer;
  });
}
