// Boxes along the axes.

/** @import { Vec2 } from '../api.js' */

/** @typedef {{ minX: number, minY: number, maxX: number, maxY: number }} Bounds */

/**
 * @param {readonly Vec2[]} points
 * @returns {Bounds}
 */
export function boundsOf(points) {
  const bounds = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y } of points) {
    bounds.minX = Math.min(bounds.minX, x);
    bounds.minY = Math.min(bounds.minY, y);
    bounds.maxX = Math.max(bounds.maxX, x);
    bounds.maxY = Math.max(bounds.maxY, y);
  }
  return bounds;
}

/** Anticlockwise. @type {(bounds: Bounds) => Vec2[]} */
export const cornersOf = ({ minX, minY, maxX, maxY }) => [
  { x: minX, y: minY },
  { x: maxX, y: minY },
  { x: maxX, y: maxY },
  { x: minX, y: maxY },
];

/** @type {(items: readonly { bounds: Bounds }[]) => Bounds} */
export const boundsAround = (items) => boundsOf(items.flatMap(({ bounds }) => cornersOf(bounds)));

/** @type {(bounds: Bounds, margin: number) => Bounds} */
export const grown = ({ minX, minY, maxX, maxY }, margin) => ({
  minX: minX - margin,
  minY: minY - margin,
  maxX: maxX + margin,
  maxY: maxY + margin,
});

/** @type {(a: Bounds, b: Bounds) => boolean} */
export const overlaps = (a, b) =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;

/** @type {(bounds: Bounds) => Vec2} */
export const middleOf = ({ minX, minY, maxX, maxY }) => ({
  x: (minX + maxX) / 2,
  y: (minY + maxY) / 2,
});

/** The longer side. @type {(bounds: Bounds) => number} */
export const spanOf = ({ minX, minY, maxX, maxY }) => Math.max(maxX - minX, maxY - minY);

/** The largest coordinate, without its sign. @type {(bounds: Bounds) => number} */
export const reachOf = ({ minX, minY, maxX, maxY }) => Math.max(-minX, -minY, maxX, maxY);
