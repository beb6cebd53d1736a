// The rules for a tile map's rows, its size and its legend.
import { MAX_LEGEND, MAX_TILES } from '../generated/layout.js';
import {
  array,
  checkCount,
  described,
  listOf,
  number,
  object,
  oneOrMore,
  show,
  wrongKind,
} from './checks.js';
import { offset, size } from './quantities.js';
import { METRES } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { CheckedShape } from './geometry.js' */
/** @import { Legend, TileValue, Vec2 } from './types.js' */

/** @param {unknown} value */
const isCharacter = (value) =>
  typeof value === 'string' && value.length < 3 && [...value].length === 1;

const VALUE_SCHEMA = {
  anyOf: [{ type: 'number' }, { type: 'string', minLength: 1, maxLength: 1 }],
};

/** @type {(value: unknown, name: string) => TileValue} */
export function tileValue(value, name) {
  if (typeof value === 'number') return number(value, name);
  if (!isCharacter(value)) throw wrongKind(name, 'a number or one character', value);
  return `${value}`;
}

const ROW_SCHEMA = { anyOf: [{ type: 'string' }, { type: 'array', items: VALUE_SCHEMA }] };

/** @type {Rule<string | readonly TileValue[]>} */
const row = described(ROW_SCHEMA, (value, name) => {
  // A map from a CRLF file, split at '\n', would otherwise get a wall down its right side.
  if (typeof value === 'string') return value.endsWith('\r') ? value.slice(0, -1) : value;
  if (!Array.isArray(value)) throw wrongKind(name, 'a string or an array of numbers', value);
  const cells = [...value];
  const bad = cells.findIndex((cell) => !Number.isFinite(cell) && !isCharacter(cell));
  if (bad >= 0) tileValue(cells[bad], `${name}[${bad}]`);
  return Object.freeze(cells);
});

/** @param {readonly unknown[]} rows */
export const widthOf = (rows) =>
  rows.reduce((/** @type {number} */ most, cells) => Math.max(most, Object(cells).length ?? 0), 1);

const rowList = listOf(row, 1, MAX_TILES);

export const rows = described(rowList, (value, name, units) => {
  const given = array(value, name);
  checkCount(name, given.length, 1, MAX_TILES);
  checkCount(`${name}' tiles`, given.length * widthOf(given), 1, MAX_TILES);
  return rowList(given, name, units);
});

const SIDES_SCHEMA = { type: 'object', properties: { x: size, y: size }, required: ['x', 'y'] };

/** @type {Rule<number | Vec2>} */
export const cellSize = described({ anyOf: [size, SIDES_SCHEMA] }, (value, name, units) => {
  if (typeof value !== 'object') return size(value, name, units);
  const sides = offset(value, name, units);
  size(sides.x, `${name}.x`, units);
  size(sides.y, `${name}.y`, units);
  return sides;
});

/** One character, or a number as JavaScript writes it. */
const KEY_PATTERN = '^([^]|-?\\d+(\\.\\d+)?(e[+-]\\d+)?)$';
const KEY = new RegExp(KEY_PATTERN, 'u');

/**
 * @param {Rule<CheckedShape>} plainShape
 * @returns {Rule<Legend>}
 */
export function legendOf(plainShape) {
  // Its sizes are in cells, whatever the world's units.
  const shape = described(plainShape, (value, name) =>
    Object.freeze(plainShape(value, name, METRES).given),
  );
  const shapes = oneOrMore(shape);
  const schema = {
    type: 'object',
    propertyNames: { pattern: KEY_PATTERN },
    additionalProperties: { anyOf: [shapes, { type: 'null' }] },
  };
  return described(schema, (value, name, units) => {
    const entries = Object.entries(object(value, name)).filter(([, entry]) => entry !== undefined);
    checkCount(`${name}'s entries`, entries.length, 0, MAX_LEGEND);
    const checked = entries.map(([key, entry]) => {
      if (!KEY.test(key)) throw wrongKind(`A key of ${name}`, 'a number or one character', key);
      const rule = Array.isArray(entry) ? shapes : shape;
      return [key, entry === null ? null : rule(entry, `${name}[${show(key)}]`, units)];
    });
    return Object.freeze(Object.fromEntries(checked));
  });
}
