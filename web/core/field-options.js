// Checks a field's options, and lays them out for C.

import * as layout from '../generated/layout.js';
import { anything, byType, described, frozen, oneOf, options, orNull, string } from './checks.js';
import { shapeOptions } from './geometry.js';
import { ALL_BITS, between, bits, factor, fixedPoint, force, velocity } from './quantities.js';
import { putFloat, putInt, putVec, ZERO } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { PlacedGeometry } from './geometry.js' */
/** @import { FieldOptions, Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/**
 * @typedef {{ type: FieldOptions['type'], mask: number, position: Vec2,
 *   area: PlacedGeometry | null, strength?: number | Vec2, by?: 'mass' | 'charge', flow?: Vec2 }
 *   & { [K in 'power' | 'linear' | 'quadratic' | 'density' | 'drag']?: number }} FieldValues
 */

const { CaromFieldDef, CaromFieldKind, MAX_DENSITY, MAX_FORCE, MAX_POWER } = layout;

/** @type {Rule<PlacedGeometry>} */
const area = described(shapeOptions, (value, name, units) => {
  const { geometry } = shapeOptions(value, name, units);
  if (geometry.type === 'chain' || `${geometry.type}` === 'arc')
    throw new TypeError(`${name} is a line, which has no inside: use a polygon or a circle`);
  return geometry;
});

const strength = between(-MAX_FORCE, MAX_FORCE);
const resistance = between(0, MAX_FORCE);
const by = oneOf(['mass', 'charge']);
const flow = frozen(velocity);
const SHARED = { type: anything, mask: bits, position: fixedPoint, area: orNull(area) };

/** @type {Record<FieldOptions['type'], Record<string, Rule<unknown>>>} */
export const FIELD_RULES = {
  uniform: { ...SHARED, strength: frozen(force), by },
  point: { ...SHARED, strength, power: between(-MAX_POWER, MAX_POWER), by },
  mutual: { ...SHARED, strength, by },
  magnetic: { ...SHARED, strength },
  drag: { ...SHARED, linear: resistance, quadratic: resistance, flow },
  fluid: { ...SHARED, area, density: between(0, MAX_DENSITY), drag: factor, flow },
};

/** @type {Record<string, unknown>} */
export const FIELD_DEFAULTS = {
  mask: ALL_BITS,
  position: ZERO,
  area: null,
  by: 'mass',
  power: 2,
  linear: 0,
  quadratic: 0,
  drag: 1,
  flow: ZERO,
};

export const fieldOptions = byType(
  Object.fromEntries(
    Object.entries(FIELD_RULES).map(([type, rules]) => {
      const needed = type === 'fluid' ? ['density', 'area'] : rules.strength ? ['strength'] : [];
      /** @type {Record<string, Rule<unknown>>} */
      const all = { ...rules, name: string, data: anything };
      return [type, options(all, ...needed)];
    }),
  ),
);

/**
 * Math.pow may round differently from host to host; this may not.
 * @param {number} base
 * @param {number} power
 */
function raised(base, power) {
  let result = 1;
  for (let left = Math.abs(power), part = 1; left; part /= 2, base = Math.sqrt(base)) {
    for (; left >= part; left -= part) result *= base;
  }
  return power < 0 ? 1 / result : result;
}

/**
 * Writes a CaromFieldDef.
 * @param {number} at
 * @param {FieldValues} values
 * @param {Units} units
 */
export function putField(at, values, units) {
  const { type, strength = 0, power = 2 } = values;
  const uniform = typeof strength === 'object';
  putInt(at + CaromFieldDef.kind, CaromFieldKind[type]);
  putInt(at + CaromFieldDef.mask, values.mask);
  putInt(at + CaromFieldDef.byCharge, values.by === 'charge');
  putVec(at + CaromFieldDef.position, values.position, units.vector);
  putVec(at + CaromFieldDef.force, uniform ? strength : ZERO, units.vector);
  putVec(at + CaromFieldDef.flow, values.flow ?? ZERO, units.vector);
  putFloat(
    at + CaromFieldDef.strength,
    uniform ? 0 : strength,
    type === 'magnetic' ? units.turn : raised(units.length, power + 1),
  );
  putFloat(at + CaromFieldDef.power, power);
  putFloat(at + CaromFieldDef.linear, values.linear ?? 0);
  putFloat(at + CaromFieldDef.quadratic, (values.quadratic ?? 0) * units.length);
  putFloat(at + CaromFieldDef.density, values.density ?? 0);
  putFloat(at + CaromFieldDef.drag, values.drag ?? 0);
}
