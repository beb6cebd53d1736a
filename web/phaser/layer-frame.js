// Where a tilemap layer and its tiles are drawn. Phaser's renderers disagree:
//
//                      layer's rotation   containers   tileset's offset   a turned tile
//   canvas             counts             count        ignored            is turned, then scaled
//   WebGL              ignored            from 4 on    counts, unscaled   is scaled, then turned
//   TilemapGPULayer    ignored            count        ignored            is turned, then scaled
import { apply, compose, IDENTITY, moved, scaled, turned } from '../import/tiled/affine.js';
import { angleOutside, MAX_SHEAR, matrixOf, rotated } from './placing.js';

/** @import Phaser from 'phaser' */
/** @import { Vec2 } from '../api.js' */
/** @import { Affine } from '../import/tiled/affine.js' */

/** Phaser.CANVAS */
const CANVAS = 1;

/**
 * A TilemapGPULayer has one tileset, and its tiles do not know it.
 * @param {Phaser.Tilemaps.Tile} tile
 * @returns {Phaser.Tilemaps.Tileset | undefined}
 */
export function tilesetOf({ tileset, tilemapLayer }) {
  const only = Object(tilemapLayer).tileset;
  return tileset ?? (Array.isArray(only) ? undefined : only);
}

/**
 * The frame of a layer's body. A tile map's columns and rows run right and down, so a mirrored
 * layer's are in the reverse order there.
 */
export class LayerFrame {
  /** @type {Affine} From the layer's pixels, once scaled, to the body's frame. */
  #outer;
  #scale;
  #isGpu;
  #scalesFirst;
  #layer;

  /** @param {Phaser.Tilemaps.TilemapLayer} layer */
  constructor(layer) {
    const { baseTileWidth, baseTileHeight, width, height } = layer.layer;
    const { renderer } = layer.scene.sys;
    const isCanvas = renderer?.type === CANVAS;
    const isWebGL3 = 'pipelines' in Object(renderer);
    const parent = isWebGL3 ? null : layer.parentContainer;
    const rotation = isCanvas ? layer.rotation : 0;
    this.#layer = layer.layer;
    this.#isGpu = layer.type === 'TilemapGPULayer';
    this.#scalesFirst = !isCanvas && !this.#isGpu;
    this.#scale = scaled(layer.scaleX, layer.scaleY);
    this.position = apply(matrixOf(parent), layer);
    this.angle = angleOutside(rotation, parent);

    const { a, c, d } = parent
      ? compose(rotated(-this.angle), matrixOf(parent), rotated(rotation))
      : IDENTITY;
    if (Math.abs(c) > MAX_SHEAR * Math.abs(d)) {
      throw new RangeError('it is turned inside a stretched container, which shears its cells');
    }
    this.#outer = scaled(a, d);
    const step = apply(compose(this.#outer, this.#scale), { x: baseTileWidth, y: baseTileHeight });
    this.size = { x: Math.abs(step.x), y: Math.abs(step.y) };
    this.corner = { x: Math.min(step.x * width, 0), y: Math.min(step.y * height, 0) };
    /** @type {(x: number) => number} From a tile's column to the tile map's, and back. */
    this.columnOf = (x) => (step.x < 0 ? width - 1 - x : x);
    /** @type {(y: number) => number} */
    this.rowOf = (y) => (step.y < 0 ? height - 1 - y : y);
  }

  /**
   * A side of the layer, such as its top, as a direction in the body's frame.
   * @param {Vec2} side
   */
  directionOf(side) {
    const { x, y } = apply(compose(this.#outer, this.#scale), side);
    return { x: Math.sign(x) + 0, y: Math.sign(y) + 0 };
  }

  /**
   * The size of a tile's picture, and the map from the picture's centre to the cell's.
   * @param {Phaser.Tilemaps.Tile} tile
   */
  pictureOf(tile) {
    const { x, y, pixelX, pixelY, rotation, flipX, flipY } = tile;
    const tileset = tilesetOf(tile);
    const { baseTileWidth, baseTileHeight } = this.#layer;
    const width = tileset?.tileWidth ?? baseTileWidth;
    const height = tileset?.tileHeight ?? baseTileHeight;
    const turn = turned((rotation * 180) / Math.PI);
    const flip = scaled(flipX ? -1 : 1, flipY ? -1 : 1);
    // A picture of another size than its cell shares the cell's top left corner.
    const shift = moved(
      pixelX + width / 2 - (x + 0.5) * baseTileWidth,
      pixelY + height / 2 - (y + 0.5) * baseTileHeight,
    );
    const scale = this.#scale;
    if (this.#isGpu) {
      const fit = scaled(baseTileWidth / width, baseTileHeight / height);
      return { width, height, map: compose(this.#outer, scale, turn, flip, fit) };
    }
    if (!this.#scalesFirst) {
      return { width, height, map: compose(this.#outer, scale, shift, turn, flip) };
    }
    const offset = tileset?.tileOffset ?? { x: 0, y: 0 };
    const center = moved(scale.a * shift.e - offset.x, scale.d * shift.f - offset.y);
    return { width, height, map: compose(this.#outer, center, turn, scale, flip) };
  }
}
