// What a joint takes, and how its changeable parts are laid out for C.
import { CaromJointParts, CaromJointTuning, MAX_FORCE, MIN_MASS } from '../generated/layout.js';
import { liveBody } from './body-calls.js';
import { anything, boolean, byType, described, options, orNull, string } from './checks.js';
import { COUPLING, JOINT_KINDS } from './joint-kinds.js';
import { scaled } from './quantities.js';
import { putFloat, putInt, putVec, ZERO } from './units.js';

/** @import { Body } from './body.js' */
/** @import { Rule } from './checks.js' */
/** @import { JointKind, JointValues } from './joint-kinds.js' */
/** @import { JointOptions, Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/**
 * @typedef {JointValues & { type: JointOptions['type'], a: Body, b?: Body | null, name?: string, data?: unknown,
 *   anchor?: Vec2, anchorA?: Vec2, anchorB?: Vec2, axis?: Vec2, angle?: number, position?: number }} CheckedJoint
 */

/** What any joint takes, and lets be set. @type {Record<string, Rule<number | null>>} */
export const BREAK_RULES = {
  breakForce: orNull(scaled(MIN_MASS, MAX_FORCE)),
  breakTorque: orNull(scaled(MIN_MASS, MAX_FORCE, 'area')),
};

/** @param {JointKind} kind */
function optionsOf(kind) {
  const hasBodies = kind !== COUPLING;
  /** @type {Record<string, Rule<unknown>>} */
  const all = {
    type: anything,
    ...(hasBodies && { a: liveBody }),
    ...(hasBodies && !kind.lone && { b: orNull(liveBody) }),
    collide: boolean,
    ...BREAK_RULES,
    name: string,
    data: anything,
    ...kind.options,
  };
  return /** @type {Rule<CheckedJoint>} */ (
    options(all, ...(hasBodies ? ['a'] : []), ...kind.needs)
  );
}

const RULES = Object.fromEntries(
  Object.entries(JOINT_KINDS).map(([type, kind]) => [type, optionsOf(kind)]),
);
const GEARS = [RULES.gear, optionsOf(COUPLING)];

export const jointOptions = byType({
  ...RULES,
  gear: described({ properties: { b: anything }, anyOf: GEARS }, (value, name, units) =>
    GEARS[+(Object(value).joints !== undefined)](value, name, units),
  ),
});

/**
 * Writes a CaromJointTuning.
 * @param {number} at
 * @param {JointKind} kind
 * @param {JointValues} values
 * @param {Units} units
 */
export function putTuning(at, kind, values, units) {
  const { limit, motor, spring } = values;
  const unit = units[kind.positionUnit];
  const turns = (kind.motorUnit ?? kind.positionUnit) === 'turn';
  const bounds = [limit?.min ?? 0, limit?.max ?? 0];
  // In a mirror, the least angle is the greatest.
  const [min, max] = unit < 0 ? bounds.reverse() : bounds;
  putInt(
    at + CaromJointTuning.parts,
    (limit ? CaromJointParts.limit : 0) |
      (motor ? CaromJointParts.motor : 0) |
      (spring ? CaromJointParts.spring : 0),
  );
  putFloat(at + CaromJointTuning.min, min, unit);
  putFloat(at + CaromJointTuning.max, max, unit);
  putFloat(at + CaromJointTuning.restitution, limit?.restitution ?? 0);
  putFloat(at + CaromJointTuning.speed, motor?.speed ?? 0, turns ? units.turn : units.length);
  putFloat(
    at + CaromJointTuning.maxForce,
    motor?.maxForce ?? values.maxForce ?? 0,
    turns ? units.area : units.length,
  );
  putFloat(at + CaromJointTuning.frequency, spring?.frequency ?? 0);
  putFloat(at + CaromJointTuning.dampingRatio, spring?.dampingRatio ?? 0);
  putFloat(at + CaromJointTuning.rest, spring ? (spring.target ?? values.length ?? 0) : 0, unit);
  const twists = kind.positionUnit === 'turn';
  const force = twists ? units.area : units.length;
  const rate = twists ? units.area : 1;
  putFloat(at + CaromJointTuning.stiffness, spring?.stiffness ?? 0, rate);
  putFloat(at + CaromJointTuning.damping, spring?.damping ?? 0, rate);
  putFloat(at + CaromJointTuning.maxSpringForce, spring?.maxForce ?? MAX_FORCE * force, force);
  putVec(at + CaromJointTuning.target, values.target ?? ZERO, units.vector);
  putVec(at + CaromJointTuning.velocity, values.velocity ?? ZERO, units.vector);
  putFloat(at + CaromJointTuning.angularVelocity, values.angularVelocity ?? 0, units.turn);
  putFloat(at + CaromJointTuning.maxTorque, values.maxTorque ?? 0, units.area);
  putFloat(at + CaromJointTuning.breakForce, values.breakForce ?? 0, units.length);
  putFloat(at + CaromJointTuning.breakTorque, values.breakTorque ?? 0, units.area);
}
