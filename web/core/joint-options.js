// What each kind of joint takes, and how its changeable parts are laid out for C.
import { liveBody } from './body-calls.js';
import { anything, boolean, byType, frozen, options, orNull, outOfRange } from './checks.js';
import { MAX_COORDINATE, MAX_FACTOR, MAX_FORCE, MAX_TURNED, MIN_MASS, MIN_SIZE } from './limits.js';
import * as rules from './quantities.js';
import { putFloat, putInt, putVec, ZERO } from './units.js';

/** @import { Body } from './body.js' */
/** @import { Rule } from './checks.js' */
/** @import { JointOptions, Limit, Motor, Spring, Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/** @typedef {JointOptions['type']} JointType */

/**
 * What a joint keeps of its options.
 * @typedef {object} JointValues
 * @property {boolean} [collide]
 * @property {number} [breakForce]
 * @property {Limit | null} [limit]
 * @property {Motor | null} [motor]
 * @property {Spring | null} [spring]
 * @property {Vec2} [target]
 * @property {number} [maxForce]
 * @property {number} [length]
 * @property {number} [ratio]
 * @property {Vec2} [groundA]
 * @property {Vec2} [groundB]
 */

/**
 * @typedef {JointValues & { type: JointType, a: Body, b?: Body | null, data?: unknown,
 *   anchor?: Vec2, anchorA?: Vec2, anchorB?: Vec2, axis?: Vec2, angle?: number }} CheckedJoint
 */

/** The `parts` of a CaromJointTuning. */
const LIMIT = 1;
const MOTOR = 2;
const SPRING = 4;

/**
 * @param {Rule<number>} position
 * @returns {Rule<Limit | null>}
 */
function limitOf(position) {
  const check = options({ min: position, max: position }, 'min', 'max');
  return orNull((value, name, units) => {
    const { min, max } = check(value, name, units);
    if (min > max) throw outOfRange(`${name}.min`, `at most ${name}.max, which is ${max}`, min);
    return Object.freeze({ min, max });
  });
}

/**
 * @param {Rule<number>} speed
 * @param {Rule<number>} maxForce
 */
const motorOf = (speed, maxForce) =>
  orNull(frozen(options({ speed, maxForce }, 'speed', 'maxForce')));

const softness = { frequency: rules.positiveFactor, dampingRatio: rules.factor };

/** @param {Rule<number>} target */
const springOf = (target) => orNull(frozen(options({ ...softness, target }, 'frequency')));

/** @param {Rule<number>} position */
const travelling = (position) => ({
  limit: limitOf(position),
  motor: motorOf(rules.speed, rules.strength),
  spring: springOf(position),
});

const { point, fixedPoint, signedFactor } = rules;
const turningMotor = motorOf(rules.spin, rules.scaled(0, MAX_FORCE, 'area'));
// As far as any two anchors can be apart, so that each joint can be saved.
const length = rules.scaled(MIN_SIZE, 3 * MAX_COORDINATE);
const rope = rules.scaled(MIN_SIZE, 6 * MAX_COORDINATE * MAX_FACTOR);
const turned = rules.between(-MAX_TURNED, MAX_TURNED);
const ends = { anchorA: point, anchorB: point };
const pinned = { anchor: point, anchorB: point, angle: turned };
const sliding = { ...pinned, axis: rules.direction, ...travelling(rules.coordinate) };

/**
 * Each kind's own options, in the order of CaromJointKind.
 * @type {Record<JointType, Record<string, Rule<unknown>>>}
 */
export const JOINT_RULES = {
  revolute: {
    ...pinned,
    limit: limitOf(signedFactor),
    motor: turningMotor,
    spring: springOf(signedFactor),
  },
  prismatic: sliding,
  wheel: { ...sliding, motor: turningMotor },
  distance: { ...ends, length, ...travelling(rules.scaled(0, MAX_COORDINATE)) },
  weld: { ...pinned, spring: springOf(signedFactor) },
  target: {
    anchor: point,
    target: fixedPoint,
    maxForce: rules.strength,
    spring: frozen(options(softness, 'frequency')),
  },
  pulley: {
    ...ends,
    groundA: fixedPoint,
    groundB: fixedPoint,
    ratio: rules.positiveFactor,
    length: rope,
  },
  gear: { b: liveBody, ratio: gearRatio, angle: turned },
};

export const JOINT_TYPES = Object.keys(JOINT_RULES);

/** @type {Rule<number>} */
function gearRatio(value, name, units) {
  const ratio = signedFactor(value, name, units);
  rules.positiveFactor(Math.abs(ratio), `The size of ${name}`, units);
  return ratio;
}

/**
 * @param {JointType} type
 * @param {string[]} needed
 */
function jointOf(type, ...needed) {
  /** @type {Record<string, Rule<unknown>>} */
  const all = {
    type: anything,
    a: liveBody,
    ...(type === 'target' ? {} : { b: orNull(liveBody) }),
    collide: boolean,
    breakForce: rules.scaled(MIN_MASS, MAX_FORCE),
    data: anything,
    ...JOINT_RULES[type],
  };
  return /** @type {Rule<CheckedJoint>} */ (options(all, 'a', ...needed));
}

export const jointOptions = byType({
  revolute: jointOf('revolute', 'anchor'),
  prismatic: jointOf('prismatic', 'anchor', 'axis'),
  wheel: jointOf('wheel', 'anchor', 'axis'),
  distance: jointOf('distance', 'anchorA', 'anchorB'),
  weld: jointOf('weld', 'anchor'),
  target: jointOf('target', 'anchor'),
  pulley: jointOf('pulley', 'anchorA', 'anchorB', 'groundA', 'groundB'),
  gear: jointOf('gear', 'b', 'ratio'),
});

/**
 * The unit of a joint's position, limit and spring.
 * @param {JointType} type
 * @param {Units} units
 */
export const positionUnit = (type, units) =>
  type === 'revolute' || type === 'weld' || type === 'gear' ? units.turn : units.length;

/**
 * Writes a CaromJointTuning.
 * @param {JointType} type
 * @param {JointValues} values
 * @param {Units} units
 */
export function putTuning(type, values, units) {
  const { limit, motor, spring } = values;
  const unit = positionUnit(type, units);
  const turns = type === 'revolute' || type === 'wheel';
  const bounds = [limit?.min ?? 0, limit?.max ?? 0];
  putInt((limit ? LIMIT : 0) | (motor ? MOTOR : 0) | (spring ? SPRING : 0));
  // In a mirror, the least angle is the greatest.
  for (const bound of unit < 0 ? bounds.reverse() : bounds) putFloat(bound, unit);
  putFloat(motor?.speed ?? 0, turns ? units.turn : units.length);
  putFloat(motor?.maxForce ?? values.maxForce ?? 0, turns ? units.area : units.length);
  putFloat(spring?.frequency ?? 0);
  putFloat(spring?.dampingRatio ?? 0);
  putFloat(spring ? (spring.target ?? values.length ?? 0) : 0, unit);
  putVec(values.target ?? ZERO, units.vector);
  putFloat(values.breakForce ?? 0, units.length);
}
