import { box } from 'carom';
import { addLabel, addRoom, at, color, tint } from '../kit.js';

export const about = 'A hinge: free, with a motor, with a limit, and with a spring.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  const kinds = {
    free: {},
    motor: { motor: { speed: 2, maxForce: 200 } },
    limit: { limit: { min: -0.6, max: 0.6 } },
    spring: { spring: { frequency: 1.5, dampingRatio: 0.05 } },
  };
  for (const [i, [label, options]] of Object.entries(kinds).entries()) {
    const anchor = at(-6 + i * 3.9, 5);
    const arm = world.addBody({
      position: anchor,
      shape: box(1.9, 0.6, { cornerRadius: 0.3, offset: at(0.65, 0) }),
      style: tint(color(i)),
    });
    world.addJoint({ type: 'revolute', a: arm, anchor, ...options });
    addLabel(world, at(anchor.x, 7.5), label);
  }
}
