import { box, capsule, circle } from 'carom';
import { addRoom, addStack, at, slate, tint } from '../kit.js';

export const about =
  'A tall tower stands, a box carries 1,000 times its mass, and a light chain holds a heavy ball.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  addStack(world, { x: -6, columns: 1, rows: 20, size: 0.45 });

  world.addBody({
    position: at(-2.5, 0.6),
    shape: box(1.2, 1.2),
    mass: 1,
    style: { label: '1 kg' },
  });
  world.addBody({
    position: at(-2.5, 2.7),
    shape: box(3, 3),
    mass: 1000,
    style: { label: '1,000 kg' },
  });

  let last = world.addBody({ type: 'static', position: at(4, 9), shape: circle(0.2) });
  for (let i = 0; i < 12; i++) {
    const anchor = at(4, 9 - i * 0.45);
    const link = world.addBody({
      position: at(4, anchor.y - 0.225),
      shape: capsule(0.35, 0.08),
      mass: 1,
      style: tint(slate),
    });
    world.addJoint({ type: 'revolute', a: last, b: link, anchor });
    last = link;
  }
  const ball = world.addBody({
    position: at(4, 2.6),
    velocity: at(3, 0),
    shape: circle(1),
    mass: 200,
    style: { label: '200 kg' },
  });
  world.addJoint({ type: 'revolute', a: last, b: ball, anchor: at(4, 3.6) });
}
