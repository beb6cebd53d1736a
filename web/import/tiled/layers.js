// Flattens a map's groups, and decides which layers are solid.
import { show, string, suggestion } from '../../core/checks.js';
import { within } from './faults.js';
import { amount, records } from './fields.js';
import { readProperties } from './properties.js';
import { readSettings, solidityOf, surfaceOf } from './settings.js';

/** @import { Surface } from '../../api.js' */
/** @import { Properties } from './properties.js' */
/** @import { Settings } from './settings.js' */
/** @import { Fields } from './tmx.js' */

/**
 * What a layer has from the groups around it as well as of its own.
 * @typedef {{ path: string, x: number, y: number, solid: boolean, surface: Surface }} Inherited
 */

/**
 * @typedef {Inherited & { name: string, place: string, properties: Properties, settings: Settings,
 *   fields: Fields }} Layer
 */

/**
 * @param {Fields} map
 * @param {readonly string[] | undefined} chosen The names or paths of the solid layers or groups.
 * @returns {Layer[]} Groups too, each before its layers.
 */
export function listLayers(map, chosen) {
  /** @type {(group: Fields, outer: Inherited) => Layer[]} */
  const layersIn = (group, outer) =>
    records(group.layers, 'layers').flatMap((fields) => {
      const name = string(fields.name ?? '', "a layer's name");
      const path = outer.path ? `${outer.path}/${name}` : name;
      const place = `layer ${show(path)}`;
      const layer = within(place, () => {
        const properties = readProperties(fields.properties);
        const settings = readSettings(fields.properties);
        const solid = chosen
          ? outer.solid || chosen.includes(name) || chosen.includes(path)
          : (solidityOf(settings) ?? outer.solid);
        const x = outer.x + amount(fields, 'offsetx');
        const y = outer.y + amount(fields, 'offsety');
        const surface = { ...outer.surface, ...surfaceOf(settings) };
        return { name, path, place, x, y, solid, surface, properties, settings, fields };
      });
      return fields.type === 'group' ? [layer, ...layersIn(fields, layer)] : layer;
    });

  const layers = layersIn(map, { path: '', x: 0, y: 0, solid: !chosen, surface: {} });
  const names = new Set(layers.flatMap(({ name, path }) => [name, path]));
  for (const name of chosen ?? []) {
    if (names.has(name)) continue;
    const hint = suggestion(name, names) || `. It has ${[...names].map(show).join(', ')}`;
    throw new RangeError(`it has no layer ${show(name)}${hint}`);
  }
  return layers;
}
