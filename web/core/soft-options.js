// The rules for a soft body's options.

import { MAX_MODULUS, MAX_POISSON_RATIO, MIN_MODULUS } from '../generated/layout.js';
import { BODY_RULES, LABEL_RULES } from './body-options.js';
import { described, options, placeOf, show } from './checks.js';
import { shapeOptions } from './geometry.js';
import { between, factor, size } from './quantities.js';
import { SURFACE_RULES } from './surface.js';

/** @import { Rule } from './checks.js' */

/** A jelly: sound crosses it at 14 m/s. */
export const MODULUS_PER_DENSITY = 200;
/** With this damping, a jar of jellies comes to rest within seconds. */
export const DEFAULT_MATERIAL = { poissonRatio: 0.45, damping: 0.03 };

export const MATERIAL_RULES = {
  modulus: between(MIN_MODULUS, MAX_MODULUS),
  poissonRatio: between(0, MAX_POISSON_RATIO),
  damping: factor,
};

const softShape = described(shapeOptions, (value, name, units) => {
  const shape = shapeOptions(value, name, units);
  const { given, geometry } = shape;
  if (geometry.type === 'chain' || geometry.type === 'arc') {
    throw new RangeError(
      `${name} is ${show(geometry.type)}, which is a line, and a soft body needs an inside`,
    );
  }
  if (geometry.type === 'tiles' && geometry.legend) {
    throw new RangeError(`${name}.legend cannot be part of a soft body, whose tiles are all full`);
  }
  for (const key of /** @type {const} */ (['sensor', 'oneWay', 'breakImpulse'])) {
    if (given[key] || given[key] === 0) {
      throw new RangeError(`${placeOf(name, key)} cannot be set on a soft body`);
    }
  }
  return shape;
});

const { type: _, inertia: __, localCenter: ___, ...bodyRules } = BODY_RULES;
const { density, friction, category, mask, group } = SURFACE_RULES;

/**
 * The rule for a soft body's options, and some more.
 * @template {Record<string, Rule<unknown>>} R
 * @param {R} more
 */
export const softOptionsWith = (more) =>
  options(
    {
      shape: softShape,
      spacing: size,
      ...MATERIAL_RULES,
      ...bodyRules,
      density,
      friction,
      category,
      mask,
      group,
      ...LABEL_RULES,
      ...more,
    },
    'shape',
  );

export const softOptions = softOptionsWith({});
