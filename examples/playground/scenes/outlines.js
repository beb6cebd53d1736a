import { circle, polygon } from 'carom';
import { addRoom, at, orange, points, ring, teal, tint, violet, yellow } from '../kit.js';

export const about =
  'Give any outline as you would draw it. It stays one shape, and its holes are empty.';

/** @type {import('../kit.js').Build} */
export function build(world) {
  addRoom(world);
  const cup = points(
    [-1.5, 2],
    [-1, 0],
    [1, 0],
    [1.5, 2],
    [1.2, 2],
    [0.8, 0.3],
    [-0.8, 0.3],
    [-1.2, 2],
  );
  world.addBody({ position: at(-4.5, 0), shape: polygon(cup), style: tint(teal) });
  for (let i = 0; i < 8; i++) {
    const star = polygon(ring(10, 0.6, 0.28));
    world.addBody({
      position: at(-4.5 + (i % 2) * 0.2, 3 + i * 1.4),
      shape: star,
      style: tint(yellow),
    });
  }

  const hoop = polygon(ring(48, 2), { holes: [ring(48, 1.7)] });
  world.addBody({ position: at(3, 4), angularVelocity: -2, shape: hoop, style: tint(violet) });
  for (const { x, y } of ring(6, 1)) {
    world.addBody({ position: at(3 + x, 4 + y), shape: circle(0.3), style: tint(orange) });
  }
}
