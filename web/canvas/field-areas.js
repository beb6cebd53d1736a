// The outlines of force fields' areas.

import { Silhouette } from './figure.js';

/** @import { Field, Shape, ShapeOptions } from '../api.js' */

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
