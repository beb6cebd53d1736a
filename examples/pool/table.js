import { box, circle, polygon } from 'carom';
import { points } from '../common/points.js';

/** @import { World } from 'carom' */

// The bed is 20 by 10, around the origin. The cloth covers the cushions too.
export const CLOTH = { width: 21.2, height: 11.2 };
export const SIZE = { width: 22.8, height: 12.8 };
/** Queries with this mask pass over the parts that are only there to be drawn. */
export const IN_PLAY = 1;
const DECORATION = { category: 2, mask: 0 };
const POCKETS = [-1, 1].flatMap((side) =>
  points([-10.15, 5.15 * side], [0, 5.65 * side], [10.15, 5.15 * side]),
);
const LONG_CUSHION = points([0.7, 5], [9.1, 5], [9.7, 5.6], [0.5, 5.6]);
const SHORT_CUSHION = points([10, -4.1], [10, 4.1], [10.6, 4.7], [10.6, -4.7]);

/**
 * @param {import('carom').Vec2[]} outline
 * @param {number} flipX
 * @param {number} flipY
 */
const cushion = (outline, flipX, flipY) =>
  polygon(outline.map(({ x, y }) => ({ x: x * flipX, y: y * flipY })));

/** @param {World} world */
export function buildTable(world) {
  /**
   * @param {string} fill
   * @param {import('carom').BodyOptions} options
   */
  const add = (fill, options) =>
    world.addBody({ type: 'static', style: { fill, stroke: fill }, ...options });

  add('#6b4226', { shape: box(SIZE.width, SIZE.height, { cornerRadius: 0.8 }), ...DECORATION });
  add('#1f8a5b', { shape: box(CLOTH.width, CLOTH.height), ...DECORATION });
  add('#10151a', { shape: POCKETS.map((offset) => circle(0.66, { offset })), ...DECORATION });

  const cushions = add('#166a45', {
    shape: [-1, 1].flatMap((side) => [
      cushion(LONG_CUSHION, side, 1),
      cushion(LONG_CUSHION, side, -1),
      cushion(SHORT_CUSHION, side, 1),
    ]),
    restitution: 0.85,
  });
  const pockets = add('#10151a', {
    shape: POCKETS.map((offset) => circle(0.35, { offset })),
    sensor: true,
  });
  return { cushions, pockets };
}
