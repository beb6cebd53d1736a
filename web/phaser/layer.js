// The shapes of a tilemap layer's colliding tiles.
import { wrongKind } from '../core/checks.js';
import { compose, moved, scaled } from '../import/tiled/affine.js';
import { collisionShapes } from '../import/tiled/figures.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, flipsOf, MAX_GID } from '../import/tiled/gid.js';
import { gridShapes } from '../import/tiled/grid.js';
import { readProperties, surfaceOf } from '../import/tiled/properties.js';

/** @import Phaser from 'phaser' */
/** @import { ShapeOptions } from '../api.js' */
/** @import { Figure } from '../import/tiled/figures.js' */
/** @import { Cell } from '../import/tiled/grid.js' */

/** Phaser.Tilemaps.Orientation.ORTHOGONAL */
const ORTHOGONAL = 0;
const EMPTY = -1;

/** The side from which a tile is solid, if it collides on that one alone. */
const SIDES = /** @type {const} */ ([
  ['collideUp', { x: 0, y: -1 }],
  ['collideDown', { x: 0, y: 1 }],
  ['collideLeft', { x: -1, y: 0 }],
  ['collideRight', { x: 1, y: 0 }],
]);

/** @param {Phaser.Tilemaps.Tile} tile */
function loneSideOf(tile) {
  const sides = SIDES.filter(([name]) => tile[name]);
  return sides.length === 1 ? sides[0] : undefined;
}

/**
 * Phaser flips a tile and then turns it. This gives the same as Tiled's flags.
 * @param {Phaser.Tilemaps.Tile} tile
 */
function flagsOf({ rotation, flipX, flipY }) {
  const quarters = Math.round(rotation / (Math.PI / 2)) & 3;
  const diagonal = quarters % 2 === 1;
  const [x, y] = diagonal ? [flipY, flipX] : [flipX, flipY];
  return (
    (x !== (quarters === 1 || quarters === 2) ? FLIP_X : 0) +
    (y !== quarters >= 2 ? FLIP_Y : 0) +
    (diagonal ? FLIP_DIAGONAL : 0)
  );
}

/**
 * A plain tile's value is its index. Its flips, and above them its lone side, set others apart.
 * @param {Phaser.Tilemaps.Tile | null} tile
 */
function cellValue(tile) {
  if (!tile?.collides || tile.index < 0) return EMPTY;
  const side = loneSideOf(tile);
  return tile.index + flagsOf(tile) + (side ? (1 + SIDES.indexOf(side)) * (MAX_GID + 1) : 0);
}

/** @type {(object: Phaser.Types.Tilemaps.TiledObject) => Figure} */
function figureOf(object) {
  const { x = 0, y = 0, width = 0, height = 0, rotation = 0, polygon } = object;
  const regions = polygon && [{ points: polygon, holes: [] }];
  return {
    ...object,
    x,
    y,
    width,
    height,
    rotation,
    regions,
    properties: readProperties(object.properties),
  };
}

/** @type {(tile: Phaser.Tilemaps.Tile, scaleX: number, scaleY: number) => Cell} */
function cellOf(tile, scaleX, scaleY) {
  const { tileset, baseWidth, baseHeight } = tile;
  const [width, height] = [tileset?.tileWidth ?? baseWidth, tileset?.tileHeight ?? baseHeight];
  const group = /** @type {Partial<Phaser.Tilemaps.ObjectLayer> | null} */ (
    tile.getCollisionGroup()
  );
  // Where Phaser draws the tile's centre, from the cell's.
  const shift = moved(
    tile.pixelX + width / 2 - (tile.x + 0.5) * baseWidth - (tileset?.tileOffset.x ?? 0),
    tile.pixelY + height / 2 - (tile.y + 0.5) * baseHeight - (tileset?.tileOffset.y ?? 0),
  );
  const shapes = collisionShapes(
    { width, height, figures: (group?.objects ?? []).map(figureOf) },
    compose(scaled(scaleX, scaleY), shift, flipsOf(flagsOf(tile))),
  );
  const side = loneSideOf(tile);
  return {
    shapes,
    surface: { ...(side && { oneWay: side[1] }), ...surfaceOf(tile.properties ?? {}) },
  };
}

/**
 * @param {Phaser.Tilemaps.TilemapLayer} layer
 * @returns {ShapeOptions[]} From the layer's top left corner.
 */
export function layerShapes(layer) {
  if (!Array.isArray(layer?.layer?.data)) throw wrongKind('layer', 'a TilemapLayer', layer);
  const { data, orientation, baseTileWidth, baseTileHeight, name } = layer.layer;
  if (orientation !== ORTHOGONAL) throw new RangeError(`The layer "${name}" is not orthogonal`);
  const { scaleX, scaleY } = layer.getWorldTransformMatrix().decomposeMatrix();
  const rows = data.map((tiles) => tiles.map(cellValue));
  if (rows.every((row) => row.every((value) => value === EMPTY))) {
    throw new RangeError(
      `No tile of the layer "${name}" collides. Call its setCollisionByExclusion([-1]), or the like, first`,
    );
  }
  return gridShapes(
    rows,
    { x: baseTileWidth * scaleX, y: baseTileHeight * scaleY },
    (value, column, row) => (value === EMPTY ? null : cellOf(data[row][column], scaleX, scaleY)),
  );
}
