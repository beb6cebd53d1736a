// Checks a shape's options, and lays its geometry out for C.

import { CaromGeometry, CaromGeometryKind, CaromVec, MAX_POINTS } from '../generated/layout.js';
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
} from './checks.js';
import { borrow, i32 } from './engine.js';
import { extent, offset, signedFactor, size } from './quantities.js';
import { sharing } from './sharing.js';
import { SURFACE_RULES } from './surface.js';
import { stageTiles } from './tile-grid.js';
import { cellSize, legendOf, rows } from './tile-options.js';
import { putFloat, putInt, putVec, ZERO } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { Geometry, ShapeOptions, Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/** @typedef {Geometry & { offset: Vec2, angle: number }} PlacedGeometry */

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

/** @type {Set<string>} Those of every type. */
export const GEOMETRY_KEYS = new Set();

/**
 * The rule for one type of shape.
 * @param {Record<string, Rule<unknown>>} own
 * @param {Record<string, Rule<unknown>>} optional
 * @returns {Rule<CheckedShape>}
 */
function shapeOf(own, optional = {}) {
  const placed = { type: anything, ...own, ...optional, offset, angle: signedFactor };
  const keys = Object.keys(placed);
  for (const key of keys) GEOMETRY_KEYS.add(key);
  /** @type {Record<string, Rule<unknown>>} */
  const rules = { ...placed, ...SURFACE_RULES, data: anything };
  const check = options(rules, ...Object.keys(own));
  const share = sharing();
  return described(check, (value, place, units) => {
    const given = check(value, place, units);
    /** @type {Record<string, unknown>} */
    const geometry = {};
    for (const key of keys) if (key in given) geometry[key] = given[key];
    geometry.offset ??= ZERO;
    geometry.angle ??= 0;
    Object.freeze(geometry);
    const isSmall = !given.rows && !given.holes && lengthOf(given.points) <= MOST_SHARED_POINTS;
    const kept = isSmall ? share(geometry) : geometry;
    const shape = /** @type {CheckedShape} */ ({ given, geometry: kept, place });
    checkTogether(shape.geometry, place);
    // C does not say which of a legend's shapes it has found fault with.
    if (given.legend) shape.place = `${place}, or a shape in its legend,`;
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
  } else if (geometry.type === 'arc' && geometry.from === geometry.to) {
    throw new RangeError(`${place}.from and .to are the same angle, so the arc has no length`);
  } else if (geometry.type === 'polygon' && geometry.holes) {
    const count = geometry.points.length + totalLength(geometry.holes);
    checkCount(`${place}.points and those of its holes`, count, 3, MAX_POINTS);
  }
}

/** The types that may also stand in a tile map's legend. */
const PLAIN_TYPES = {
  circle: shapeOf({ radius: size }),
  box: shapeOf({ width: size, height: size }, { cornerRadius: extent }),
  capsule: shapeOf({ length: size, radius: size }),
  polygon: shapeOf({ points: points(3) }, { holes }),
  chain: shapeOf({ points: points(2) }, { loop: boolean }),
};

export const tileShapeOptions = byType(PLAIN_TYPES);

export const shapeOptions = byType({
  ...PLAIN_TYPES,
  chain: shapeOf({ points: points(2) }, { loop: boolean, smooth: boolean }),
  arc: shapeOf({ radius: size, from: signedFactor, to: signedFactor }),
  tiles: shapeOf({ rows, size: cellSize }, { legend: legendOf(tileShapeOptions) }),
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
 * Writes a CaromGeometry. Call it while staging.
 * @param {number} at
 * @param {ShapeOptions} geometry
 * @param {Units} units
 */
export function writeGeometry(at, geometry, units) {
  /** @type {{ type: Geometry['type'], loop?: boolean, smooth?: boolean, points?: readonly Vec2[],
   *   holes?: readonly (readonly Vec2[])[] }
   *   & { [K in 'width' | 'height' | 'length' | 'radius' | 'cornerRadius']?: number }} */
  const any = geometry;
  i32.fill(0, at, at + CaromGeometry.WORDS);
  if (any.points) stageRings(at, [any.points, ...(any.holes ?? [])], units);
  putInt(at + CaromGeometry.kind, CaromGeometryKind[any.type]);
  putInt(at + CaromGeometry.loop, any.loop ?? false);
  putInt(at + CaromGeometry.smooth, any.smooth ?? false);
  putFloat(at + CaromGeometry.width, any.width ?? 0, units.length);
  putFloat(at + CaromGeometry.height, any.height ?? 0, units.length);
  putFloat(at + CaromGeometry.length, any.length ?? 0, units.length);
  putFloat(at + CaromGeometry.radius, any.radius ?? any.cornerRadius ?? 0, units.length);
  putVec(at + CaromGeometry.offset, geometry.offset ?? ZERO, units.vector);
  putFloat(at + CaromGeometry.angle, geometry.angle ?? 0, units.turn);
  if (geometry.type === 'arc') {
    putFloat(at + CaromGeometry.from, geometry.from, units.turn);
    putFloat(at + CaromGeometry.to, geometry.to, units.turn);
  }
  if (geometry.type === 'tiles') stageTiles(at, geometry, units, writeGeometry);
}
