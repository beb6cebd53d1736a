// Where a world's force fields are.

import { ZERO } from '../core/units.js';
import { Silhouette } from './figure.js';

/**
 * @import { Shape, ShapeOptions, Vec2, World } from '../api.js'
 * @typedef {{ remove(): void, name?: string, area?: ShapeOptions | null, position?: Vec2 } & (
 *   | { type: 'uniform', strength: Vec2 }
 *   | { type: 'point' | 'mutual' | 'magnetic', strength: number }
 *   | { type: 'drag' | 'fluid', flow?: Vec2 }
 * )} Field What is read of a field.
 */

/** @type {readonly Field[]} */
const NO_FIELDS = [];

/** @param {World} world @returns {readonly Field[]} */
// @ts-expect-error The engine has no fields yet.
export const fieldsOf = (world) => world.fields ?? NO_FIELDS;

/** @param {Field} field */
export const placeOf = ({ position }) => position ?? ZERO;

/** @type {WeakMap<ShapeOptions, Silhouette>} */
const areas = new WeakMap();

/**
 * Its outline about its place, or undefined for a field that is everywhere.
 * @param {Field} field
 * @param {boolean} yDown
 */
export function areaOf({ area }, yDown) {
  if (!area) return undefined;
  if (!areas.has(area))
    areas.set(area, new Silhouette([/** @type {Shape} */ ({ geometry: area })], yDown));
  return areas.get(area);
}
