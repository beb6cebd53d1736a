// The boundary. C works in metres with y up; every number that crosses is divided by its unit on
// the way in and multiplied on the way out, so a world in pixels is its twin in metres.
import { CaromVec } from '../generated/layout.js';
import { f32, i32 } from './engine.js';

/** @import { Vec2 } from './types.js' */

/** @type {Vec2} */
export const ZERO = Object.freeze({ x: 0, y: 0 });
export const EARTH_GRAVITY = 9.81;

/**
 * What one of C's units comes to in a world's own.
 * @param {number} unitsPerMeter
 * @param {boolean} yDown
 */
export function unitsOf(unitsPerMeter, yDown) {
  const turn = yDown ? -1 : 1;
  const area = unitsPerMeter * unitsPerMeter;
  return {
    /** Also of speeds, forces and impulses. */
    length: unitsPerMeter,
    /** Of inertia, and of the size of a torque. */
    area,
    turn,
    torque: area * turn,
    vector: { x: unitsPerMeter, y: unitsPerMeter * turn },
    direction: { x: 1, y: turn },
  };
}

/** @typedef {ReturnType<typeof unitsOf>} Units */

export const METRES = unitsOf(1, false);

/**
 * Adding 0 undoes the -0 that mirroring makes, which a hash would tell from 0.
 * @param {number} value
 * @param {number} unit
 */
export const inward = (value, unit) => value / unit + 0;

/**
 * @param {Vec2} value
 * @param {Vec2} unit
 */
export const inwardVec = (value, unit) => ({
  x: inward(value.x, unit.x),
  y: inward(value.y, unit.y),
});

/**
 * @param {number} at A word index.
 * @param {number} unit
 */
export const getFloat = (at, unit) => f32[at] * unit + 0;

/**
 * @param {number} at
 * @param {Vec2} unit
 * @returns {Vec2}
 */
export const getVec = (at, unit) => ({
  x: getFloat(at + CaromVec.x, unit.x),
  y: getFloat(at + CaromVec.y, unit.y),
});

/**
 * @param {number} at
 * @param {Vec2} unit
 */
export const getFrozenVec = (at, unit) => Object.freeze(getVec(at, unit));

/**
 * The same direction with a longest side of 1, which single precision can square.
 * @param {Vec2} direction
 */
export function tamed({ x, y }) {
  const longest = Math.max(Math.abs(x), Math.abs(y)) || 1;
  return { x: x / longest, y: y / longest };
}

/**
 * Math.hypot may round differently from host to host; this may not.
 * @param {Vec2} a
 * @param {Vec2} b
 */
export function distance(a, b) {
  const x = b.x - a.x;
  const y = b.y - a.y;
  return Math.sqrt(x * x + y * y);
}

/**
 * @param {number} at A word index: a struct's, plus its field's offset.
 * @param {number | boolean} value
 */
export function putInt(at, value) {
  i32[at] = +value;
}

/**
 * @param {number} at
 * @param {number} value
 */
export function putFloat(at, value, unit = 1) {
  f32[at] = inward(value, unit);
}

/**
 * @param {number} at
 * @param {Vec2} value
 * @param {Vec2} unit
 */
export function putVec(at, value, unit) {
  putFloat(at + CaromVec.x, value.x, unit.x);
  putFloat(at + CaromVec.y, value.y, unit.y);
}

/**
 * The names in one of C's enums, each at the index of its value.
 * @template {string} K
 * @param {Record<K, number>} values
 */
export function namesOf(values) {
  /** @type {K[]} */
  const names = [];
  for (const name in values) names[values[name]] = name;
  return names;
}
