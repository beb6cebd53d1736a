// From rows of tile values to shapes. The Phaser plug-in shares these steps.

import { SURFACE_RULES } from '../../core/surface.js';
import { ROUNDING } from './figures.js';

/** @import { Legend, ShapeOptions, Surface, Vec2 } from '../../api.js' */

/**
 * @typedef {object} Cell What stands in a cell.
 * @property {ShapeOptions[]} shapes From the cell's centre, in world units.
 * @property {Surface} surface
 */

/**
 * A shape in a legend's units, which are cells. Null if a legend cannot hold it.
 * @type {(shape: ShapeOptions, cell: Vec2) => ShapeOptions | null}
 */
function inCells(shape, cell) {
  /** @param {Vec2} point */
  const shrink = ({ x, y }) => ({ x: x / cell.x, y: y / cell.y });
  const offset = shape.offset && shrink(shape.offset);
  // In a legend, a radius follows the cell's shorter side.
  const side = Math.min(cell.x, cell.y);
  if (shape.type === 'circle') return { ...shape, offset, radius: shape.radius / side };
  if (shape.type === 'box') {
    if ((shape.angle || shape.cornerRadius) && cell.x !== cell.y) return null;
    const { x: width, y: height } = shrink({ x: shape.width, y: shape.height });
    return {
      ...shape,
      offset,
      width,
      height,
      cornerRadius: shape.cornerRadius && shape.cornerRadius / side,
    };
  }
  if (shape.type === 'chain') return { ...shape, points: shape.points.map(shrink) };
  if (shape.type !== 'polygon') return null;
  return {
    ...shape,
    points: shape.points.map(shrink),
    holes: shape.holes?.map((hole) => hole.map(shrink)),
  };
}

/**
 * Whether a legend's shape is what a tile map puts in a cell anyway.
 * @param {ShapeOptions} shape
 */
function isPlainCell(shape) {
  if (shape.type !== 'box' || Object.keys(shape).some((key) => key in SURFACE_RULES)) return false;
  const { width, height, offset, angle, cornerRadius } = shape;
  const errors = [width - 1, height - 1, offset?.x, offset?.y, angle, cornerRadius];
  return errors.every((error = 0) => Math.abs(error) <= ROUNDING);
}

/**
 * Parts a value's shapes into its `entry` in the legend, which is undefined if it needs none, and the
 * `loose` shapes that a legend cannot hold.
 * @param {number} value
 * @param {Cell | null} given
 * @param {Vec2} size Of a cell.
 * @returns {{ entry: ShapeOptions[] | undefined, loose: ShapeOptions[] }}
 */
export function splitCell(value, given, size) {
  const shapes = given?.shapes.map((shape) => ({ ...given.surface, ...shape })) ?? [];
  const held = shapes.map((shape) => inCells(shape, { x: size.x, y: Math.abs(size.y) }));
  const entry = held.filter((shape) => shape !== null);
  // With no entry, a positive value is a full cell, and any other an empty one.
  const isImplied = value > 0 ? entry.length === 1 && isPlainCell(entry[0]) : !entry.length;
  return { entry: isImplied ? undefined : entry, loose: shapes.filter((_, i) => !held[i]) };
}

/**
 * A loose shape, moved to its cell.
 * @type {(shape: ShapeOptions, column: number, row: number, size: Vec2, corner: Vec2) => ShapeOptions}
 */
export const movedToCell = (shape, column, row, size, corner) => ({
  ...shape,
  offset: {
    x: corner.x + (column + 0.5) * size.x + (shape.offset?.x ?? 0),
    y: corner.y + (row + 0.5) * size.y + (shape.offset?.y ?? 0),
  },
});

/** @type {(rows: number[][], size: Vec2, legend: Legend, corner: Vec2) => ShapeOptions} */
export function tileMapShape(rows, size, legend, corner) {
  const [x, y] = [size.x, Math.abs(size.y)];
  return { type: 'tiles', rows, size: x === y ? x : { x, y }, legend, offset: corner };
}

/**
 * @param {number[][]} rows From the top down.
 * @param {Vec2} size Of a cell. y is negative where rows go towards -y.
 * @param {(value: number, column: number, row: number) => Cell | null} cellOf Asked once a value.
 * @param {Vec2} corner The grid's top left one.
 * @returns {ShapeOptions[]} A tile map, and then each shape that its legend cannot hold.
 */
export function gridShapes(rows, size, cellOf, corner) {
  /** @type {Record<number, ShapeOptions[]>} */
  const legend = {};
  /** @type {Map<number, ShapeOptions[]>} */
  const looseOf = new Map();
  /** @type {ShapeOptions[]} */
  const placed = [];
  for (const [row, values] of rows.entries()) {
    values.forEach((value, column) => {
      if (!looseOf.has(value)) {
        const { entry, loose } = splitCell(value, cellOf(value, column, row), size);
        if (entry) legend[value] = entry;
        looseOf.set(value, loose);
      }
      for (const shape of looseOf.get(value) ?? []) {
        placed.push(movedToCell(shape, column, row, size, corner));
      }
    });
  }
  return [tileMapShape(rows, size, legend, corner), ...placed];
}
