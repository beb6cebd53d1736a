// The values in a tile map's cells. C holds only the number of each cell's tile.
import {
  CaromGeometry,
  CaromShapeDef,
  CaromSurface,
  CaromTile,
  CaromTileMap,
  CaromTileShape,
  CaromVec,
} from '../generated/layout.js';
import { borrow, u8 } from './engine.js';
import { DEFAULT_SURFACE, deriveSurface, putSurface } from './surface.js';
import { widthOf } from './tile-options.js';
import { putFloat, putInt, unitsOf } from './units.js';

/** @import { PlacedGeometry } from './geometry.js' */
/** @import { Geometry, ShapeOptions, Tile, TileValue, Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/** @typedef {Extract<Geometry, { type: 'tiles' }>} Tiles */

const FIRST_OF_LEGEND = CaromTile.full + 1;

/** @param {TileValue} value */
const isEmpty = (value) => (typeof value === 'number' ? value <= 0 : ' .0'.includes(value));

/**
 * Spreading keeps a character outside the basic plane, such as an emoji, as one cell.
 * @param {string | readonly TileValue[]} row
 */
const cellsOf = (row) => (typeof row === 'string' && /[\ud800-\udbff]/.test(row) ? [...row] : row);

let revisions = 0;

/** A grid is changed in place until a snapshot holds it. After that, a change goes to a copy. */
export class TileGrid {
  /** New after each change, even one that follows a restore. */
  revision = 0;
  isInSnapshot = false;
  /** @type {Set<number>} The rows that it shares with nothing. */
  ownRows = new Set();
  /** @type {(readonly ShapeOptions[])[]} The shapes of each tile of the legend, by its number. */
  shapes = [];
  /** @type {Map<TileValue, number>} */
  tiles = new Map();

  /** @param {Tiles} geometry Its size, place and legend stay. */
  constructor(geometry) {
    const { size, legend = {} } = geometry;
    this.given = geometry;
    /** @type {Tiles | null} Null while it lacks a change. */
    this.latest = geometry;
    /** @type {Vec2} */
    this.size = typeof size === 'number' ? { x: size, y: size } : size;
    this.rows = geometry.rows.map(cellsOf);
    this.columns = widthOf(this.rows);
    let next = FIRST_OF_LEGEND;
    for (const [key, entry] of Object.entries(legend)) {
      const shapes = [entry ?? []].flat();
      const tile = shapes.length ? next++ : CaromTile.empty;
      if (tile) this.shapes[tile] = Object.freeze(shapes);
      this.tiles.set(key, tile);
      if (/\d/.test(key)) this.tiles.set(+key, tile);
    }
  }

  /**
   * The CaromTile of a value.
   * @param {TileValue} value
   */
  tileOf(value) {
    return this.tiles.get(value) ?? (isEmpty(value) ? CaromTile.empty : CaromTile.full);
  }

  /**
   * A short row counts as filled up with ' ', or with 0 if it was not given as text.
   * @param {number} column
   * @param {number} row
   */
  get(column, row) {
    return this.rows[row][column] ?? (typeof this.given.rows[row] === 'string' ? ' ' : 0);
  }

  /**
   * @param {number} cell As C counts them: row by row.
   * @returns {Tile}
   */
  tileAt(cell) {
    const column = cell % this.columns;
    const row = (cell - column) / this.columns;
    return { column, row, value: this.get(column, row) };
  }

  /**
   * @param {number} column
   * @param {number} row
   * @param {TileValue} value
   * @returns {TileGrid} The one that has the change.
   */
  with(column, row, value) {
    /** @type {TileGrid} */
    let grid = this;
    if (this.isInSnapshot) {
      const own = { rows: [...this.rows], ownRows: new Set(), isInSnapshot: false };
      grid = Object.assign(Object.create(TileGrid.prototype), this, own);
    }
    const cells = grid.ownRows.has(row)
      ? /** @type {TileValue[]} */ (grid.rows[row])
      : [...grid.rows[row]];
    while (cells.length < column) cells.push(grid.get(cells.length, row));
    cells[column] = value;
    grid.rows[row] = cells;
    grid.ownRows.add(row);
    grid.latest = null;
    grid.revision = ++revisions;
    return grid;
  }

  /** The map as it is now. Rows that hold only characters are text. */
  get geometry() {
    /** @param {string | readonly TileValue[]} cells */
    const written = (cells) => {
      if (typeof cells === 'string' || Object.isFrozen(cells)) return cells;
      const isText = cells.every(
        (value) => typeof value === 'string' && !/[\r\ud800-\udfff]/u.test(value),
      );
      return isText ? cells.join('') : Object.freeze([...cells]);
    };
    this.latest ??= Object.freeze({ ...this.given, rows: Object.freeze(this.rows.map(written)) });
    return /** @type {PlacedGeometry} */ (this.latest);
  }
}

/**
 * A bit for each word of the surface that a shape gives itself.
 * @param {ShapeOptions} shape
 */
const overridesOf = (shape) =>
  Object.entries(CaromSurface).reduce(
    (bits, [key, word]) => (key in shape ? bits | ((key === 'oneWay' ? 3 : 1) << word) : bits),
    0,
  );

/**
 * Gives a CaromGeometry its CaromTileMap.
 * @param {number} at
 * @param {Tiles} geometry
 * @param {Units} units
 * @param {(at: number, geometry: ShapeOptions, units: Units) => void} writeGeometry
 */
export function stageTiles(at, geometry, units, writeGeometry) {
  const grid = new TileGrid(geometry);
  const { columns, rows, size } = grid;
  const count = columns * rows.length;
  const legend = grid.shapes.flatMap((shapes, tile) => shapes.map((shape) => ({ shape, tile })));
  const map = borrow(
    CaromTileMap.WORDS + legend.length * CaromTileShape.WORDS + Math.ceil(count / 2),
  );
  const inCells = unitsOf(1, units.turn < 0);
  let next = map + CaromTileMap.WORDS;
  putInt(map + CaromTileMap.legend, 4 * next);
  putInt(map + CaromTileMap.legendCount, legend.length);
  for (const { shape, tile } of legend) {
    const def = next + CaromTileShape.shape;
    const surface = deriveSurface(DEFAULT_SURFACE, shape);
    putSurface(def + CaromShapeDef.surface, surface, units);
    writeGeometry(def + CaromShapeDef.geometry, shape, inCells);
    putInt(next + CaromTileShape.tile, tile);
    putInt(next + CaromTileShape.overrides, overridesOf(shape));
    next += CaromTileShape.WORDS;
  }
  putInt(map + CaromTileMap.cells, 4 * next);
  const cells = new Uint16Array(u8.buffer, 4 * next, count);
  for (let row = 0, cell = 0; row < rows.length; row++) {
    for (let column = 0; column < columns; column++)
      cells[cell++] = grid.tileOf(grid.get(column, row));
  }
  putFloat(map + CaromTileMap.cellSize + CaromVec.x, size.x, units.length);
  putFloat(map + CaromTileMap.cellSize + CaromVec.y, size.y, units.length);
  putInt(map + CaromTileMap.columns, columns);
  putInt(map + CaromTileMap.rows, rows.length);
  putInt(at + CaromGeometry.tiles, 4 * map);
}
