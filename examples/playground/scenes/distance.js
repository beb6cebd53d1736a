import { circle } from 'carom';
import { addLabel, at, color, tint } from '../kit.js';

export const about =
  'A distance joint is a rod. With a spring it stretches, and with a limit alone it is a rope.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  const kinds = {
    rod: {},
    spring: { spring: { frequency: 0.7 } },
    rope: { limit: { min: 0, max: 4.5 } },
  };
  for (const [i, [label, options]] of Object.entries(kinds).entries()) {
    const hook = at(-5 + i * 5, 8);
    const bob = world.addBody({
      position: at(hook.x + 1.5, 5),
      shape: circle(0.6),
      style: tint(color(i * 2)),
    });
    world.addJoint({ type: 'distance', a: bob, anchorA: bob.position, anchorB: hook, ...options });
    addLabel(world, at(hook.x, 8.7), label);
  }
}
