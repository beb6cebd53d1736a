// Phaser has no event for a changed tile. So the methods that change tiles are wrapped, on the one
// layer and its map, to say where they may have done so. That costs nothing while nothing changes.

/** @import Phaser from 'phaser' */

/** @typedef {(x?: number, y?: number, width?: number, height?: number) => void} Listener */

/** @typedef {(args: unknown[], result: unknown) => unknown[]} AreaOf Gives a listener's arguments. */

/** @type {AreaOf} For the methods that return the tile, or null if there is none. */
function returnedTile(_, result) {
  const tile = /** @type {Phaser.Tilemaps.Tile | null} */ (result);
  return tile ? [tile.x, tile.y, 1, 1] : [0, 0, 0, 0];
}

/** @type {(first: number) => AreaOf} */
const areaFrom = (first) => (args) => args.slice(first, first + 4);

/** @type {AreaOf} */
const everywhere = () => [];

/** @type {Record<string, AreaOf>} */
const EDITS = {
  putTileAt: returnedTile,
  putTileAtWorldXY: returnedTile,
  removeTileAt: returnedTile,
  removeTileAtWorldXY: returnedTile,
  // A tile's own setCollision() and resetCollision() call this.
  calculateFacesAt: ([x, y]) => [x, y, 1, 1],
  putTilesAt([tiles, x, y]) {
    const given = /** @type {unknown[][]} */ (tiles);
    const rows = Array.isArray(given?.[0]) ? given : [given ?? []];
    return [x, y, rows[0].length, rows.length];
  },
  copy: ([, , width, height, x, y]) => [x, y, width, height],
  randomize: areaFrom(0),
  shuffle: areaFrom(0),
  fill: areaFrom(1),
  weightedRandomize: areaFrom(1),
  replaceByIndex: areaFrom(2),
  swapByIndex: areaFrom(2),
  removeTile: everywhere,
  createFromTiles: everywhere,
  setCollision: everywhere,
  setCollisionBetween: everywhere,
  setCollisionByExclusion: everywhere,
  setCollisionByProperty: everywhere,
  setCollisionFromCollisionGroup: everywhere,
};

/** @type {WeakMap<object, Set<Listener>>} */
const listenersOf = new WeakMap();

/** @param {object} target */
function wrap(target) {
  /** @type {Set<Listener>} */
  const listeners = new Set();
  const methods = /** @type {Record<string, (...args: unknown[]) => unknown>} */ (target);
  for (const [name, areaOf] of Object.entries(EDITS)) {
    const method = methods[name];
    if (!method) continue;
    methods[name] = (...args) => {
      const result = method.apply(target, args);
      const area = /** @type {number[]} */ (
        areaOf(args, result).map((value) => value ?? undefined)
      );
      for (const listener of listeners) listener(...area);
      return result;
    };
  }
  listenersOf.set(target, listeners);
  return listeners;
}

/**
 * @param {Phaser.Tilemaps.TilemapLayer} layer
 * @param {Listener} listener Also called for changes to the map's other layers.
 * @returns {() => void} Ends the watch.
 */
export function watchEdits(layer, listener) {
  const sets = [layer, layer.tilemap].map((target) => listenersOf.get(target) ?? wrap(target));
  for (const listeners of sets) listeners.add(listener);
  return () => {
    for (const listeners of sets) listeners.delete(listener);
  };
}
