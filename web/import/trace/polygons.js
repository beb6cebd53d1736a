// The steps that all the tracers share: simplify, place, and fill.
import { MAX_POINTS } from '../../generated/layout.js';
import { simplify } from '../../generated/libraries/index.js';
import { fill, spanOf } from './fill.js';

/** @import { ShapeOptions, Vec2 } from '../../api.js' */
/** @import { Ring } from './fill.js' */
/** @import { FillRule } from './options.js' */

/** Douglas-Peucker can recurse once for each point, so a long ring is taken in runs. */
const RUN = 2000;

/** @param {Ring} points */
export const defaultTolerance = (points) => spanOf(points) / 200;

/**
 * @param {Ring} ring
 * @param {number} tolerance
 * @returns {Ring}
 */
function simplifyRing(ring, tolerance) {
  if (spanOf(ring) <= tolerance) return [];
  // The first point always stays, so start at one that is sure to be a corner.
  const first = ring.reduce(
    (best, { x, y }, i) => ((x - ring[best].x || y - ring[best].y) < 0 ? i : best),
    0,
  );
  const loop = [...ring.slice(first), ...ring.slice(0, first + 1)];
  /** @param {number} limit */
  const within = (limit) =>
    Array.from({ length: Math.ceil(ring.length / RUN) }, (_, run) =>
      simplify(loop.slice(run * RUN, (run + 1) * RUN + 1), limit, true).slice(0, -1),
    ).flat();
  const corners = within(tolerance);
  // A long shape that is thinner than the tolerance, such as a blade, would become a line.
  return corners.length >= 3 ? corners : within(tolerance / 8);
}

/**
 * @param {Ring[]} rings
 * @param {{ tolerance: number, fillRule?: FillRule, origin?: Vec2, scale?: Vec2 }} options
 * @returns {ShapeOptions[]}
 */
export function polygonsOf(rings, options) {
  const {
    tolerance,
    fillRule = 'nonzero',
    origin = { x: 0, y: 0 },
    scale = { x: 1, y: 1 },
  } = options;
  const simple = rings.map((ring) =>
    simplifyRing(ring, tolerance).map(({ x, y }) => ({
      x: (x - origin.x) * scale.x,
      y: (y - origin.y) * scale.y,
    })),
  );
  const count = simple.flat().length;
  if (count > MAX_POINTS) {
    throw new RangeError(
      `The outline keeps ${count} points, and the limit is ${MAX_POINTS}. Give a larger tolerance`,
    );
  }
  const speck = Math.abs(tolerance * scale.x * tolerance * scale.y);
  return fill(simple, fillRule, speck).map((region) => ({ type: 'polygon', ...region }));
}
