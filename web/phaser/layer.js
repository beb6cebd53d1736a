// The body of a tilemap layer's colliding tiles, kept in step with the layer.
import { within } from '../import/tiled/faults.js';
import { movedToCell, tileMapShape } from '../import/tiled/grid.js';
import { watchEdits } from './layer-edits.js';
import { LayerFrame } from './layer-frame.js';
import { EMPTY, TileKinds } from './tile-kinds.js';

/** @import Phaser from 'phaser' */
/** @import { Shape, ShapeOptions, Surface, World } from '../api.js' */
/** @import { Kind } from './tile-kinds.js' */

/** Phaser.Tilemaps.Orientation.ORTHOGONAL */
const ORTHOGONAL = 0;

export class LayerBody {
  body;
  /** Stops following the layer. */
  stop;

  #data;
  #frame;
  #kinds;
  #map;
  /** @type {Record<number, ShapeOptions[]>} */
  #legend = {};
  /** @type {Kind[][]} What each tile was when last seen, by the layer's rows and columns. */
  #seen;
  /** @type {Map<number, Shape[]>} The shapes that the legend cannot hold, by their tile's place. */
  #loose = new Map();
  /** @type {WeakSet<Shape>} Removed ones too, as restoring a snapshot may bring them back. */
  #everLoose = new WeakSet();

  /**
   * @param {World} world
   * @param {Phaser.Tilemaps.TilemapLayer} layer
   * @param {Surface} surface
   */
  constructor(world, layer, surface) {
    this.#data = layer.layer;
    const { data, orientation, name, collideIndexes, width, height } = layer.layer;
    if (orientation !== ORTHOGONAL) throw new RangeError(`The layer "${name}" is not orthogonal`);
    if (!collideIndexes.length && !data.some((tiles) => tiles.some((tile) => tile?.collides))) {
      throw new RangeError(
        `No tile of the layer "${name}" collides. Call its setCollisionByExclusion([-1]), or the like, first`,
      );
    }
    const frame = within(this.#place, () => new LayerFrame(layer));
    this.#frame = frame;
    this.#kinds = new TileKinds(frame);
    this.#seen = within(this.#place, () =>
      Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => this.#kinds.of(data[y]?.[x])),
      ),
    );

    const rows = this.#seen.map(() => Array(width).fill(EMPTY.value));
    /** @type {{ x: number, y: number, shape: ShapeOptions }[]} */
    const loose = [];
    for (const [y, kinds] of this.#seen.entries()) {
      kinds.forEach((kind, x) => {
        rows[frame.rowOf(y)][frame.columnOf(x)] = kind.value;
        if (kind.entry) this.#legend[kind.value] = kind.entry;
        for (const shape of kind.loose) loose.push({ x, y, shape: this.#moved(shape, x, y) });
      });
    }
    const { position, angle, size, corner } = frame;
    this.body = world.addBody({
      name,
      ...surface,
      type: 'static',
      position,
      angle,
      shape: [tileMapShape(rows, size, this.#legend, corner), ...loose.map(({ shape }) => shape)],
    });
    const [map, ...others] = this.body.shapes;
    this.#map = map;
    for (const [i, { x, y }] of loose.entries()) this.#keep(others[i], x, y);
    this.stop = watchEdits(layer, (...area) => this.#follow(...area));
  }

  /** Makes the body match the whole layer, whatever has been done to either. */
  update() {
    if (this.body.removed) return;
    const { geometry } = this.#map;
    if (geometry.type === 'tiles') this.#legend = { .../** @type {{}} */ (geometry.legend) };
    for (const shape of [...this.body.shapes]) if (this.#everLoose.has(shape)) shape.remove();
    this.#loose.clear();
    this.#seen = this.#seen.map(() => []);
    this.#follow();
  }

  get #place() {
    return `The layer "${this.#data.name}"`;
  }

  /** Changes the cells of the tiles in an area that are not as they were last seen. */
  #follow(left = 0, top = 0, width = Infinity, height = Infinity) {
    if (this.body.removed || this.#map.removed) return;
    const { data } = this.#data;
    const right = Math.min(left + width, this.#data.width);
    const bottom = Math.min(top + height, this.#data.height);
    within(this.#place, () => {
      /** @type {{ x: number, y: number, kind: Kind }[]} */
      const changes = [];
      /** @type {Kind[]} */
      const needed = [];
      for (let y = Math.max(Math.floor(top), 0); y < bottom; y++) {
        for (let x = Math.max(Math.floor(left), 0); x < right; x++) {
          const tile = data[y]?.[x];
          const kind = this.#kinds.of(tile);
          if (kind !== this.#seen[y][x]) changes.push({ x, y, kind });
          // A tile that is put without colliding can still be made solid by the shape's setTile().
          if (width === 1 && tile?.index >= 0) needed.push(this.#kinds.ifColliding(tile));
        }
      }
      this.#extendLegend([...needed, ...changes.map(({ kind }) => kind)]);
      for (const { x, y, kind } of changes) this.#put(kind, x, y);
    });
  }

  /** @param {Kind[]} kinds A legend is fixed, so new entries make the whole tile map anew. */
  #extendLegend(kinds) {
    const added = new Set(kinds.filter(({ value, entry }) => entry && !this.#legend[value]));
    if (!added.size) return;
    const legend = { ...this.#legend };
    for (const { value, entry = [] } of added) legend[value] = entry;
    this.#map.geometry = /** @type {ShapeOptions} */ ({ ...this.#map.geometry, legend });
    this.#legend = legend;
  }

  /** @type {(kind: Kind, x: number, y: number) => void} */
  #put(kind, x, y) {
    this.#map.setTile(this.#frame.columnOf(x), this.#frame.rowOf(y), kind.value);
    this.#seen[y][x] = kind;
    const at = y * this.#data.width + x;
    for (const shape of this.#loose.get(at) ?? []) shape.remove();
    this.#loose.delete(at);
    for (const shape of kind.loose) this.#keep(this.body.addShape(this.#moved(shape, x, y)), x, y);
  }

  /** @type {(shape: ShapeOptions, x: number, y: number) => ShapeOptions} */
  #moved(shape, x, y) {
    const { columnOf, rowOf, size, corner } = this.#frame;
    return movedToCell(shape, columnOf(x), rowOf(y), size, corner);
  }

  /** @type {(shape: Shape, x: number, y: number) => void} */
  #keep(shape, x, y) {
    const at = y * this.#data.width + x;
    this.#loose.set(at, [...(this.#loose.get(at) ?? []), shape]);
    this.#everLoose.add(shape);
  }
}
