// What a joint takes, and how its changeable parts are laid out for C.
import {
  CaromJointExtras,
  CaromJointParts,
  CaromJointTuning,
  MAX_FORCE,
  MIN_MASS,
} from '../generated/layout.js';
import { liveBody } from './body-calls.js';
import { anything, boolean, byType, described, options, orNull, string } from './checks.js';
import { c, io, ioAddress, ok } from './engine.js';
import { COUPLING, JOINT_KINDS } from './joint-kinds.js';
import { scaled } from './quantities.js';
import { putFloat, putInt, putVec, ZERO } from './units.js';

/** @import { Body } from './body.js' */
/** @import { Core } from './core.js' */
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
  const spin = values.angularVelocity;
  putFloat(
    at + CaromJointTuning.speed,
    motor?.speed ?? spin ?? 0,
    turns || spin ? units.turn : units.length,
  );
  putFloat(
    at + CaromJointTuning.maxForce,
    motor?.maxForce ?? values.maxForce ?? 0,
    turns ? units.area : units.length,
  );
  putFloat(at + CaromJointTuning.frequency, spring?.frequency ?? 0);
  putFloat(at + CaromJointTuning.dampingRatio, spring?.dampingRatio ?? 0);
  putFloat(at + CaromJointTuning.rest, spring ? (spring.target ?? values.length ?? 0) : 0, unit);
  putVec(at + CaromJointTuning.target, values.target ?? values.velocity ?? ZERO, units.vector);
  putFloat(at + CaromJointTuning.breakForce, values.breakForce ?? 0, units.length);
}

/**
 * Gives C a joint's CaromJointExtras.
 * @param {Core} core
 * @param {number} handle
 * @param {JointKind} kind
 * @param {JointValues} values
 */
export function setExtras({ handle: world, units }, handle, kind, values) {
  const { spring } = values;
  const turns = kind.positionUnit === 'turn';
  const force = turns ? units.area : units.length;
  const rate = turns ? units.area : 1;
  putFloat(io + CaromJointExtras.stiffness, spring?.stiffness ?? 0, rate);
  putFloat(io + CaromJointExtras.damping, spring?.damping ?? 0, rate);
  putFloat(io + CaromJointExtras.maxSpringForce, spring?.maxForce ?? MAX_FORCE * force, force);
  putFloat(io + CaromJointExtras.restitution, values.limit?.restitution ?? 0);
  putFloat(io + CaromJointExtras.maxTorque, values.maxTorque ?? 0, units.area);
  putFloat(io + CaromJointExtras.breakTorque, values.breakTorque ?? 0, units.area);
  ok(c.carom_joint_set_extras(world, handle, ioAddress));
}
