// A tile map may have millions of cells, so only the part in sight becomes a path.

/** @import { Shape, Vec2 } from '../api.js' */

/** The traced part moves by this many cells at a time, so that scrolling seldom traces anew. */
const BLOCK = 32;
const EMPTY = new Set([' ', '.', '0', 0, undefined]);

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

  #rows;
  #columns;
  #cell;
  #toBody;
  #fromBody;
  #traced = { left: 0, top: 0, right: 0, bottom: 0 };

  /** @param {Extract<Shape['geometry'], { type: 'tiles' }>} geometry @param {boolean} yDown */
  constructor({ rows, size, offset, angle }, yDown) {
    // Spreading keeps a character outside the basic plane, such as an emoji, as one cell.
    this.#rows = rows.map((row) =>
      typeof row === 'string' && /[\ud800-\udbff]/.test(row) ? [...row] : row,
    );
    this.#columns = this.#rows.reduce((most, row) => Math.max(most, row.length), 0);
    this.#cell = { x: size, y: yDown ? size : -size };
    this.#toBody = new DOMMatrix()
      .translate(offset.x, offset.y)
      .rotate((angle * 180) / Math.PI)
      .scale(this.#cell.x, this.#cell.y);
    this.#fromBody = this.#toBody.inverse();
  }

  /** @returns {Vec2[]} The corners of the whole map, before its offset and angle. */
  corners() {
    const width = this.#columns * this.#cell.x;
    const height = this.#rows.length * this.#cell.y;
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
    const cells = radius / this.#cell.x;
    const left = toBlock(column - cells, this.#columns);
    const right = toBlock(column + cells + BLOCK, this.#columns);
    const top = toBlock(row - cells, this.#rows.length);
    const bottom = toBlock(row + cells + BLOCK, this.#rows.length);
    const old = this.#traced;
    if (left === old.left && right === old.right && top === old.top && bottom === old.bottom)
      return;
    this.#traced = { left, top, right, bottom };
    this.area = this.#place(this.#traceArea());
    this.edges = this.#place(this.#traceEdges());
  }

  /** @type {(column: number, row: number) => boolean} */
  #solid(column, row) {
    return !EMPTY.has(this.#rows[row]?.[column]);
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
