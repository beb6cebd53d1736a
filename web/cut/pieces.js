// What a cut works on. A piece is one of a body's shapes, or one shape in a cell of a tile map.
import { gridOf, plainGeometryOf, settingOf, surfaceOf } from '../core/insides.js';
import { TileGrid } from '../core/tile-grid.js';
import { unitsOf } from '../core/units.js';
import { CaromTile } from '../generated/layout.js';
import { boundsOf, cornersOf } from './bounds.js';
import { inMetres, isLine, outlineOf, placementOf, stored } from './outlines.js';
import { minus, moved, rotated } from './regions.js';

/** @import { Shape, ShapeOptions, Vec2 } from '../api.js' */
/** @import { Recut } from '../core/recut.js' */
/** @import { SurfaceValues } from '../core/surface.js' */
/** @import { Units } from '../core/units.js' */
/** @import { Bounds } from './bounds.js' */
/** @import { PlainGeometry } from './outlines.js' */
/** @import { Region } from './regions.js' */

/** @typedef {{ column: number, row: number }} Cell */

/**
 * @typedef {object} Piece
 * @property {Shape} shape
 * @property {Cell | null} cell The same object for all the pieces of a cell.
 * @property {PlainGeometry} geometry As it was given.
 * @property {SurfaceValues} surface
 * @property {boolean} isSolid Neither a sensor nor a line.
 * @property {Region} region
 */

/**
 * What a cut has left of a piece. If it is whole, it has the piece's own region.
 * @typedef {{ piece: Piece, region: Region }} Fragment
 */

/** @type {readonly ShapeOptions[]} */
const FULL_TILE = [{ type: 'box', width: 1, height: 1 }];

/** A tile map's cells, placed in its body's frame. */
export class Cells {
  /** @param {TileGrid} grid @param {Units} units @param {Recut} engine */
  constructor(grid, units, engine) {
    this.grid = grid;
    this.units = units;
    this.engine = engine;
    this.size = { x: stored(grid.size.x, units.length), y: stored(grid.size.y, units.length) };
    this.place = placementOf(grid.given, units, engine);
  }

  get bounds() {
    const { grid, size } = this;
    const whole = {
      minX: 0,
      minY: -grid.rows.length * size.y,
      maxX: grid.columns * size.x,
      maxY: 0,
    };
    return boundsOf(cornersOf(whole).map(this.place));
  }

  /**
   * Those that are not empty: all of them, or those at these bounds and next to them, since a
   * shape of the legend may stick out of its cell.
   * @param {Bounds} [near]
   * @returns {Cell[]}
   */
  filled(near = this.bounds) {
    const { grid, size, units } = this;
    const { offset = { x: 0, y: 0 }, angle = 0 } = /** @type {ShapeOptions} */ (grid.given);
    const back = this.engine.rotation(-angle * units.turn);
    const { minX, minY, maxX, maxY } = boundsOf(
      cornersOf(near).map((corner) => rotated(minus(corner, inMetres(offset, units)), back)),
    );
    const lastRow = Math.min(1 - minY / size.y, grid.rows.length - 1);
    const lastColumn = Math.min(1 + maxX / size.x, grid.columns - 1);
    const cells = [];
    for (let row = Math.max(Math.floor(-maxY / size.y) - 1, 0); row <= lastRow; row++) {
      for (
        let column = Math.max(Math.floor(minX / size.x) - 1, 0);
        column <= lastColumn;
        column++
      ) {
        if (grid.tileOf(grid.get(column, row)) !== CaromTile.empty) cells.push({ column, row });
      }
    }
    return cells;
  }

  /**
   * The shapes in a cell, each with its region.
   * @param {Cell} cell
   * @param {import('../api.js').TileValue} value
   */
  shapesIn({ column, row }, value = this.grid.get(column, row)) {
    const { grid, size } = this;
    const middle = { x: (column + 0.5) * size.x, y: -(row + 0.5) * size.y };
    const inCells = unitsOf(1, this.units.turn < 0);
    const shapes = /** @type {PlainGeometry[]} */ (grid.shapes[grid.tileOf(value)] ?? FULL_TILE);
    return shapes.map((geometry) => ({
      geometry,
      region: moved(outlineOf(geometry, inCells, this.engine, size), ({ x, y }) =>
        this.place({ x: middle.x + x, y: middle.y + y }),
      ),
    }));
  }
}

/** @type {(shape: Shape, cell: Cell | null, geometry: PlainGeometry, surface: SurfaceValues, region: Region) => Piece} */
const pieceOf = (shape, cell, geometry, surface, region) => ({
  shape,
  cell,
  geometry,
  surface,
  isSolid: !surface.sensor && !isLine(geometry),
  region,
});

/** @param {Shape} shape @param {TileGrid} grid */
function cellsOf(shape, grid) {
  const { units, engine } = settingOf(shape);
  return new Cells(grid, units, engine);
}

/**
 * @param {Shape} shape A tile map.
 * @param {Cells} cells
 * @param {Cell} cell
 * @param {import('../api.js').TileValue} [value]
 */
function piecesInCell(shape, cells, cell, value) {
  const base = surfaceOf(shape);
  return cells.shapesIn(cell, value).map(({ geometry, region }) => {
    const own = Object.entries(geometry).filter(([key]) => key in base);
    return pieceOf(shape, cell, geometry, { ...base, ...Object.fromEntries(own) }, region);
  });
}

/**
 * @param {Shape} shape
 * @param {Bounds} [near] Of a tile map, only the cells about here are wanted.
 * @param {SurfaceValues} surface
 * @returns {Piece[]}
 */
export function piecesOf(shape, near, surface = surfaceOf(shape)) {
  const grid = gridOf(shape);
  if (!grid) {
    const geometry = /** @type {PlainGeometry} */ (plainGeometryOf(shape));
    const { units, engine } = settingOf(shape);
    const region = outlineOf(geometry, units, engine);
    return [pieceOf(shape, null, geometry, surface, region)];
  }
  const cells = cellsOf(shape, grid);
  return cells.filled(near).flatMap((cell) => piecesInCell(shape, cells, cell));
}

/** Those that a cell had. @type {(shape: Shape, grid: TileGrid, tile: import('../api.js').Tile) => Piece[]} */
export const piecesOfTile = (shape, grid, tile) =>
  piecesInCell(shape, cellsOf(shape, grid), tile, tile.value);

/** @param {Shape} shape @returns {Bounds} */
export function boundsOfShape(shape) {
  const grid = gridOf(shape);
  return grid ? cellsOf(shape, grid).bounds : piecesOf(shape)[0].region.bounds;
}

/**
 * The regions that some geometry covers, in its own frame.
 * @type {(geometry: ShapeOptions, units: Units, engine: Recut) => Region[]}
 */
export function solidRegionsOf(geometry, units, engine) {
  if (geometry.type !== 'tiles')
    return isLine(geometry) ? [] : [outlineOf(geometry, units, engine)];
  const cells = new Cells(new TileGrid(geometry), units, engine);
  return cells
    .filled()
    .flatMap((cell) => cells.shapesIn(cell))
    .flatMap(({ geometry: part, region }) => (isLine(part) ? [] : region));
}

/** @type {(piece: Piece) => Fragment} */
export const whole = (piece) => ({ piece, region: piece.region });

/** @type {(fragment: Fragment) => boolean} */
export const isWhole = ({ piece, region }) => region === piece.region;
