// Sorts a layer's tiles into kinds. Tiles of one kind have the same shapes and surface, and the same
// value in the tile map.
import { SURFACE_RULES } from '../core/surface.js';
import { within } from '../import/tiled/faults.js';
import { tileShapes } from '../import/tiled/figures.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, MAX_GID } from '../import/tiled/gid.js';
import { splitCell } from '../import/tiled/grid.js';
import { readSettings, surfaceOf } from '../import/tiled/settings.js';
import { evenOddRegions } from './even-odd.js';
import { tilesetOf } from './layer-frame.js';

/** @import Phaser from 'phaser' */
/** @import { ShapeOptions, Surface } from '../api.js' */
/** @import { Figure } from '../import/tiled/figures.js' */
/** @import { LayerFrame } from './layer-frame.js' */

/** @typedef {Phaser.Tilemaps.Tile} Tile */
/** @typedef {{ value: number, entry: ShapeOptions[] | undefined, loose: ShapeOptions[] }} Kind */

/** @type {Kind} */
export const EMPTY = { value: -1, entry: undefined, loose: [] };

/** The side from which a tile is solid, if it collides on that one alone. */
const SIDES = /** @type {const} */ ([
  ['collideUp', { x: 0, y: -1 }],
  ['collideDown', { x: 0, y: 1 }],
  ['collideLeft', { x: -1, y: 0 }],
  ['collideRight', { x: 1, y: 0 }],
]);

// A plain tile's value is its index. Above the index come Tiled's flags for its flips, then its lone
// side, and then a count that sets apart tiles which differ only in other ways.
const SIDE_UNIT = MAX_GID + 1;
const VARIANT_UNIT = 8 * SIDE_UNIT;
const QUARTER_TURN = Math.PI / 2;

/** @param {Tile} tile */
function loneSideOf(tile) {
  const count = +tile.collideUp + +tile.collideDown + +tile.collideLeft + +tile.collideRight;
  return count === 1 ? SIDES.find(([name]) => tile[name]) : undefined;
}

/**
 * Phaser flips a tile and then turns it. This gives the same as Tiled's flags.
 * @param {Tile} tile
 */
function flagsOf({ rotation, flipX, flipY }) {
  if (!rotation && !flipX && !flipY) return 0;
  const quarters = Math.round(rotation / QUARTER_TURN) & 3;
  const diagonal = quarters % 2 === 1;
  const [x, y] = diagonal ? [flipY, flipX] : [flipX, flipY];
  return (
    (x !== (quarters === 1 || quarters === 2) ? FLIP_X : 0) +
    (y !== quarters >= 2 ? FLIP_Y : 0) +
    (diagonal ? FLIP_DIAGONAL : 0)
  );
}

/** @typedef {{ objects?: Phaser.Types.Tilemaps.TiledObject[], offsetx?: number, offsety?: number, properties?: unknown }} Group */

/** @type {(tile: Tile) => Group} What Tiled's collision editor saved for it. */
const groupOf = (tile) => tilesetOf(tile)?.getTileCollisionGroup(tile.index) ?? {};

/** @type {(group: Group, size: number) => Figure[]} */
const figuresOf = ({ objects = [], offsetx = 0, offsety = 0 }, size) =>
  objects.map((object) => {
    const { x = 0, y = 0, width = 0, height = 0, rotation = 0, polygon, properties } = object;
    return {
      ...{ ...object, x: x + offsetx, y: y + offsety, width, height, rotation },
      regions: polygon && evenOddRegions(polygon, size),
      settings: readSettings(properties),
    };
  });

/** @type {(properties: unknown) => Record<string, unknown>} */
const surfaceIn = (properties) => surfaceOf(readSettings(properties ?? {}));

/** @param {object} properties This runs for every tile, and most have none. */
function namesSurfaceValue(properties) {
  for (const name in properties) if (name in SURFACE_RULES) return true;
  return false;
}

export class TileKinds {
  #frame;
  /** @type {Map<number, Map<string, Kind>>} By the value that they would have with no count. */
  #kinds = new Map();
  /** @type {Map<number, Record<string, unknown>>} What the tileset says of each index. */
  #standards = new Map();
  /** @type {WeakMap<object, number>} The index that a tile had when its properties were first seen. */
  #firstIndex = new WeakMap();

  /** @param {LayerFrame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /**
   * @param {Tile | null | undefined} tile
   * @returns {Kind}
   */
  of(tile) {
    if (!tile || tile.index < 0) return EMPTY;
    // Even a tile that does not collide must be seen, for it may be replaced by one that does.
    const own = this.#ownSurfaceOf(tile);
    return tile.collides ? this.ifColliding(tile, own) : EMPTY;
  }

  /**
   * @param {Tile} tile
   * @returns {Kind}
   */
  ifColliding(tile, own = this.#ownSurfaceOf(tile)) {
    const side = loneSideOf(tile);
    const plain = tile.index + flagsOf(tile) + (side ? (1 + SIDES.indexOf(side)) * SIDE_UNIT : 0);
    const tilt = tile.rotation % QUARTER_TURN && tile.rotation;
    const key = own || tilt ? JSON.stringify([own, tilt]) : '';
    return this.#kinds.get(plain)?.get(key) ?? this.#add(tile, own, plain, key);
  }

  /** @type {(tile: Tile, own: Surface | null, plain: number, key: string) => Kind} */
  #add(tile, own, plain, key) {
    const variants = this.#kinds.get(plain) ?? new Map();
    const value = plain + variants.size * VARIANT_UNIT;
    const { width, height, map } = this.#frame.pictureOf(tile);
    const size = Math.max(width, height, tile.baseWidth, tile.baseHeight);
    const figures = within(`tile ${tile.x}, ${tile.y}`, () => figuresOf(groupOf(tile), size));
    const shapes = tileShapes({ width, height, figures }, map);
    const side = loneSideOf(tile);
    const oneWay = side && this.#frame.directionOf(side[1]);
    const surface = { ...(oneWay && { oneWay }), ...this.#standardOf(tile), ...own };
    const kind = { value, ...splitCell(value, { shapes, surface }, this.#frame.size) };
    this.#kinds.set(plain, variants.set(key, kind));
    return kind;
  }

  /** @param {Tile} tile */
  #standardOf(tile) {
    const standard = this.#standards.get(tile.index) ?? {
      ...surfaceIn(groupOf(tile).properties),
      ...surfaceIn(tilesetOf(tile)?.getTileProperties(tile.index)),
    };
    this.#standards.set(tile.index, standard);
    return standard;
  }

  /**
   * The surface values that the game gave this very tile, or null. Phaser copies the tileset's
   * properties into each tile as it loads a map, and leaves them there when the index changes.
   * @param {Tile} tile
   * @returns {Surface | null}
   */
  #ownSurfaceOf(tile) {
    const { properties, index } = tile;
    if (!namesSurfaceValue(properties)) return null;
    if (!this.#firstIndex.has(properties)) this.#firstIndex.set(properties, index);
    const standard = this.#standardOf(tile);
    const copied = this.#standards.get(this.#firstIndex.get(properties) ?? index);
    const own = Object.entries(surfaceIn(properties)).filter(
      ([name, value]) => ![copied, standard].some((given) => isSame(given?.[name], value)),
    );
    return own.length ? Object.fromEntries(own) : null;
  }
}

/** @type {(a: unknown, b: unknown) => boolean} A side for `oneWay` is an object. */
const isSame = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);
