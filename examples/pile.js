import { box, capsule, circle, polygon } from 'carom';
import { color, slate } from './common/palette.js';
import { ring } from './common/points.js';
import { seededRandom } from './common/random.js';

/** @import { World } from 'carom' */

export const BODY_COUNT = 3000;
const SPOUTS = 7;
const SHAPES = [circle(0.27), box(0.46, 0.46), capsule(0.3, 0.17), polygon(ring(6, 0.29))];

/**
 * A bin with a row of pegs, and spouts that fill it.
 * @param {World} world
 * @param {number} width
 * @param {number} height
 */
export function buildPile(world, width, height) {
  const random = seededRandom(7);
  const spacing = width / SPOUTS;
  const spouts = Array.from({ length: SPOUTS }, (_, i) => (i + 0.5) * spacing - width / 2);
  world.addBody({
    type: 'static',
    style: { fill: slate },
    shape: [
      box(width + 8, 4, { offset: { x: 0, y: -2 } }),
      ...[-1, 1].map((side) => box(4, 400, { offset: { x: side * (width / 2 + 2), y: 200 } })),
      ...spouts.map((x) => circle(0.9, { offset: { x, y: height * 0.68 } })),
    ],
  });

  let steps = 0;
  let poured = 0;
  world.on('beforeStep', () => {
    if (steps++ % 4 !== 0) return;
    for (let i = 0; i < 3 * SPOUTS && poured < BODY_COUNT; i++, poured++) {
      const spout = i % SPOUTS;
      const lane = Math.floor(i / SPOUTS) - 1;
      world.addBody({
        shape: SHAPES[Math.floor(random(0, SHAPES.length))],
        position: { x: spouts[spout] + 0.8 * lane + random(-0.05, 0.05), y: height + 1 },
        angle: random(-3, 3),
        velocity: { x: 0, y: -10 },
        restitution: 0.4,
        style: { fill: color(spout) },
      });
    }
  });
}
