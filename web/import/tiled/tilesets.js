// Reads tilesets, and finds the tile that a global ID stands for.
import { object, oneOf, show, string } from '../../core/checks.js';
import { within } from './faults.js';
import { amount, records, whole } from './fields.js';
import { numberOf } from './gid.js';
import { readObjects } from './objects.js';
import { readProperties } from './properties.js';
import { readSettings } from './settings.js';

/** @import { Vec2 } from '../../api.js' */
/** @import { Figure } from './figures.js' */
/** @import { Files } from './files.js' */
/** @import { Properties } from './properties.js' */
/** @import { Settings } from './settings.js' */
/** @import { Fields } from './tmx.js' */

/**
 * @typedef {object} Tile
 * @property {number} width In pixels.
 * @property {number} height
 * @property {string} class
 * @property {Properties} properties
 * @property {Settings} settings
 * @property {Figure[]} figures Its collision shapes.
 * @property {Vec2} offset How far it is drawn from its place.
 * @property {Vec2} anchor Where a tile object's x and y are, from 0 to 1 across and down it.
 * @property {boolean} fitsGrid On a tile layer, it is drawn at the size of a cell.
 * @property {boolean} keepsAspect It is fitted to another size without stretching.
 */

/**
 * What the numbers and paths in one file stand for.
 * @typedef {object} Context
 * @property {(gid: number) => Tile | null} tileOf Null for an empty cell.
 * @property {(path: string) => Promise<{ fields: Fields, context: Context }>} templateAt
 */

const alignmentRule = oneOf(
  'unspecified topleft top topright left center right bottomleft bottom bottomright'.split(' '),
);

/** @param {unknown} alignment */
function anchorOf(alignment = 'unspecified') {
  const name = alignmentRule(alignment, 'objectalignment').replace('unspecified', 'bottomleft');
  /** @type {(low: string, high: string) => number} */
  const between = (low, high) => (1 - Number(name.includes(low)) + Number(name.includes(high))) / 2;
  return { x: between('left', 'right'), y: between('top', 'bottom') };
}

/**
 * Before Tiled 1.2, JSON had the tiles and their properties in two objects, by ID.
 * @param {Fields} tileset
 */
function listTiles({ tiles = {}, tileproperties = {} }) {
  if (Array.isArray(tiles)) return records(tiles, 'tiles');
  const [byId, properties] = [object(tiles, 'tiles'), object(tileproperties, 'tileproperties')];
  return Object.keys({ ...byId, ...properties }).map((id) => ({
    ...object(byId[id] ?? {}, `tiles.${id}`),
    id: Number(id),
    properties: properties[id],
  }));
}

/**
 * @param {Fields} fields
 * @param {Tile} plain
 * @param {Files} files
 * @returns {Promise<Tile>}
 */
async function readTile(fields, plain, files) {
  const group = object(fields.objectgroup ?? {}, 'objectgroup');
  const figures = await readObjects(group, await readTilesets([], files));
  return {
    ...plain,
    width: amount(fields, 'width', 0) || amount(fields, 'imagewidth', 0) || plain.width,
    height: amount(fields, 'height', 0) || amount(fields, 'imageheight', 0) || plain.height,
    class: string(fields.type || fields.class || '', 'type'),
    // Before Tiled 1.1 the collision editor had properties of its own. Tiled now gives them to the tile.
    properties: { ...readProperties(group.properties), ...readProperties(fields.properties) },
    settings: { ...readSettings(group.properties), ...readSettings(fields.properties) },
    figures: figures.map((figure) => ({
      ...figure,
      x: figure.x + amount(group, 'offsetx'),
      y: figure.y + amount(group, 'offsety'),
    })),
  };
}

/**
 * @param {Fields} fields
 * @param {Files} files
 * @returns {Promise<(id: number) => Tile | undefined>}
 */
async function readTileset(fields, files) {
  const offset = object(fields.tileoffset ?? {}, 'tileoffset');
  // A collection of images has the size of its largest, which is 0 once they are all removed.
  const least = fields.image === undefined ? 0 : 1;
  /** @type {Tile} */
  const plain = {
    width: whole(fields.tilewidth, 'tilewidth', least) || 1,
    height: whole(fields.tileheight, 'tileheight', least) || 1,
    class: '',
    properties: {},
    settings: {},
    figures: [],
    offset: { x: amount(offset, 'x'), y: amount(offset, 'y') },
    anchor: anchorOf(fields.objectalignment),
    fitsGrid: fields.tilerendersize === 'grid',
    keepsAspect: fields.fillmode === 'preserve-aspect-fit',
  };
  const tiles = new Map();
  const listed = /** @type {Fields[]} */ (listTiles(fields));
  for (const tile of listed) {
    const id = whole(tile.id, "a tile's id", 0);
    tiles.set(id, await within(`tile ${id}`, () => readTile(tile, plain, files)));
  }
  if (!fields.tilewidth || listed.some(({ image }) => image !== undefined)) {
    // Where a map still uses an image that has left its collection, Tiled marks the cell.
    const removed = { ...plain, offset: { x: 0, y: 0 }, fitsGrid: true, keepsAspect: false };
    return (id) => tiles.get(id) ?? removed;
  }
  // Tiled writes a count of 0 when it cannot find the image.
  const count = amount(fields, 'tilecount', 0) || Infinity;
  return (id) => tiles.get(id) ?? (id < count ? plain : undefined);
}

/**
 * @param {unknown} list The tilesets that one file names.
 * @param {Files} files
 * @returns {Promise<Context>} For reading the rest of that file.
 */
export async function readTilesets(list, files) {
  /** @type {{ first: number, tileAt: (id: number) => Tile | undefined }[]} */
  const sets = [];
  for (const entry of records(list, 'tilesets')) {
    const first = whole(entry.firstgid, "a tileset's firstgid", 1);
    const tileAt = await (entry.source === undefined
      ? within(`tileset ${show(entry.name ?? '')}`, () => readTileset(entry, files))
      : files.read('tileset', string(entry.source, 'source'), (file) => readTileset(file, files)));
    sets.push({ first, tileAt });
  }
  // An empty tileset has the same first ID as the next, so the later of two wins.
  sets.reverse().sort((a, b) => b.first - a.first);
  return {
    tileOf(gid) {
      const number = numberOf(gid);
      if (!number) return null;
      const set = sets.find(({ first }) => first <= number);
      const tile = set?.tileAt(number - set.first);
      if (!tile) throw new RangeError(`tile ${number} is in none of the tilesets`);
      return tile;
    },
    templateAt: (path) =>
      files.read('template', path, async (file) => ({
        fields: object(file.object, 'its object'),
        context: await readTilesets(file.tileset ? [file.tileset] : [], files),
      })),
  };
}
