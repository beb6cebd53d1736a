// The rules for physical quantities. Their limits are in metres, and scale with a world's units.

import * as limits from '../generated/layout.js';
import { described, frozen, integer, number, outOfRange, wrongKind } from './checks.js';
import { METRES } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { Vec2 } from './types.js' */

/**
 * @param {number} min
 * @param {number} max
 * @returns {Rule<number>}
 */
export const between = (min, max) =>
  described({ type: 'number', minimum: min, maximum: max }, (value, name) =>
    number(value, name, min, max),
  );

/**
 * @param {number} min
 * @param {number} max
 * @param {'length' | 'area'} unit
 * @returns {Rule<number>}
 */
export const scaled = (min, max, unit = 'length') =>
  described({ type: 'number', minimum: min, maximum: max, unit }, (value, name, units) =>
    number(value, name, min * units[unit], max * units[unit]),
  );

/**
 * @param {number} max
 * @returns {Rule<Vec2>}
 */
function vector(max) {
  const part = scaled(-max, max);
  const schema = { type: 'object', properties: { x: part, y: part }, required: ['x', 'y'] };
  return described(schema, (value, name, units) => {
    if (typeof value !== 'object' || !value || !('x' in value || 'y' in value)) {
      throw wrongKind(name, 'a vector such as { x: 1, y: 2 }', value);
    }
    const { x, y } = /** @type {Vec2} */ (value);
    const limit = max * units.length;
    // The parts' names are only put together for a message.
    if (!isWithin(x, limit)) number(x, `${name}.x`, -limit, limit);
    if (!isWithin(y, limit)) number(y, `${name}.y`, -limit, limit);
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return { x: x + 0, y: y + 0 };
  });
}

/**
 * @param {unknown} value
 * @param {number} limit
 */
const isWithin = (value, limit) => typeof value === 'number' && Math.abs(value) <= limit;

export const point = vector(limits.MAX_COORDINATE);
export const fixedPoint = frozen(point);
export const offset = frozen(vector(limits.MAX_SIZE));
export const velocity = vector(limits.MAX_SPEED);
export const acceleration = frozen(vector(limits.MAX_ACCELERATION));
export const force = vector(limits.MAX_FORCE);

const anyVector = vector(Number.MAX_VALUE);

const ZERO_SCHEMA = { properties: { x: { const: 0 }, y: { const: 0 } } };

/** @type {Rule<Vec2>} */
export const direction = described({ allOf: [anyVector], not: ZERO_SCHEMA }, (value, name) => {
  const checked = anyVector(value, name, METRES);
  if (!checked.x && !checked.y) throw outOfRange(`${name}'s length`, 'more than 0', 0);
  return Object.freeze(checked);
});

export const coordinate = scaled(-limits.MAX_COORDINATE, limits.MAX_COORDINATE);
export const size = scaled(limits.MIN_SIZE, limits.MAX_SIZE);
export const extent = scaled(0, limits.MAX_SIZE);
export const speed = scaled(-limits.MAX_SPEED, limits.MAX_SPEED);
export const strength = scaled(0, limits.MAX_FORCE);
export const torque = scaled(-limits.MAX_FORCE, limits.MAX_FORCE, 'area');
export const spin = between(-limits.MAX_SPEED, limits.MAX_SPEED);
export const mass = between(limits.MIN_MASS, limits.MAX_MASS);
export const fraction = between(0, 1);
/** Friction, damping and the like. */
export const factor = between(0, limits.MAX_FACTOR);
export const positiveFactor = between(1 / limits.MAX_FACTOR, limits.MAX_FACTOR);
/** Angles and scales. */
export const signedFactor = between(-limits.MAX_FACTOR, limits.MAX_FACTOR);
/** Signed too, so that `~WATER` is a mask. */
export const bits = integer(-(2 ** 31), 2 ** 32 - 1);
export const ALL_BITS = 2 ** 32 - 1;

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} min
 */
export function stepLength(value, name, min) {
  if (typeof value === 'number' && value > limits.MAX_STEP) {
    throw outOfRange(name, `at most ${limits.MAX_STEP} (the unit is seconds)`, value);
  }
  return number(value, name, min, limits.MAX_STEP);
}

export const timeStep = described(between(limits.MIN_STEP, limits.MAX_STEP), (value, name) =>
  stepLength(value, name, limits.MIN_STEP),
);
