// Tiled's custom properties, as plain values.
import { object, string } from '../../core/checks.js';

/** @typedef {Record<string, unknown>} Properties */

/**
 * Tiled wraps each item of a list as `{ type, value }`, also where the list is a member of a class.
 * @param {unknown} value
 * @returns {unknown}
 */
function plainValue(value) {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) {
    return value.map((item) => plainValue('value' in Object(item) ? item.value : item));
  }
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, plainValue(item)]));
}

/**
 * @param {unknown} given A list of `{ name, value }`, or before Tiled 1.2 an object.
 * @returns {Properties}
 */
export function readProperties(given = []) {
  if (!Array.isArray(given)) return object(given, 'properties');
  return Object.fromEntries(
    given.map((item) => [
      string(object(item, 'a property').name, "a property's name"),
      plainValue(item.value),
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
