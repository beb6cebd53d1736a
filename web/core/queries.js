import {
  CaromCastHit,
  CaromFilter,
  MAX_COORDINATE,
  MAX_FORCE,
  MIN_SIZE,
} from '../generated/layout.js';
import { liveBody } from './body-calls.js';
import { boolean, oneOrMore, options } from './checks.js';
import { borrow, c, f32, i32, io, ioAddress, ok, staging } from './engine.js';
import { readResults } from './events.js';
import { shapeOptions, writeGeometry } from './geometry.js';
import { NONE } from './member.js';
import { ALL_BITS, bits, point, scaled } from './quantities.js';
import { getVec, inward, inwardVec, putInt } from './units.js';

/** @import { Core } from './core.js' */
/** @import { CastHit } from './types.js' */

const filterOptions = options({ mask: bits, ignore: oneOrMore(liveBody), sensors: boolean });
const explosionOptions = options(
  {
    position: point,
    radius: scaled(MIN_SIZE, MAX_COORDINATE),
    impulse: scaled(-MAX_FORCE, MAX_FORCE),
  },
  'position',
  'radius',
  'impulse',
);

/**
 * A point of the user's, checked and in metres.
 * @param {Core} core
 * @param {unknown} value
 * @param {string} name
 */
const pointIn = ({ units }, value, name) => inwardVec(point(value, name, units), units.vector);

/**
 * Runs a query with the address of its CaromFilter.
 * @param {Core} core
 * @param {unknown} filter
 * @param {(world: number, address: number) => number} query
 */
function filtered(core, filter, query) {
  const given = filter === undefined ? {} : filterOptions(filter, 'filter', core.units);
  const { mask = ALL_BITS, sensors = false, ignore = NONE } = given;
  const world = core.live();
  return staging(() => {
    const at = borrow(CaromFilter.WORDS + ignore.length);
    putInt(at + CaromFilter.mask, mask);
    putInt(at + CaromFilter.sensors, sensors);
    putInt(at + CaromFilter.ignoreCount, ignore.length);
    putInt(at + CaromFilter.ignore, 4 * (at + CaromFilter.WORDS));
    for (let i = 0; i < ignore.length; i++) putInt(at + CaromFilter.WORDS + i, ignore[i]._handle);
    return query(world, 4 * at);
  });
}

/**
 * Likewise, with a shape's CaromGeometry at `ioAddress`.
 * @param {Core} core
 * @param {unknown} shape
 * @param {unknown} filter
 * @param {(world: number, address: number) => number} query
 */
function filteredWithShape(core, shape, filter, query) {
  const { geometry } = shapeOptions(shape, 'shape', core.units);
  return filtered(core, filter, (world, address) => {
    writeGeometry(io, geometry, core.units);
    return ok(query(world, address), 'shape');
  });
}

/** @type {(core: Core, at: number) => CastHit} */
function readHit({ shapes, units }, at) {
  const shape = shapes.get(i32[at + CaromCastHit.shape]);
  const point = getVec(at + CaromCastHit.point, units.vector);
  const normal = getVec(at + CaromCastHit.normal, units.direction);
  const fraction = f32[at + CaromCastHit.fraction];
  return {
    body: shape._body,
    shape,
    point,
    normal,
    fraction,
    tile: shape._tileAt(point, normal, 1),
  };
}

/**
 * @param {Core} core
 * @param {number} count
 */
const nearestHit = (core, count) =>
  ok(count) ? readHit(core, c.carom_world_results(core.handle) >>> 2) : null;

/**
 * @param {Core} core
 * @param {number} count
 */
const foundShapes = (core, count) =>
  readResults(core, count, 1, (_, at) => core.shapes.get(i32[at]));

/**
 * @param {Core} core
 * @param {unknown} from
 * @param {unknown} to
 * @param {unknown} filter
 * @param {0 | 1} all
 */
function traceRay(core, from, to, filter, all) {
  const a = pointIn(core, from, 'from');
  const b = pointIn(core, to, 'to');
  if (filter === undefined) return c.carom_cast_ray(core.live(), a.x, a.y, b.x, b.y, all, 0);
  return traceFilteredRay(core, [a.x, a.y, b.x, b.y, all], filter);
}

/**
 * Apart from traceRay, where a closure would put every ray's points on the heap.
 * @param {Core} core
 * @param {number[]} ray
 * @param {unknown} filter
 */
const traceFilteredRay = (core, ray, filter) =>
  filtered(core, filter, (world, address) => c.carom_cast_ray(world, ...ray, address));

/** @type {(core: Core, from: unknown, to: unknown, filter: unknown) => CastHit | null} */
export const castRay = (core, from, to, filter) =>
  nearestHit(core, traceRay(core, from, to, filter, 0));

/** @type {(core: Core, from: unknown, to: unknown, filter: unknown) => CastHit[]} */
export const castRayAll = (core, from, to, filter) =>
  readResults(core, traceRay(core, from, to, filter, 1), CaromCastHit.WORDS, readHit);

/** @type {(core: Core, shape: unknown, from: unknown, to: unknown, filter: unknown) => CastHit | null} */
export function castShape(core, shape, from, to, filter) {
  const a = pointIn(core, from, 'from');
  const b = pointIn(core, to, 'to');
  const count = filteredWithShape(core, shape, filter, (world, address) =>
    c.carom_cast_shape(world, ioAddress, a.x, a.y, b.x, b.y, address),
  );
  return nearestHit(core, count);
}

/**
 * @param {Core} core
 * @param {unknown} where
 * @param {unknown} filter
 */
export function queryPoint(core, where, filter) {
  const { x, y } = pointIn(core, where, 'point');
  const count = filtered(core, filter, (world, address) =>
    c.carom_query_point(world, x, y, address),
  );
  return foundShapes(core, count);
}

/**
 * @param {Core} core
 * @param {unknown} shape
 * @param {unknown} position
 * @param {unknown} filter
 */
export function queryShape(core, shape, position, filter) {
  const { x, y } = pointIn(core, position, 'position');
  const count = filteredWithShape(core, shape, filter, (world, address) =>
    c.carom_query_shape(world, ioAddress, x, y, address),
  );
  return foundShapes(core, count);
}

/**
 * @param {Core} core
 * @param {unknown} explosion
 */
export function explode(core, explosion) {
  const { length, vector } = core.units;
  const { position, radius, impulse } = explosionOptions(explosion, '', core.units);
  const { x, y } = inwardVec(position, vector);
  ok(
    c.carom_explode(core.live(), x, y, inward(radius, length), inward(impulse, length)),
    'impulse',
  );
}
