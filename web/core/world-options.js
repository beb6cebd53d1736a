// What new World() takes.
import { CaromRestitutionRule, MAX_SUBSTEPS } from '../generated/layout.js';
import { boolean, described, integer, oneOf, options } from './checks.js';
import { acceleration, positiveFactor, timeStep } from './quantities.js';
import { EARTH_GRAVITY, METRES, namesOf, unitsOf } from './units.js';

/** @import { WorldOptions } from './types.js' */
/** @import { Units } from './units.js' */

/** @type {Required<Omit<WorldOptions, 'gravity'>>} */
export const DEFAULT_SETTINGS = {
  unitsPerMeter: 1,
  yDown: false,
  timeStep: 1 / 60,
  substeps: 4,
  sleep: true,
  restitutionRule: 'product',
};

const settingRules = {
  unitsPerMeter: positiveFactor,
  yDown: boolean,
  timeStep,
  substeps: integer(1, MAX_SUBSTEPS),
  sleep: boolean,
  restitutionRule: oneOf(namesOf(CaromRestitutionRule)),
};
// Gravity's limit depends on the units, so it is checked in a second pass.
const withoutUnits = options({ ...settingRules, gravity: () => undefined });
const withUnits = options({ ...settingRules, gravity: acceleration });

export const worldOptions = described(withUnits, (value, name) => {
  const { unitsPerMeter = 1 } = withoutUnits(value, name, METRES);
  return withUnits(value, name, unitsOf(unitsPerMeter, false));
});

/** @param {Units} units */
export const defaultGravity = (units) =>
  Object.freeze({ x: 0, y: -EARTH_GRAVITY * units.vector.y });
