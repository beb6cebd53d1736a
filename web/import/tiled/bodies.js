// The options of the bodies that a map's layers and objects become.
import { BODY_TYPES } from '../../core/body-options.js';
import { oneOf } from '../../core/checks.js';
import { apply, compose, moved, scaled, turned } from './affine.js';
import { within } from './faults.js';
import { amount } from './fields.js';
import { outlineShapes, tileShapes } from './figures.js';
import { FLIP_DIAGONAL, flipsOf } from './gid.js';
import { gridShapes } from './grid.js';
import { solidityOf, surfaceOf } from './settings.js';

/** @import { BodyOptions, ShapeOptions, Vec2 } from '../../api.js' */
/** @import { Affine } from './affine.js' */
/** @import { Grid } from './cells.js' */
/** @import { Layer } from './layers.js' */
/** @import { TiledObject } from './objects.js' */
/** @import { Context, Tile } from './tilesets.js' */

/** @typedef {{ width: number, height: number }} Size In pixels. */

const bodyTypeRule = oneOf(BODY_TYPES);

/**
 * How Tiled draws a tile in a frame: the map from the tile's centre to the frame's.
 * @type {(tile: Tile, gid: number, frame: Size) => Affine}
 */
function fitted(tile, gid, frame) {
  const stretch = [frame.width / tile.width, frame.height / tile.height];
  const [x, y] = tile.keepsAspect ? stretch.map(() => Math.min(...stretch)) : stretch;
  return compose(moved(x * tile.offset.x, y * tile.offset.y), flipsOf(gid), scaled(x, y));
}

/**
 * A tile of another size than its cell shares the cell's bottom left corner.
 * @type {(tile: Tile, gid: number, cell: Size) => Affine}
 */
function inCell(tile, gid, cell) {
  const frame = tile.fitsGrid ? cell : tile;
  const { width, height } = frame;
  const [across, down] = gid & FLIP_DIAGONAL ? [height, width] : [width, height];
  const shift = moved((across - cell.width) / 2, (cell.height - down) / 2);
  return compose(shift, fitted(tile, gid, frame));
}

/**
 * @param {Layer} layer
 * @param {Grid[]} grids
 * @param {{ context: Context, cell: Size, toWorld: Affine }} map
 * @returns {BodyOptions}
 */
export function layerBody(layer, grids, { context, cell, toWorld }) {
  const size = apply(toWorld, { x: cell.width, y: cell.height });
  const shape = grids.flatMap(({ x, y, rows }) => {
    /** @type {Parameters<typeof gridShapes>[2]} */
    const cellOf = (gid, column, row) =>
      within(`cell ${x + column}, ${y + row}`, () => {
        const tile = context.tileOf(gid);
        if (!tile || solidityOf(tile.settings) === false) return null;
        const shapes = tileShapes(tile, compose(toWorld, inCell(tile, gid, cell)));
        return { shapes, surface: surfaceOf(tile.settings) };
      });
    return gridShapes(rows, size, cellOf, { x: x * size.x, y: y * size.y });
  });
  const { name, surface, properties, fields } = layer;
  // Only a tile layer is moved by its own x and y, which are in cells.
  const x = layer.x + amount(fields, 'x') * cell.width;
  const y = layer.y + amount(fields, 'y') * cell.height;
  return {
    type: 'static',
    name,
    position: apply(toWorld, { x, y }),
    shape,
    ...surface,
    data: { ...properties },
  };
}

/**
 * From an object's x and y to its centre, before it is turned. A polygon or a line keeps its own.
 * @type {(object: TiledObject) => Vec2}
 */
function centerOf({ regions, polyline, tile, width, height }) {
  if (regions || polyline) return { x: 0, y: 0 };
  const { x, y } = tile?.anchor ?? { x: 0, y: 0 };
  return { x: (0.5 - x) * width, y: (0.5 - y) * height };
}

/**
 * Where the origin of an object's body is.
 * @type {(object: TiledObject, layer: Layer, toWorld: Affine) => { position: Vec2, angle: number }}
 */
export function poseOf(object, layer, toWorld) {
  const frame = compose(
    toWorld,
    moved(layer.x + object.x, layer.y + object.y),
    turned(object.rotation),
  );
  const angle = (Math.sign(toWorld.d) * object.rotation * Math.PI) / 180 + 0;
  return { position: apply(frame, centerOf(object)), angle };
}

/** @type {(object: TiledObject, toWorld: Affine) => ShapeOptions[]} */
function objectShapes(object, toWorld) {
  const { tile, gid } = object;
  if (!tile) {
    const { x, y } = centerOf(object);
    return outlineShapes(object, compose(toWorld, moved(-x, -y)));
  }
  return tileShapes(tile, compose(toWorld, fitted(tile, gid, object)));
}

/**
 * @param {TiledObject} object
 * @param {Layer} layer
 * @param {Affine} toWorld
 * @returns {BodyOptions | null}
 */
export function objectBody(object, layer, toWorld) {
  const { name, properties, settings } = object;
  if (!layer.solid || solidityOf(settings) === false) return null;
  const shape = objectShapes(object, toWorld);
  if (!shape.length) return null;
  return {
    type: bodyTypeRule(settings.bodyType ?? layer.settings.bodyType ?? 'static', 'bodyType'),
    name: name || undefined,
    ...poseOf(object, layer, toWorld),
    shape,
    ...layer.surface,
    ...surfaceOf(settings),
    data: properties,
  };
}
