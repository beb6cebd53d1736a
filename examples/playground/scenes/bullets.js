import { box, circle } from 'carom';
import { addRoom, at, every, orange, tint } from '../kit.js';

export const about =
  'Shots at 150 m/s cross 2.5 m in a step, yet hit a plank 10 cm thick. Tap to shoot.';
export const layers = ['joints', 'trails'];

/** @type {import('../kit.js').Build} */
export function build(world, page) {
  addRoom(world);
  for (const x of [0, 3]) {
    const plank = world.addBody({
      position: at(x, 5 - x / 2),
      shape: box(0.1, 5),
      mass: 4,
      angularDamping: 1,
    });
    world.addJoint({ type: 'revolute', a: plank, anchor: plank.toWorld(at(0, 2.4)) });
  }
  world.addBody({ type: 'static', position: at(6.5, 500), shape: box(0.1, 1000) });

  /** @param {import('carom').Vec2} aim */
  function shoot(aim) {
    const angle = Math.atan2(aim.y - 3, aim.x + 7.5);
    world.addBody({
      position: at(-7.5, 3),
      velocity: at(150 * Math.cos(angle), 150 * Math.sin(angle)),
      shape: circle(0.1),
      mass: 0.03,
      restitution: 0.2,
      style: tint(orange),
    });
  }
  every(world, 1, (count) => count < 20 && shoot(at(0, 2 + ((count * 1.3) % 3))));
  page.onTap(shoot);
}
