import { checkWorld } from '../../canvas/options.js';
import { listOf, options as optionsRule, string, wrongKind } from '../../core/checks.js';
import { positiveFactor } from '../../core/quantities.js';
import { METRES } from '../../core/units.js';
import { scaled } from './affine.js';
import { layerBody, objectBody, poseOf } from './bodies.js';
import { checkCellCount, planGrids, readGrid, trimmed } from './cells.js';
import { within } from './faults.js';
import { whole } from './fields.js';
import { Files, parseFile } from './files.js';
import { listLayers } from './layers.js';
import { readObjects } from './objects.js';
import { readTilesets } from './tilesets.js';

/** @import { Body, BodyOptions, Vec2, World } from '../../api.js' */

/**
 * An object of a map, in world units.
 * @typedef {object} MapObject
 * @property {number} id
 * @property {string} name
 * @property {string} class
 * @property {string} layer Its layer's name.
 * @property {Vec2} position Its centre, or a polygon's or a polyline's own origin.
 * @property {number} angle
 * @property {number} width
 * @property {number} height
 * @property {Record<string, unknown>} properties With its template's and its tile's.
 * @property {Body | null} body Null for a point, a text, and whatever is not solid.
 */

/**
 * @typedef {object} TiledOptions
 * @property {readonly string[]} [layers] The solid layers or groups, by name. By default, all but
 *   those whose property `solid` or `collides` is false.
 * @property {number} [scale] World units for each pixel; 1.
 * @property {(path: string) => Promise<string | object> | string | object} [load] Gives the
 *   contents of a tileset or a template, by its path from the map's folder.
 * @property {string} [name] What errors call the map, such as its file's name.
 * @property {(object: MapObject) => void} [onObject] Called for each object of each layer, solid
 *   or not, once all the bodies are added.
 */

/**
 * A tile layer or an object.
 * @typedef {{ place: string, options: BodyOptions | null, object?: Omit<MapObject, 'body'> }} Part
 * @internal
 */

/** @type {(value: unknown, name: string) => Function} */
function callback(value, name) {
  if (typeof value !== 'function') throw wrongKind(name, 'a function', value);
  return value;
}

const checkOptions = optionsRule({
  layers: listOf(string),
  scale: positiveFactor,
  load: callback,
  name: string,
  onObject: callback,
});

/**
 * @param {unknown} source
 * @param {TiledOptions} options
 * @param {boolean} yDown
 * @returns {Promise<Part[]>}
 */
async function readParts(source, { layers: chosen, scale = 1, load }, yDown) {
  const map = parseFile(source, 'map');
  if (map.orientation !== 'orthogonal') {
    throw wrongKind('its orientation', '"orthogonal"', map.orientation, RangeError);
  }
  const cell = {
    width: whole(map.tilewidth, 'tilewidth', 1),
    height: whole(map.tileheight, 'tileheight', 1),
  };
  const toWorld = scaled(scale, yDown ? scale : -scale);
  const layers = listLayers(map, chosen);
  const plans = layers.map(({ place, solid, fields }) =>
    solid && fields.type === 'tilelayer' ? within(place, () => planGrids(fields, map)) : null,
  );
  checkCellCount(plans.flatMap((plan) => plan ?? []));
  const context = await readTilesets(map.tilesets ?? [], new Files(load));

  /** @type {Part[]} */
  const parts = [];
  for (const [i, layer] of layers.entries()) {
    await within(layer.place, async () => {
      if (plans[i]) {
        const grids = plans[i].map((plan) => trimmed(readGrid(plan, layer.fields), map));
        parts.push({
          place: layer.place,
          options: layerBody(layer, grids, { context, cell, toWorld }),
        });
      }
      for (const object of await readObjects(layer.fields, context)) {
        const { id, name, properties, width, height } = object;
        parts.push({
          place: `${layer.place}: ${object.place}`,
          options: within(object.place, () => objectBody(object, layer, toWorld)),
          object: {
            ...{ id, name, class: object.class, layer: layer.name, properties },
            ...{ ...poseOf(object, layer, toWorld), width: width * scale, height: height * scale },
          },
        });
      }
    });
  }
  return parts;
}

/**
 * Adds all of them or none.
 * @param {World} world
 * @param {Part[]} parts
 */
function addParts(world, parts) {
  const before = world.snapshot();
  try {
    return parts.map(
      ({ place, options }) => options && within(place, () => world.addBody(options)),
    );
  } catch (error) {
    world.restore(before);
    throw error;
  }
}

/**
 * Adds an orthogonal Tiled map, with its top left corner at the origin and the right way up. A tile
 * layer becomes one static body, and an object with an area or a polyline a body of its own. A
 * fault names its file and place, and leaves the world as it was.
 * @param {World} world
 * @param {string | object} map TMX or JSON, as text or its bytes, or parsed JSON.
 * @param {TiledOptions} [options]
 * @returns {Promise<Body[]>} In the map's order.
 */
export async function addTiledMap(world, map, options = {}) {
  checkWorld(world);
  const given = /** @type {TiledOptions} */ (checkOptions(options, '', METRES));
  const place = given.name ?? 'The map';
  const parts = await within(place, () => readParts(map, given, world.yDown));
  const bodies = within(place, () => addParts(world, parts));
  for (const [i, { object }] of parts.entries()) {
    if (object) given.onObject?.({ ...object, body: bodies[i] });
  }
  return bodies.filter((body) => body !== null);
}
