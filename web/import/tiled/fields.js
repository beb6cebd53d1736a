// Checks on the fields of a Tiled file. Unknown fields are passed over, as its format asks.
import { array, integer, number, object } from '../../core/checks.js';
import { METRES } from '../../core/units.js';

/** @import { Fields } from './tmx.js' */

/** @type {(value: unknown, name: string, min: number, max?: number) => number} */
export const whole = (value, name, min, max = 2 ** 31) => integer(min, max)(value, name, METRES);

/**
 * A number that is 0 where it is left out.
 * @type {(fields: Fields, name: string, min?: number) => number}
 */
export const amount = (fields, name, min) => number(fields[name] ?? 0, name, min);

/** @type {(value: unknown, name: string) => Fields[]} */
export const records = (value, name) =>
  array(value, name).map((item, i) => object(item, `${name}[${i}]`));
