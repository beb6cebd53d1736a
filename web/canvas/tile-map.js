// A tile map may have millions of cells, so only the part in sight becomes a path.

/** @import { Shape, ShapeOptions, Vec2 } from '../api.js' */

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

  #tiles;
  #cell;
  #toBody;
  #fromBody;
  #pathOf;
  /** @type {Map<ShapeOptions, Path2D>} Those of the legend's shapes. */
  #paths = new Map();
  #traced = { left: 0, top: 0, right: 0, bottom: 0, revision: 0 };

  /**
   * It follows the shape's cells. For any other change of the shape, make a new one.
   * @param {Shape} shape
   * @param {boolean} yDown
   * @param {(part: ShapeOptions, size: Vec2) => Path2D} pathOf For a shape of the legend.
   */
  constructor(shape, yDown, pathOf) {
    this.#tiles = /** @type {NonNullable<Shape['tiles']>} */ (shape.tiles);
    this.#pathOf = pathOf;
    const { size, offset, angle } = this.#tiles;
    this.#cell = { x: size.x, y: yDown ? size.y : -size.y };
    this.#toBody = new DOMMatrix()
      .translate(offset.x, offset.y)
      .rotate((angle * 180) / Math.PI)
      .scale(this.#cell.x, this.#cell.y);
    this.#fromBody = this.#toBody.inverse();
  }

  /** @returns {Vec2[]} The corners of the whole map, before its offset and angle. */
  corners() {
    const width = this.#tiles.columns * this.#cell.x;
    const height = this.#tiles.rows * this.#cell.y;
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
    const left = toBlock(column - cells, this.#tiles.columns);
    const right = toBlock(column + cells + BLOCK, this.#tiles.columns);
    const top = toBlock(row - cells, this.#tiles.rows);
    const bottom = toBlock(row + cells + BLOCK, this.#tiles.rows);
    const old = this.#traced;
    const { revision } = this.#tiles;
    const same =
      left === old.left && right === old.right && top === old.top && bottom === old.bottom;
    if (same && revision === old.revision) return;
    this.#traced = { left, top, right, bottom, revision };
    const [area, edges] = [this.#traceArea(), this.#traceEdges()];
    this.#traceLegend(area, edges);
    this.area = this.#place(area);
    this.edges = this.#place(edges);
  }

  /** @type {(area: Path2D, edges: Path2D) => void} */
  #traceLegend(area, edges) {
    const { left, top, right, bottom } = this.#traced;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        for (const part of this.#tiles.shapesAt(column, row)) {
          const path = this.#paths.get(part) ?? this.#pathOf(part, this.#tiles.size);
          this.#paths.set(part, path);
          const inCell = {
            a: 1 / this.#cell.x,
            d: 1 / this.#cell.y,
            e: column + 0.5,
            f: row + 0.5,
          };
          if (!part.sensor && part.type !== 'chain') area.addPath(path, inCell);
          edges.addPath(path, inCell);
        }
      }
    }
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
        (column) => this.#tiles.isFull(column, row),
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
      const isEdge = (x) => this.#tiles.isFull(x, y) !== this.#tiles.isFull(x, y - 1);
      forEachRun(left, right, isEdge, (start, end) => line(start, y, end, y));
    }
    for (let x = left; x <= right; x++) {
      /** @param {number} y */
      const isEdge = (y) => this.#tiles.isFull(x, y) !== this.#tiles.isFull(x - 1, y);
      forEachRun(top, bottom, isEdge, (start, end) => line(x, start, x, end));
    }
    return path;
  }
}
