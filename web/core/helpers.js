// Shapes are plain data. These only build it; it is checked where it is used.
import { object } from './checks.js';

/** @import { Geometry, Legend, Rows, ShapeExtras, ShapeOptions, Vec2 } from './types.js' */

/**
 * @param {Geometry} geometry
 * @param {ShapeExtras} extras
 * @returns {ShapeOptions}
 */
const shape = (geometry, extras = {}) => ({ ...object(extras, 'extras'), ...geometry });

/**
 * A circle around the body's origin.
 * @param {number} radius
 * @param {ShapeExtras} [extras]
 * @returns {ShapeOptions}
 */
export function circle(radius, extras) {
  return shape({ type: 'circle', radius }, extras);
}

/**
 * A rectangle around the body's origin. Rounded corners stay within its width and height.
 * @param {number} width
 * @param {number} height
 * @param {ShapeExtras & { cornerRadius?: number }} [extras]
 * @returns {ShapeOptions}
 */
export function box(width, height, extras) {
  return shape({ type: 'box', width, height }, extras);
}

/**
 * A capsule along y.
 * @param {number} length Between the centres of its two ends.
 * @param {number} radius
 * @param {ShapeExtras} [extras]
 * @returns {ShapeOptions}
 */
export function capsule(length, radius, extras) {
  return shape({ type: 'capsule', length, radius }, extras);
}

/**
 * Any simple outline: concave, of either winding, with repeated or collinear points. It stays
 * where it is given.
 * @param {readonly Vec2[]} points
 * @param {ShapeExtras & { holes?: readonly (readonly Vec2[])[] }} [extras]
 * @returns {ShapeOptions}
 */
export function polygon(points, extras) {
  return shape({ type: 'polygon', points }, extras);
}

/**
 * A thin line, solid on both sides with no snag at its joins. It has no mass. With `smooth`, it is
 * a curve through the points, with no corners to lose speed at.
 * @param {readonly Vec2[]} points
 * @param {ShapeExtras & { loop?: boolean, smooth?: boolean }} [extras]
 * @returns {ShapeOptions}
 */
export function chain(points, extras) {
  return shape({ type: 'chain', points }, extras);
}

/**
 * A thin, true curve about the shape's offset, solid on both sides. It has no mass.
 * @param {number} radius
 * @param {number} from An angle.
 * @param {number} to Another, on either side of `from`. A full turn or more closes the ring.
 * @param {ShapeExtras} [extras]
 * @returns {ShapeOptions}
 */
export function arc(radius, from, to, extras) {
  return shape({ type: 'arc', radius, from, to }, extras);
}

/**
 * A map of cells, with its top left corner at the body's origin.
 * @param {Rows} rows From the top down. A value that the legend lacks fills its cell, but ' ', '.',
 *   '0', 0 and negative numbers are empty.
 * @param {number | Vec2} size The side of one cell, or its width and height.
 * @param {ShapeExtras & { legend?: Legend }} [extras]
 * @returns {ShapeOptions}
 */
export function tiles(rows, size, extras) {
  return shape({ type: 'tiles', rows, size }, extras);
}
