import { CaromTile } from '../generated/layout.js';
import { NONE } from './lists.js';

/** @import { Shape } from './shape.js' */
/** @import { TileGrid } from './tile-grid.js' */
/** @import { ShapeOptions, Vec2 } from './types.js' */

/**
 * What a renderer needs of a tile map. It follows the map's cells, and each read costs the same on a
 * map of any size. Once the shape has another `geometry`, ask it for another of these.
 */
export class TileLayout {
  #shape;
  #last;

  /**
   * @internal
   * @param {Shape} shape
   * @param {TileGrid} grid
   */
  constructor(shape, grid) {
    const { offset, angle } = /** @type {Shape['geometry']} */ (grid.given);
    this.#shape = shape;
    this.#last = grid;
    /** @readonly */
    this.columns = grid.columns;
    /** @readonly */
    this.rows = grid.rows.length;
    /** A cell's width and height. @readonly @type {Vec2} */
    this.size = Object.freeze(grid.size);
    /** Of the top left corner, in the body's frame. @readonly @type {Vec2} */
    this.offset = offset;
    /** @readonly @type {number} */
    this.angle = angle;
    Object.freeze(this);
  }

  /** A number that is different whenever a cell is. */
  get revision() {
    return this.#grid.revision;
  }

  /**
   * Whether the cell is one solid square. No cell outside the map is.
   * @param {number} column
   * @param {number} row
   */
  isFull(column, row) {
    return this.#tile(column, row) === CaromTile.full;
  }

  /**
   * The shapes that the legend puts in the cell. Like cells give the same list.
   * @param {number} column
   * @param {number} row
   * @returns {readonly ShapeOptions[]}
   */
  shapesAt(column, row) {
    return this.#grid.shapes[this.#tile(column, row)] ?? NONE;
  }

  get #grid() {
    const grid = this.#shape._grid;
    if (grid?.given === this.#last.given) this.#last = grid;
    return this.#last;
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #tile(column, row) {
    const grid = this.#grid;
    const inside = column >= 0 && column < this.columns && grid.rows[row] !== undefined;
    return inside ? grid.tileOf(grid.get(column, row)) : CaromTile.empty;
  }
}
