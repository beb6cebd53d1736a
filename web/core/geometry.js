// Checks a shape's options, and lays its geometry out for C.

import {
  CaromGeometry,
  CaromGeometryKind,
  CaromVec,
  MAX_POINTS,
  MAX_TILES,
} from '../generated/layout.js';
import {
  anything,
  array,
  boolean,
  byType,
  checkCount,
  described,
  listOf,
  number,
  options,
  wrongKind,
} from './checks.js';
import { borrow, i32, u8 } from './engine.js';
import { extent, offset, signedFactor, size } from './quantities.js';
import { sharing } from './sharing.js';
import { SURFACE_RULES } from './surface.js';
import { putFloat, putInt, putVec, ZERO } from './units.js';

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

/** A shared record outlives its shapes, so a large one stays its shape's own. */
const MOST_SHARED_POINTS = 16;

/** @param {number} least */
const points = (least) => listOf(offset, least, MAX_POINTS);

/** @param {unknown} list */
const lengthOf = (list) => /** @type {{ length?: number } | null} */ (list)?.length ?? 0;

/** @param {readonly unknown[]} lists */
const totalLength = (lists) =>
  lists.reduce((/** @type {number} */ sum, list) => sum + lengthOf(list), 0);

const holeList = listOf(points(3), 0, MAX_POINTS);

const holes = described(holeList, (value, name, units) => {
  checkCount(name, array(value, name).length, 0, MAX_POINTS);
  checkCount(`${name}' points`, totalLength(array(value, name)), 0, MAX_POINTS);
  return holeList(value, name, units);
});

const ROW_SCHEMA = { anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'number' } }] };

/** @type {Rule<string | readonly number[]>} */
const row = described(ROW_SCHEMA, (value, name) => {
  // A map from a CRLF file, split at '\n', would otherwise get a wall down its right side.
  if (typeof value === 'string') return value.endsWith('\r') ? value.slice(0, -1) : value;
  if (!Array.isArray(value)) throw wrongKind(name, 'a string or an array of numbers', value);
  const cells = [...value];
  const bad = cells.findIndex((cell) => !Number.isFinite(cell));
  if (bad >= 0) number(cells[bad], `${name}[${bad}]`);
  return Object.freeze(cells);
});

/** @param {readonly unknown[]} rows */
const widthOf = (rows) =>
  rows.reduce((/** @type {number} */ most, cells) => Math.max(most, lengthOf(cells)), 1);

const rowList = listOf(row, 1, MAX_TILES);

const rows = described(rowList, (value, name, units) => {
  const given = array(value, name);
  checkCount(name, given.length, 1, MAX_TILES);
  checkCount(`${name}' tiles`, given.length * widthOf(given), 1, MAX_TILES);
  return rowList(given, name, units);
});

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
  return described(check, (value, place, units) => {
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
  });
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
 * @param {number} at The index of a CaromGeometry.
 * @param {readonly (readonly Vec2[])[]} rings
 * @param {Units} units
 */
function stageRings(at, rings, units) {
  const count = totalLength(rings);
  const corners = borrow(CaromVec.WORDS * count + rings.length);
  const sizes = corners + CaromVec.WORDS * count;
  let next = corners;
  rings.forEach((ring, i) => {
    putInt(sizes + i, ring.length);
    for (const corner of ring) {
      putVec(next, corner, units.vector);
      next += CaromVec.WORDS;
    }
  });
  putInt(at + CaromGeometry.count, count);
  putInt(at + CaromGeometry.ringCount, rings.length);
  putInt(at + CaromGeometry.points, 4 * corners);
  putInt(at + CaromGeometry.ringSizes, 4 * sizes);
}

/**
 * @param {number} at The index of a CaromGeometry.
 * @param {Rows} map
 */
function stageTiles(at, map) {
  const columns = widthOf(map);
  const count = columns * map.length;
  const address = 4 * borrow(Math.ceil(count / 4));
  u8.fill(0, address, address + count);
  map.forEach((cells, y) => {
    let next = address + y * columns;
    for (const cell of cells)
      u8[next++] = +(cell !== 0 && cell !== ' ' && cell !== '.' && cell !== '0');
  });
  putInt(at + CaromGeometry.count, count);
  putInt(at + CaromGeometry.columns, columns);
  putInt(at + CaromGeometry.cells, address);
}

/**
 * Writes a CaromGeometry. Call it while staging.
 * @param {number} at
 * @param {PlacedGeometry} geometry
 * @param {Units} units
 */
export function writeGeometry(at, geometry, units) {
  /** @type {{ type: Geometry['type'], loop?: boolean, rows?: Rows, points?: readonly Vec2[],
   *   holes?: readonly (readonly Vec2[])[] }
   *   & { [K in 'width' | 'size' | 'height' | 'length' | 'radius' | 'cornerRadius']?: number }} */
  const any = geometry;
  i32.fill(0, at, at + CaromGeometry.WORDS);
  if (any.points) stageRings(at, [any.points, ...(any.holes ?? [])], units);
  if (any.rows) stageTiles(at, any.rows);
  putInt(at + CaromGeometry.kind, CaromGeometryKind[any.loop ? 'loop' : any.type]);
  putFloat(at + CaromGeometry.width, any.width ?? any.size ?? 0, units.length);
  putFloat(at + CaromGeometry.height, any.height ?? any.length ?? 0, units.length);
  putFloat(at + CaromGeometry.radius, any.radius ?? any.cornerRadius ?? 0, units.length);
  putVec(at + CaromGeometry.offset, geometry.offset, units.vector);
  putFloat(at + CaromGeometry.angle, geometry.angle, units.turn);
}
