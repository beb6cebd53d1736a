// What the tracers take, and the checks on it.
import { number, oneOf, options, outOfRange } from '../../core/checks.js';
import { between, point } from '../../core/quantities.js';
import { METRES } from '../../core/units.js';

/** @import { Vec2 } from '../../api.js' */
/** @import { Rule } from '../../core/checks.js' */

/**
 * @typedef {object} TraceOptions
 * @property {number} [tolerance] How far the result may stray, in the drawing's own units. 1 for
 *   an image, and otherwise 1/200 of the drawing's longer side.
 * @property {Vec2} [origin] The point of the drawing that becomes the body's origin; 0, 0.
 * @property {number | Vec2} [scale] World units for each of the drawing's; 1. A negative y turns
 *   an image or a path the right way up in a world whose y points up.
 */

/** @typedef {'nonzero' | 'evenodd'} FillRule */

/**
 * The most points that a drawing may have before it is simplified.
 * @internal
 */
export const MAX_DRAWN_POINTS = 1_000_000;

/** @type {(value: unknown, name: string) => number} */
function nonzero(value, name) {
  if (value === 0) throw outOfRange(name, 'more or less than 0', value);
  return number(value, name);
}

/** @type {Rule<Vec2>} */
function scale(value, name, units) {
  if (typeof value !== 'object') return { x: nonzero(value, name), y: nonzero(value, name) };
  const { x, y } = point(value, name, units);
  return { x: nonzero(x, `${name}.x`), y: nonzero(y, `${name}.y`) };
}

const SHARED = { tolerance: between(0, Number.MAX_VALUE), origin: point, scale };
const pathRule = options({
  ...SHARED,
  fillRule: oneOf(/** @type {const} */ (['nonzero', 'evenodd'])),
});
const imageRule = options({ ...SHARED, alpha: between(0, 255) });

/**
 * @internal
 * @param {unknown} value
 */
export const pathOptions = (value) => pathRule(value, '', METRES);

/**
 * @internal
 * @param {unknown} value
 */
export const imageOptions = (value) => imageRule(value, '', METRES);
