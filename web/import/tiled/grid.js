// From rows of tile values to shapes. The Phaser plug-in shares this step.

/** @import { ShapeOptions, Surface, Vec2 } from '../../api.js' */

/**
 * @typedef {object} Cell What stands in a cell.
 * @property {ShapeOptions[]} shapes From the cell's centre, in world units. With none it is full.
 * @property {Surface} surface
 */

/**
 * @param {number[][]} rows From the top down.
 * @param {Vec2} size Of a cell. y is negative where rows go towards -y.
 * @param {(value: number, column: number, row: number) => Cell | null} cellOf Asked once a value.
 * @param {Vec2} [corner] The grid's top left one.
 * @returns {ShapeOptions[]}
 */
export function gridShapes(rows, size, cellOf, corner = { x: 0, y: 0 }) {
  const cells = new Map();
  /** @type {ShapeOptions[]} */
  const others = [];
  const full = rows.map((values, row) =>
    values.map((value, column) => {
      if (!cells.has(value)) cells.set(value, cellOf(value, column, row));
      /** @type {Cell | null} */
      const cell = cells.get(value);
      if (!cell) return 0;
      const plain = !cell.shapes.length && !Object.keys(cell.surface).length;
      if (plain && size.x === Math.abs(size.y)) return 1;
      /** @type {ShapeOptions} */
      const box = { type: 'box', width: size.x, height: Math.abs(size.y) };
      for (const shape of cell.shapes.length ? cell.shapes : [box]) {
        const x = corner.x + (column + 0.5) * size.x + (shape.offset?.x ?? 0);
        const y = corner.y + (row + 0.5) * size.y + (shape.offset?.y ?? 0);
        others.push({ ...cell.surface, ...shape, offset: { x, y } });
      }
      return 0;
    }),
  );
  return [{ type: 'tiles', rows: full, size: size.x, offset: corner }, ...others];
}
