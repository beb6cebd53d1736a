// Which custom properties are meant for the engine. Games have their own `category`, `group` or
// `density`, so the name is not enough: the value must be of the right kind too. One that is of the
// right kind but out of range is kept, for the world to refuse.
import { BODY_TYPES } from '../../core/body-options.js';
import { suggestion } from '../../core/checks.js';
import { DEFAULT_SURFACE, SURFACE_RULES } from '../../core/surface.js';
import { parsed, readProperties } from './properties.js';

/** @import { Surface } from '../../api.js' */

/** @typedef {Surface & { solid?: boolean, collides?: boolean, bodyType?: string }} Settings */

/** @typedef {(value: unknown) => unknown} Reader Gives undefined for a value of the game's own. */

/** @type {Reader} */
function readSwitch(value) {
  const text = typeof value === 'object' ? '' : String(value).trim();
  if (/^(true|yes|1)$/i.test(text)) return true;
  return /^(false|no|0)$/i.test(text) ? false : undefined;
}

/** @type {Reader} A mistyped number, such as "0,5" or "0.5f", is meant too. */
function readQuantity(value) {
  const given = parsed(value);
  const isMistyped = typeof given === 'string' && /^\s*[-+\u2212]?[.,]?\d/.test(given);
  return typeof given === 'number' || isMistyped ? given : undefined;
}

/** @type {Reader} */
const readInteger = (value) => (Number.isInteger(parsed(value)) ? parsed(value) : undefined);

/** @type {Reader} */
const readSide = (value) =>
  'x' in Object(value) || 'y' in Object(value) ? value : readSwitch(value);

/** @type {(name: string) => Reader} */
function surfaceReader(name) {
  const standard = DEFAULT_SURFACE[/** @type {keyof Surface} */ (name)];
  if (name === 'oneWay') return readSide;
  if (['category', 'mask', 'group'].includes(name)) return readInteger;
  if (typeof standard === 'boolean') return readSwitch;
  return (value) => (value === null && standard === null ? null : readQuantity(value));
}

/** @type {Map<string, Reader>} */
const READERS = new Map(Object.keys(SURFACE_RULES).map((name) => [name, surfaceReader(name)]))
  .set('solid', readSwitch)
  .set('collides', readSwitch)
  .set('bodyType', (value) => (suggestion(value, BODY_TYPES) ? value : undefined));

/**
 * @param {unknown} given As `readProperties` takes it.
 * @returns {Settings}
 */
export function readSettings(given) {
  // A link to another object is saved as that object's number.
  const values = Array.isArray(given) ? given.filter((item) => item?.type !== 'object') : given;
  /** @type {Record<string, unknown>} */
  const settings = {};
  for (const [name, value] of Object.entries(readProperties(values))) {
    const setting = READERS.get(name)?.(value);
    if (setting !== undefined) settings[name] = setting;
  }
  return settings;
}

/**
 * What `solid` or `collides` says, if either is there.
 * @param {Settings} settings
 */
export const solidityOf = ({ solid, collides }) => (solid === false ? false : (collides ?? solid));

/** @type {(settings: Settings) => Surface} */
export const surfaceOf = (settings) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => name in SURFACE_RULES));
