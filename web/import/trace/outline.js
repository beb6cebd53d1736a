import { array, listOf, outOfRange } from '../../core/checks.js';
import { point } from '../../core/quantities.js';
import { METRES } from '../../core/units.js';
import { MAX_DRAWN_POINTS, pathOptions } from './options.js';
import { defaultTolerance, polygonsOf } from './polygons.js';

/** @import { ShapeOptions, Vec2 } from '../../api.js' */
/** @import { FillRule, TraceOptions } from './options.js' */

/**
 * The polygons that a stroke encloses, once its end is joined to its start. It may cross itself.
 * @param {readonly Vec2[]} points
 * @param {TraceOptions & { fillRule?: FillRule }} [options]
 * @returns {ShapeOptions[]} A body's `shape`. Empty if the stroke encloses nothing.
 */
export function traceOutline(points, options = {}) {
  const given = pathOptions(options);
  if (array(points, 'points').length > MAX_DRAWN_POINTS) {
    throw outOfRange('points', `at most ${MAX_DRAWN_POINTS} in number`, points.length);
  }
  const ring = listOf(point)(points, 'points', METRES);
  return polygonsOf([ring], { tolerance: defaultTolerance(ring), ...given });
}
