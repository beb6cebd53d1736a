import { box } from 'carom';
import { addRoom, at, color, tint } from '../kit.js';

export const about =
  'On a slope of 0.3, a box slides if the friction between the two is less than 0.3.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  const angle = -Math.atan(0.3);
  for (const [i, friction] of [0.05, 0.25, 0.4].entries()) {
    const position = at(-2, 2 + i * 2.3);
    const ramp = world.addBody({ type: 'static', position, angle, shape: box(10, 0.2), friction });
    world.addBody({
      position: ramp.toWorld(at(-4, 0.55)),
      angle,
      shape: box(1.4, 0.9),
      friction,
      style: tint(color(i), `${friction}`),
    });
  }
}
