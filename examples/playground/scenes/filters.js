import { box, circle } from 'carom';
import { addRoom, at, blue, pink, tint, yellow } from '../kit.js';

export const about =
  'Each shelf stops only the balls of its own colour: a mask lists the categories that a shape meets.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  const ROOM = 1;
  addRoom(world, { category: ROOM });
  for (const [i, fill] of [blue, yellow, pink].entries()) {
    const category = 2 << i;
    const shared = { category, mask: category | ROOM, style: tint(fill) };
    world.addBody({ type: 'static', position: at(0, 1.5 + 2 * i), shape: box(16, 0.2), ...shared });
    for (let k = 0; k < 12; k++) {
      const position = at(-7 + k * 1.2 + i * 0.4, 8 + ((k * 5 + i) % 7));
      world.addBody({ position, shape: circle(0.35), restitution: 0.4, ...shared });
    }
  }
}
