import { box, capsule, circle } from 'carom';
import { addRoom, at } from '../kit.js';

export const about =
  'A kinematic body goes where it is told, pushes what it meets, and carries its riders.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  world.addBody({
    type: 'kinematic',
    position: at(-4, 2.6),
    angularVelocity: 1,
    shape: [capsule(4, 0.2), capsule(4, 0.2, { angle: Math.PI / 2 })],
  });
  for (let i = 0; i < 60; i++) {
    world.addBody({ position: at(-7 + (i % 10) * 0.65, 6 + i * 0.07), shape: circle(0.28) });
  }

  const lift = world.addBody({ type: 'kinematic', position: at(4, 3), shape: box(3, 0.3) });
  world.addBody({ name: 'rider', position: at(4, 3.65), shape: box(1, 1) });
  world.on('beforeStep', (dt) => {
    const angle = world.time + dt;
    lift.moveTo(at(5.5 - 1.5 * Math.cos(angle), 4.5 - 1.5 * Math.cos(angle / 2)));
  });
}
