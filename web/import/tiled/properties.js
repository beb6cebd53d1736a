// Tiled's custom properties, and those of them that mean something to the engine.
import { boolean, object, string } from '../../core/checks.js';
import { SURFACE_RULES } from '../../core/surface.js';

/** @import { Surface } from '../../api.js' */

/** @typedef {Record<string, unknown>} Properties */

/** @type {(property: Properties) => unknown} */
const plainValue = ({ type, value }) =>
  type === 'list' && Array.isArray(value) ? value.map(plainValue) : value;

/**
 * @param {unknown} given A list of `{ name, value }`, or before Tiled 1.2 an object.
 * @returns {Properties}
 */
export function readProperties(given = []) {
  if (!Array.isArray(given)) return object(given, 'properties');
  return Object.fromEntries(
    given.map((item) => [
      string(object(item, 'a property').name, "a property's name"),
      plainValue(item),
    ]),
  );
}

/**
 * A new property is a string in Tiled, and people often leave it so.
 * @param {unknown} value
 */
export function parsed(value) {
  if (typeof value !== 'string') return value;
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  return value.trim() && Number.isFinite(+value) ? +value : value;
}

/**
 * What `solid` or `collides` says, if either is there.
 * @param {Properties} properties
 */
export function solidityOf(properties) {
  const names = ['solid', 'collides'].filter((name) => name in properties);
  if (!names.length) return undefined;
  return names.every((name) => boolean(parsed(properties[name]), name));
}

/**
 * The world checks the values.
 * @param {Properties} properties
 * @returns {Surface}
 */
export const surfaceOf = (properties) =>
  Object.fromEntries(
    Object.keys(SURFACE_RULES)
      .filter((name) => name in properties)
      .map((name) => [name, parsed(properties[name])]),
  );
