import { box } from 'carom';
import { addRoom, at, color, tint } from '../kit.js';

export const about =
  'Each tile is a body of its own, and the boxes slide over the seams as over one slab.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world, { restitution: 1, friction: 0 });
  for (const [row, speed] of [1, 4, 10].entries()) {
    const y = 1.5 + row * 2.6;
    for (let i = 0; i < 16; i++) {
      world.addBody({
        type: 'static',
        position: at(i - 7.5, y),
        shape: box(1, 0.5),
        restitution: 0,
      });
    }
    world.addBody({
      position: at(-6, y + 0.75),
      velocity: at(speed, 0),
      shape: box(1.6, 1),
      friction: 0,
      style: tint(color(row * 2), `${speed} m/s`),
    });
  }
}
