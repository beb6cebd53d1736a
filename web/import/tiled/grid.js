// From rows of tile values to shapes. The Phaser plug-in shares this step.

/** @import { ShapeOptions, Surface, Vec2 } from '../../api.js' */

/**
 * @typedef {object} Cell What stands in a cell.
 * @property {ShapeOptions[]} shapes From the cell's centre, in world units. With none it is full.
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
 * @param {number[][]} rows From the top down.
 * @param {Vec2} size Of a cell. y is negative where rows go towards -y.
 * @param {(value: number, column: number, row: number) => Cell | null} cellOf Asked once a value.
 * @param {Vec2} [corner] The grid's top left one.
 * @returns {ShapeOptions[]} A tile map, and then each shape that its legend cannot hold.
 */
export function gridShapes(rows, size, cellOf, corner = { x: 0, y: 0 }) {
  const cell = { x: size.x, y: Math.abs(size.y) };
  /** @type {ShapeOptions} */
  const full = { type: 'box', width: cell.x, height: cell.y };
  /** @type {Record<number, ShapeOptions[]>} */
  const legend = {};

  /** @type {(value: number, given: Cell | null) => ShapeOptions[]} Gives what is left over. */
  function enter(value, given) {
    const isPlain = given && !given.shapes.length && !Object.keys(given.surface).length;
    // With no entry, a positive value is a full cell, and any other an empty one.
    if (value > 0 ? isPlain : !given) return [];
    const drawn = given?.shapes.length === 0 ? [full] : (given?.shapes ?? []);
    const shapes = drawn.map((shape) => ({ ...given?.surface, ...shape }));
    const entries = shapes.map((shape) => inCells(shape, cell));
    legend[value] = entries.filter((entry) => entry !== null);
    return shapes.filter((_, i) => !entries[i]);
  }

  /** @type {Map<number, ShapeOptions[]>} */
  const leftOver = new Map();
  /** @type {ShapeOptions[]} */
  const loose = [];
  for (const [row, values] of rows.entries()) {
    values.forEach((value, column) => {
      if (!leftOver.has(value)) leftOver.set(value, enter(value, cellOf(value, column, row)));
      for (const shape of leftOver.get(value) ?? []) {
        const x = corner.x + (column + 0.5) * size.x + (shape.offset?.x ?? 0);
        const y = corner.y + (row + 0.5) * size.y + (shape.offset?.y ?? 0);
        loose.push({ ...shape, offset: { x, y } });
      }
    });
  }
  return [
    { type: 'tiles', rows, size: cell.x === cell.y ? cell.x : cell, legend, offset: corner },
    ...loose,
  ];
}
