// A tile map may have millions of cells, so only the part in sight becomes a path.

import { CaromTile } from '../generated/layout.js';

/** @import { Shape, ShapeOptions, Vec2 } from '../api.js' */
/** @import { TileGrid } from '../core/tile-grid.js' */

/** The traced part moves by this many cells at a time, so that scrolling seldom traces anew. */
const BLOCK = 32;

/**
 * Calls `found` for each longest run of places in [from, to) that pass `test`.
 * @param {number} from
 * @param {number} to
 * @param {(place: number) => boolean} test
 * @param {(start: number, end: number) => void} found
 */
function forEachRun(from, to, test, found) {
  for (let start = from; start < to; start++) {
    let end = start;
    while (end < to && test(end)) end++;
    if (end > start) found(start, end);
    start = end;
  }
}

/** @type {(cell: number, count: number) => number} */
const toBlock = (cell, count) => Math.max(0, Math.min(count, Math.floor(cell / BLOCK) * BLOCK));

export class TileMap {
  /** The solid cells in sight, and the edges between them and empty ones, in the body's frame. */
  area = new Path2D();
  edges = new Path2D();

  #shape;
  /** @type {TileGrid} */
  #grid;
  #cell;
  #toBody;
  #fromBody;
  #legend;
  #traced = { left: 0, top: 0, right: 0, bottom: 0, edits: 0 };

  /**
   * It follows the shape's cells. For any other change of the shape, make a new one.
   * @param {Shape} shape
   * @param {boolean} yDown
   * @param {(part: ShapeOptions, size: Vec2) => Path2D} pathOf For a shape of the legend.
   */
  constructor(shape, yDown, pathOf) {
    this.#shape = shape;
    this.#grid = /** @type {TileGrid} */ (shape._grid);
    const { size, shapes, given } = this.#grid;
    const { offset, angle } = /** @type {Shape['geometry']} */ (given);
    this.#cell = { x: size.x, y: yDown ? size.y : -size.y };
    this.#legend = shapes.map((parts) =>
      parts.map((part) => ({
        path: pathOf(part, size),
        filled: !part.sensor && part.type !== 'chain',
      })),
    );
    this.#toBody = new DOMMatrix()
      .translate(offset.x, offset.y)
      .rotate((angle * 180) / Math.PI)
      .scale(this.#cell.x, this.#cell.y);
    this.#fromBody = this.#toBody.inverse();
  }

  /** @returns {Vec2[]} The corners of the whole map, before its offset and angle. */
  corners() {
    const width = this.#grid.columns * this.#cell.x;
    const height = this.#grid.rows.length * this.#cell.y;
    return [0, width].flatMap((x) => [0, height].map((y) => ({ x, y })));
  }

  /**
   * Makes the paths cover a circle in the body's frame.
   * @type {(x: number, y: number, radius: number) => void}
   */
  cover(x, y, radius) {
    const { a, b, c, d, e, f } = this.#fromBody;
    const column = a * x + c * y + e;
    const row = b * x + d * y + f;
    const cells = radius / Math.min(this.#cell.x, Math.abs(this.#cell.y));
    const left = toBlock(column - cells, this.#grid.columns);
    const right = toBlock(column + cells + BLOCK, this.#grid.columns);
    const top = toBlock(row - cells, this.#grid.rows.length);
    const bottom = toBlock(row + cells + BLOCK, this.#grid.rows.length);
    const old = this.#traced;
    this.#grid = this.#shape._grid ?? this.#grid;
    const { edits } = this.#grid;
    const same =
      left === old.left && right === old.right && top === old.top && bottom === old.bottom;
    if (same && edits === old.edits) return;
    this.#traced = { left, top, right, bottom, edits };
    const [area, edges] = [this.#traceArea(), this.#traceEdges()];
    if (this.#legend.length) this.#traceLegend(area, edges);
    this.area = this.#place(area);
    this.edges = this.#place(edges);
  }

  /** @type {(column: number, row: number) => number} */
  #tile(column, row) {
    const grid = this.#grid;
    const inside = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows.length;
    return inside ? grid.tileOf(grid.get(column, row)) : CaromTile.empty;
  }

  /** @type {(area: Path2D, edges: Path2D) => void} */
  #traceLegend(area, edges) {
    const { left, top, right, bottom } = this.#traced;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        for (const { path, filled } of this.#legend[this.#tile(column, row)] ?? []) {
          const inCell = {
            a: 1 / this.#cell.x,
            d: 1 / this.#cell.y,
            e: column + 0.5,
            f: row + 0.5,
          };
          if (filled) area.addPath(path, inCell);
          edges.addPath(path, inCell);
        }
      }
    }
  }

  /** @type {(column: number, row: number) => boolean} */
  #solid(column, row) {
    return this.#tile(column, row) === CaromTile.full;
  }

  /** @param {Path2D} inCells */
  #place(inCells) {
    const path = new Path2D();
    path.addPath(inCells, this.#toBody);
    return path;
  }

  #traceArea() {
    const { left, top, right, bottom } = this.#traced;
    const path = new Path2D();
    for (let row = top; row < bottom; row++) {
      forEachRun(
        left,
        right,
        (column) => this.#solid(column, row),
        (start, end) => path.rect(start, row, end - start, 1),
      );
    }
    return path;
  }

  #traceEdges() {
    const { left, top, right, bottom } = this.#traced;
    const path = new Path2D();
    /** @type {(fromX: number, fromY: number, toX: number, toY: number) => void} */
    const line = (fromX, fromY, toX, toY) => {
      path.moveTo(fromX, fromY);
      path.lineTo(toX, toY);
    };
    for (let y = top; y <= bottom; y++) {
      /** @param {number} x */
      const isEdge = (x) => this.#solid(x, y) !== this.#solid(x, y - 1);
      forEachRun(left, right, isEdge, (start, end) => line(start, y, end, y));
    }
    for (let x = left; x <= right; x++) {
      /** @param {number} y */
      const isEdge = (y) => this.#solid(x, y) !== this.#solid(x - 1, y);
      forEachRun(top, bottom, isEdge, (start, end) => line(x, start, x, end));
    }
    return path;
  }
}
