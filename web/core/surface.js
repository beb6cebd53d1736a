// A shape's surface values: an immutable record, shared between shapes that agree.

import {
  CaromSurface,
  CaromSurfaceExtras,
  MAX_DENSITY,
  MAX_SPEED,
  MIN_DENSITY,
  UNSET,
  UNSET_RESTITUTION,
} from '../generated/layout.js';
import { boolean, described, integer, orNull } from './checks.js';
import {
  ALL_BITS,
  between,
  bits,
  direction,
  factor,
  fraction,
  scaled,
  speed,
  strength,
} from './quantities.js';
import { inward, METRES, putFloat, putInt, putVec, tamed } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { Surface, Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/** @typedef {Readonly<Required<Surface>>} SurfaceValues */

/** @type {Rule<boolean | Vec2>} */
const oneWay = described({ anyOf: [boolean, direction] }, (value, name, units) =>
  typeof value === 'object' ? direction(value, name, units) : boolean(value, name),
);

export const SURFACE_RULES = {
  density: between(MIN_DENSITY, MAX_DENSITY),
  friction: factor,
  staticFriction: orNull(factor),
  restitution: orNull(fraction),
  kick: scaled(0, MAX_SPEED),
  breakImpulse: orNull(strength),
  rollingResistance: factor,
  surfaceSpeed: speed,
  sensor: boolean,
  detectSensors: boolean,
  oneWay,
  category: bits,
  mask: bits,
  group: integer(-(2 ** 31), 2 ** 31 - 1),
};

/** @type {SurfaceValues} */
export const DEFAULT_SURFACE = {
  density: 1,
  friction: 0.6,
  staticFriction: null,
  restitution: null,
  kick: 0,
  breakImpulse: null,
  rollingResistance: 0,
  surfaceSpeed: 0,
  sensor: false,
  detectSensors: false,
  oneWay: false,
  category: 1,
  mask: ALL_BITS,
  group: 0,
};

const KEYS = /** @type {(keyof Surface)[]} */ (Object.keys(DEFAULT_SURFACE));
let latest = DEFAULT_SURFACE;

/**
 * The surface values of `given` that differ from `base`, or undefined if none does.
 * @param {Surface} given
 * @param {SurfaceValues} base
 * @returns {Surface | undefined}
 */
export function surfaceChanges(given, base) {
  /** @type {Record<string, unknown> | undefined} */
  let changes;
  for (const key of KEYS) {
    if (given[key] === undefined || given[key] === base[key]) continue;
    changes ??= {};
    changes[key] = given[key];
  }
  return changes;
}

/**
 * `base` with the surface values of `given`. A run of like bodies gets one record.
 * @param {SurfaceValues} base
 * @param {Surface} given
 */
export function deriveSurface(base, given) {
  const changes = surfaceChanges(given, base);
  if (!changes) return base;
  const surface = { ...base, ...changes };
  if (surfaceChanges(surface, latest)) latest = surface;
  return latest;
}

/**
 * Spelled out, since a spread takes ten times as long.
 * @type {(from: SurfaceValues) => SurfaceValues}
 */
const copyOf = (from) => ({
  density: from.density,
  friction: from.friction,
  staticFriction: from.staticFriction,
  restitution: from.restitution,
  kick: from.kick,
  breakImpulse: from.breakImpulse,
  rollingResistance: from.rollingResistance,
  surfaceSpeed: from.surfaceSpeed,
  sensor: from.sensor,
  detectSensors: from.detectSensors,
  oneWay: from.oneWay,
  category: from.category,
  mask: from.mask,
  group: from.group,
});

/** The last call of surfaceWith(). */
let last = { base: latest, key: '', surface: latest };

/**
 * `base` with one value changed. Like shapes that are set alike get one record.
 * @template {keyof Surface} K
 * @param {SurfaceValues} base
 * @param {K} key
 * @param {Surface[K]} value
 */
export function surfaceWith(base, key, value) {
  if (value === base[key]) return base;
  if (base !== last.base || key !== last.key || value !== last.surface[key]) {
    last = { base, key, surface: copyOf(base) };
    Object(last.surface)[key] = value;
  }
  return last.surface;
}

/**
 * The word of each value that a tile of a legend may have for itself: the extras follow the surface.
 * @type {Record<string, number>}
 */
export const TILE_WORDS = { ...CaromSurface };
export const EXTRAS = /** @type {const} */ (['staticFriction', 'kick', 'breakImpulse']);
for (const key of EXTRAS) TILE_WORDS[key] = CaromSurface.WORDS + CaromSurfaceExtras[key];

/**
 * A value that CaromSurface has no room for, as C takes it.
 * @param {SurfaceValues} surface
 * @param {(typeof EXTRAS)[number] | 'detectSensors'} key
 * @param {Units} units
 */
export function extraOf(surface, key, units) {
  const value = surface[key];
  const unit = key === 'kick' || key === 'breakImpulse' ? units.length : 1;
  return value === null ? UNSET : inward(+value, unit);
}

/**
 * Writes a CaromSurface.
 * @param {number} at
 * @param {SurfaceValues} surface
 * @param {Units} units
 */
export function putSurface(at, surface, units) {
  const side = surface.oneWay;
  putFloat(at + CaromSurface.density, surface.density);
  putFloat(at + CaromSurface.friction, surface.friction);
  putFloat(at + CaromSurface.restitution, surface.restitution ?? UNSET_RESTITUTION);
  putFloat(at + CaromSurface.rollingResistance, surface.rollingResistance);
  putFloat(at + CaromSurface.surfaceSpeed, surface.surfaceSpeed, units.length);
  if (typeof side === 'object') putVec(at + CaromSurface.oneWay, tamed(side), units.direction);
  else putVec(at + CaromSurface.oneWay, { x: 0, y: +side }, METRES.direction);
  putInt(at + CaromSurface.sensor, surface.sensor);
  putInt(at + CaromSurface.category, surface.category);
  putInt(at + CaromSurface.mask, surface.mask);
  putInt(at + CaromSurface.group, surface.group);
}
