// Checks a shape's options, and lays its geometry out for C.
import {
  anything,
  array,
  boolean,
  byType,
  listOf,
  number,
  options,
  outOfRange,
  wrongKind,
} from './checks.js';
import { borrow, i32, u8 } from './engine.js';
import { MAX_POINTS, MAX_TILES } from './limits.js';
import { extent, offset, signedFactor, size } from './quantities.js';
import { sharing } from './sharing.js';
import { SURFACE_RULES } from './surface.js';
import { putFloat, putInt, putVec, seek, ZERO } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { Geometry, ShapeOptions, Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/** @typedef {Geometry & { offset: Vec2, angle: number }} PlacedGeometry */
/** @typedef {readonly (string | readonly number[])[]} Rows */

/**
 * @typedef {object} CheckedShape
 * @property {ShapeOptions} given
 * @property {PlacedGeometry} geometry Frozen throughout.
 * @property {string} place Its name in a message.
 */

export const GEOMETRY_WORDS = 13;

/** A shared record outlives its shapes, so a large one stays its shape's own. */
const MOST_SHARED_POINTS = 16;

/** In the order of CaromGeometryKind. */
const KINDS = ['circle', 'box', 'capsule', 'polygon', 'chain', 'loop', 'tiles'];

/**
 * @param {string} name
 * @param {number} count
 * @param {number} min
 * @param {number} max
 */
function checkCount(name, count, min, max) {
  if (count < min || count > max) throw outOfRange(name, `${min} to ${max} in number`, count);
}

/**
 * @param {number} least
 * @returns {Rule<readonly Vec2[]>}
 */
const points = (least) => (value, name, units) => {
  checkCount(name, array(value, name).length, least, MAX_POINTS);
  return listOf(offset)(value, name, units);
};

/** @param {unknown} list */
const lengthOf = (list) => /** @type {{ length?: number } | null} */ (list)?.length ?? 0;

/** @param {readonly unknown[]} lists */
const totalLength = (lists) =>
  lists.reduce((/** @type {number} */ sum, list) => sum + lengthOf(list), 0);

/** @type {Rule<readonly (readonly Vec2[])[]>} */
function holes(value, name, units) {
  checkCount(name, array(value, name).length, 0, MAX_POINTS);
  checkCount(`${name}' points`, totalLength(array(value, name)), 0, MAX_POINTS);
  return listOf(points(3))(value, name, units);
}

/** @type {Rule<string | readonly number[]>} */
function row(value, name) {
  // A map from a CRLF file, split at '\n', would otherwise get a wall down its right side.
  if (typeof value === 'string') return value.endsWith('\r') ? value.slice(0, -1) : value;
  if (!Array.isArray(value)) throw wrongKind(name, 'a string or an array of numbers', value);
  const cells = [...value];
  const bad = cells.findIndex((cell) => !Number.isFinite(cell));
  if (bad >= 0) number(cells[bad], `${name}[${bad}]`);
  return Object.freeze(cells);
}

/** @param {readonly unknown[]} rows */
const widthOf = (rows) =>
  rows.reduce((/** @type {number} */ most, cells) => Math.max(most, lengthOf(cells)), 1);

/** @type {Rule<Rows>} */
function rows(value, name, units) {
  const given = array(value, name);
  checkCount(name, given.length, 1, MAX_TILES);
  checkCount(`${name}' tiles`, given.length * widthOf(given), 1, MAX_TILES);
  return listOf(row)(given, name, units);
}

/**
 * The rule for one type of shape.
 * @param {Record<string, Rule<unknown>>} own
 * @param {Record<string, Rule<unknown>>} optional
 * @returns {Rule<CheckedShape>}
 */
function shapeOf(own, optional = {}) {
  const placed = { type: anything, ...own, ...optional, offset, angle: signedFactor };
  const keys = Object.keys(placed);
  /** @type {Record<string, Rule<unknown>>} */
  const rules = { ...placed, ...SURFACE_RULES, data: anything };
  const check = options(rules, ...Object.keys(own));
  const share = sharing();
  return (value, place, units) => {
    const given = check(value, place, units);
    given.offset ??= ZERO;
    given.angle ??= 0;
    /** @type {Record<string, unknown>} */
    const geometry = {};
    for (const key of keys) if (key in given) geometry[key] = given[key];
    Object.freeze(geometry);
    const isSmall = !given.rows && !given.holes && lengthOf(given.points) <= MOST_SHARED_POINTS;
    const kept = isSmall ? share(geometry) : geometry;
    const shape = /** @type {CheckedShape} */ ({ given, geometry: kept, place });
    checkTogether(shape.geometry, place);
    return shape;
  };
}

/**
 * The limits that one option sets for another.
 * @param {Geometry} geometry
 * @param {string} place
 */
function checkTogether(geometry, place) {
  if (geometry.type === 'box' && geometry.cornerRadius) {
    const most = Math.min(geometry.width, geometry.height) / 2;
    number(geometry.cornerRadius, `${place}.cornerRadius`, 0, most);
  } else if (geometry.type === 'polygon' && geometry.holes) {
    const count = geometry.points.length + totalLength(geometry.holes);
    checkCount(`${place}.points and those of its holes`, count, 3, MAX_POINTS);
  }
}

export const shapeOptions = byType({
  circle: shapeOf({ radius: size }),
  box: shapeOf({ width: size, height: size }, { cornerRadius: extent }),
  capsule: shapeOf({ length: size, radius: size }),
  polygon: shapeOf({ points: points(3) }, { holes }),
  chain: shapeOf({ points: points(2) }, { loop: boolean }),
  tiles: shapeOf({ rows, size }),
});

/**
 * @param {readonly (readonly Vec2[])[]} rings
 * @param {Units} units
 */
function stageRings(rings, units) {
  const count = totalLength(rings);
  const at = borrow(2 * count + rings.length);
  seek(at);
  for (const ring of rings) for (const corner of ring) putVec(corner, units.vector);
  for (const ring of rings) putInt(ring.length);
  return [count, rings.length, 0, 4 * at, 4 * (at + 2 * count), 0];
}

/** @param {Rows} map */
function stageTiles(map) {
  const columns = widthOf(map);
  const count = columns * map.length;
  const address = 4 * borrow(Math.ceil(count / 4));
  u8.fill(0, address, address + count);
  map.forEach((cells, y) => {
    let at = address + y * columns;
    for (const cell of cells)
      u8[at++] = +(cell !== 0 && cell !== ' ' && cell !== '.' && cell !== '0');
  });
  return [count, 0, columns, 0, 0, address];
}

const NO_ARRAYS = [0, 0, 0, 0, 0, 0];

/**
 * Writes a CaromGeometry. Call it while staging.
 * @param {number} at
 * @param {PlacedGeometry} geometry
 * @param {Units} units
 */
export function writeGeometry(at, geometry, units) {
  /** @type {{ type: string, loop?: boolean, rows?: Rows, points?: readonly Vec2[],
   *   holes?: readonly (readonly Vec2[])[] }
   *   & { [K in 'width' | 'size' | 'height' | 'length' | 'radius' | 'cornerRadius']?: number }} */
  const any = geometry;
  let arrays = NO_ARRAYS;
  if (any.points) arrays = stageRings([any.points, ...(any.holes ?? [])], units);
  if (any.rows) arrays = stageTiles(any.rows);
  i32[at] = KINDS.indexOf(any.loop ? 'loop' : any.type);
  seek(at + 1);
  putFloat(any.width ?? any.size ?? 0, units.length);
  putFloat(any.height ?? any.length ?? 0, units.length);
  putFloat(any.radius ?? any.cornerRadius ?? 0, units.length);
  putVec(geometry.offset, units.vector);
  putFloat(geometry.angle, units.turn);
  for (const word of arrays) putInt(word);
}
