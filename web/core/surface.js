// A shape's surface values: an immutable record, shared between shapes that agree.

import { CaromSurface, MAX_DENSITY, MAX_SPEED, MIN_DENSITY, UNSET } from '../generated/layout.js';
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
import { METRES, putFloat, putInt, putVec, tamed } from './units.js';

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
 * Writes a CaromSurface.
 * @param {number} at
 * @param {SurfaceValues} surface
 * @param {Units} units
 */
export function putSurface(at, surface, units) {
  const side = surface.oneWay;
  putFloat(at + CaromSurface.density, surface.density);
  putFloat(at + CaromSurface.friction, surface.friction);
  putFloat(at + CaromSurface.restitution, surface.restitution ?? UNSET);
  putFloat(at + CaromSurface.staticFriction, surface.staticFriction ?? UNSET);
  putFloat(at + CaromSurface.kick, surface.kick, units.length);
  if (surface.breakImpulse === null) putFloat(at + CaromSurface.breakImpulse, UNSET);
  else putFloat(at + CaromSurface.breakImpulse, surface.breakImpulse, units.length);
  putFloat(at + CaromSurface.rollingResistance, surface.rollingResistance);
  putFloat(at + CaromSurface.surfaceSpeed, surface.surfaceSpeed, units.length);
  if (typeof side === 'object') putVec(at + CaromSurface.oneWay, tamed(side), units.direction);
  else putVec(at + CaromSurface.oneWay, { x: 0, y: +side }, METRES.direction);
  putInt(at + CaromSurface.sensor, surface.sensor);
  putInt(at + CaromSurface.detectSensors, surface.detectSensors);
  putInt(at + CaromSurface.category, surface.category);
  putInt(at + CaromSurface.mask, surface.mask);
  putInt(at + CaromSurface.group, surface.group);
}
