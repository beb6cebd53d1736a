import { circle } from 'carom';
import { at, color, tint } from '../kit.js';

export const about =
  'Impacts pass along the row in order: lift one ball, or two, and as many leave.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  for (let i = 0; i < 5; i++) {
    const hook = at((i - 2) * 1.2, 8.5);
    const swing = i === 0 ? 0.7 : 0;
    const ball = world.addBody({
      position: at(hook.x - 6 * Math.sin(swing), hook.y - 6 * Math.cos(swing)),
      shape: circle(0.6),
      restitution: 1,
      friction: 0,
      style: tint(color(i)),
    });
    world.addJoint({ type: 'distance', a: ball, anchorA: ball.position, anchorB: hook });
  }
}
