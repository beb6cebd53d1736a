import { circle } from 'carom';
import { addRoom, at, color, tint } from '../kit.js';

export const about =
  'A ball comes back to e² of its height. With e = 1 it keeps all of it, for ever.';
export const layers = ['grid'];

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  for (const [i, restitution] of [0, 0.25, 0.5, 0.75, 0.9, 1].entries()) {
    world.addBody({
      position: at(-6.25 + i * 2.5, 8),
      shape: circle(0.7),
      restitution,
      style: tint(color(i), `${restitution}`),
    });
  }
}
