import { CaromCastHit, CaromFilter, MAX_COORDINATE } from '../generated/layout.js';
import { liveBody } from './body-calls.js';
import { boolean, oneOrMore, options, wrongKind } from './checks.js';
import { borrow, c, f32, i32, io, ioAddress, ok, staging } from './engine.js';
import { readResults } from './events.js';
import { shapeOptions, writeGeometry } from './geometry.js';
import { NONE } from './lists.js';
import { ALL_BITS, bits, point, scaled } from './quantities.js';
import { getVec, inward, inwardVec, putInt } from './units.js';

/** @import { Core } from './core.js' */
/** @import { CastHit, Shape } from './types.js' */

/** @typedef {ReturnType<typeof filterOptions>} CheckedFilter */

/** @type {(value: unknown, name: string) => (shape: Shape) => unknown} */
function predicate(value, name) {
  if (typeof value !== 'function') throw wrongKind(name, 'a function', value);
  return /** @type {(shape: Shape) => unknown} */ (value);
}

const filterOptions = options({
  mask: bits,
  ignore: oneOrMore(liveBody),
  sensors: boolean,
  where: predicate,
});
const reachRule = scaled(0, MAX_COORDINATE);

/** @type {(core: Core, filter: unknown) => CheckedFilter} */
const filterOf = (core, filter) =>
  filter === undefined ? {} : filterOptions(filter, 'filter', core.units);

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
 * @param {CheckedFilter} filter
 * @param {(world: number, address: number) => number} query
 */
function filtered(core, filter, query) {
  const { mask = ALL_BITS, sensors = false, ignore = NONE } = filter;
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
 * @param {CheckedFilter} filter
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

// With `where`, C finds all, and the user's code chooses among them once they have been read.

/** @type {(core: Core, count: number) => CastHit[]} */
const readHits = (core, count) => readResults(core, count, CaromCastHit.WORDS, readHit);

/** @type {(core: Core, count: number, filter?: CheckedFilter) => CastHit | null} */
function nearestHit(core, count, filter) {
  const where = filter?.where;
  if (where) return readHits(core, count).find(({ shape }) => where(shape)) ?? null;
  return ok(count) ? readHit(core, c.carom_world_results(core.handle) >>> 2) : null;
}

/** @type {(core: Core, count: number, filter: CheckedFilter) => Shape[]} */
function foundShapes(core, count, { where }) {
  const shapes = readResults(core, count, 1, (_, at) => core.shapes.get(i32[at]));
  return where ? shapes.filter((shape) => where(shape)) : shapes;
}

/**
 * Apart from castRay, where a closure would put every ray's points on the heap.
 * @param {Core} core
 * @param {number[]} ray
 * @param {CheckedFilter} filter
 */
const traceRay = (core, ray, filter) =>
  filtered(core, filter, (world, address) => c.carom_cast_ray(world, ...ray, address));

/** @type {(core: Core, from: unknown, to: unknown, given: unknown) => CastHit | null} */
export function castRay(core, from, to, given) {
  const a = pointIn(core, from, 'from');
  const b = pointIn(core, to, 'to');
  if (given === undefined)
    return nearestHit(core, c.carom_cast_ray(core.live(), a.x, a.y, b.x, b.y, 0, 0));
  const filter = filterOf(core, given);
  return nearestHit(core, traceRay(core, [a.x, a.y, b.x, b.y, +!!filter.where], filter), filter);
}

/** @type {(core: Core, from: unknown, to: unknown, given: unknown) => CastHit[]} */
export function castRayAll(core, from, to, given) {
  const a = pointIn(core, from, 'from');
  const b = pointIn(core, to, 'to');
  const filter = filterOf(core, given);
  const hits = readHits(core, traceRay(core, [a.x, a.y, b.x, b.y, 1], filter));
  const { where } = filter;
  return where ? hits.filter(({ shape }) => where(shape)) : hits;
}

/** @type {(core: Core, shape: unknown, from: unknown, to: unknown, given: unknown) => CastHit | null} */
export function castShape(core, shape, from, to, given) {
  const a = pointIn(core, from, 'from');
  const b = pointIn(core, to, 'to');
  const filter = filterOf(core, given);
  const count = filteredWithShape(core, shape, filter, (world, address) =>
    c.carom_cast_shape(world, ioAddress, a.x, a.y, b.x, b.y, +!!filter.where, address),
  );
  return nearestHit(core, count, filter);
}

/** @type {(core: Core, at: unknown, given: unknown) => Shape[]} */
export function queryPoint(core, at, given) {
  const { x, y } = pointIn(core, at, 'point');
  const filter = filterOf(core, given);
  const count = filtered(core, filter, (world, address) =>
    c.carom_query_point(world, x, y, address),
  );
  return foundShapes(core, count, filter);
}

/** @type {(core: Core, shape: unknown, position: unknown, given: unknown) => Shape[]} */
export function queryShape(core, shape, position, given) {
  const { x, y } = pointIn(core, position, 'position');
  const filter = filterOf(core, given);
  const count = filteredWithShape(core, shape, filter, (world, address) =>
    c.carom_query_shape(world, ioAddress, x, y, address),
  );
  return foundShapes(core, count, filter);
}

/**
 * @param {Core} core
 * @param {unknown} at
 * @param {unknown} within
 * @param {unknown} given
 */
export function nearest(core, at, within, given) {
  const { x, y } = pointIn(core, at, 'point');
  const reach = reachRule(within, 'reach', core.units);
  const filter = filterOf(core, given);
  const count = filtered(core, filter, (world, address) =>
    c.carom_query_nearest(world, x, y, inward(reach, core.units.length), +!!filter.where, address),
  );
  const hit = nearestHit(core, count, filter);
  return (
    hit && { body: hit.body, shape: hit.shape, point: hit.point, distance: hit.fraction * reach }
  );
}
