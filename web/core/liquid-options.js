// Checks a liquid's options, and lays them out for C.

import * as layout from '../generated/layout.js';
import {
  anything,
  array,
  boolean,
  checkCount,
  described,
  frozen,
  listOf,
  options,
  string,
} from './checks.js';
import { shapeOptions } from './geometry.js';
import {
  ALL_BITS,
  between,
  bits,
  coordinate,
  point,
  scaled,
  speed,
  velocity,
} from './quantities.js';
import { putFloat, putInt } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { CheckedShape } from './geometry.js' */
/** @import { LiquidStyle } from './types.js' */
/** @import { Units } from './units.js' */

/**
 * @typedef {{ spacing: number, density: number, viscosity: number, category: number,
 *   mask: number }} LiquidValues
 */

const { CaromLiquidDef, MAX_PARTICLES } = layout;

/** In metres. */
export const DEFAULT_SPACING = 0.05;
export const LIQUID_DEFAULTS = { density: 1, viscosity: 0, category: 1, mask: ALL_BITS };

/** @type {Rule<Readonly<LiquidStyle>>} */
export const liquidStyle = frozen(options({ fill: string, hidden: boolean }));

export const LIQUID_RULES = {
  spacing: scaled(layout.MIN_SPACING, layout.MAX_SPACING),
  density: between(layout.MIN_DENSITY, layout.MAX_DENSITY),
  viscosity: scaled(0, layout.MAX_FORCE, 'area'),
  category: bits,
  mask: bits,
};

/** @type {Rule<CheckedShape>} */
export const areaOptions = described(shapeOptions, (value, name, units) => {
  const shape = shapeOptions(value, name, units);
  if (['chain', 'arc'].includes(shape.geometry.type))
    throw new TypeError(`${name} is a line, which has no inside: use a polygon or a circle`);
  return shape;
});

/**
 * The rule for x and y of each particle in turn.
 * @param {Rule<number>} rule
 * @returns {Rule<number[]>}
 */
const pairsOf = (rule) =>
  described({ type: 'array', items: rule, maxItems: 2 * MAX_PARTICLES }, (value, name, units) => {
    const items = array(value, name);
    checkCount(name, items.length, 0, 2 * MAX_PARTICLES);
    if (items.length % 2) throw new RangeError(`${name} must hold an x and a y for each particle`);
    return Array.from(items, (item, i) => rule(item, `${name}[${i}]`, units));
  });

const OWN_RULES = { ...LIQUID_RULES, name: string, style: liquidStyle, data: anything };

export const liquidOptions = options(OWN_RULES);

/** A liquid in a scene: single particles come first, and then the areas to fill. */
export const sceneLiquid = options({
  ...OWN_RULES,
  positions: pairsOf(coordinate),
  velocities: pairsOf(speed),
  fill: listOf(options({ shape: areaOptions, position: point, velocity }, 'shape')),
});

/**
 * Writes a CaromLiquidDef.
 * @param {number} at
 * @param {LiquidValues} values
 * @param {Units} units
 */
export function putLiquid(at, values, units) {
  putFloat(at + CaromLiquidDef.spacing, values.spacing, units.length);
  putFloat(at + CaromLiquidDef.density, values.density);
  putFloat(at + CaromLiquidDef.viscosity, values.viscosity, units.area);
  putInt(at + CaromLiquidDef.category, values.category);
  putInt(at + CaromLiquidDef.mask, values.mask);
}
