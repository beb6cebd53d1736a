// Each kind of joint, as one descriptor. Checking, creating, saving and the scene's schema all
// follow from it.
import {
  MAX_COORDINATE,
  MAX_FACTOR,
  MAX_FORCE,
  MAX_POINTS,
  MIN_SIZE,
} from '../generated/layout.js';
import { liveBody } from './body-calls.js';
import {
  boolean,
  described,
  frozen,
  listOf,
  object,
  options,
  orNull,
  outOfRange,
  wrongKind,
} from './checks.js';
import { MAX_TURNED } from './limits.js';
import * as rules from './quantities.js';
import { distance, EARTH_GRAVITY, ZERO } from './units.js';

/** @import { Body } from './body.js' */
/** @import { Rule } from './checks.js' */
/** @import { Joint } from './joint.js' */
/** @import { JointOptions, Limit, Motor, Spring, Vec2 } from './types.js' */

/**
 * What a joint keeps of its options.
 * @typedef {object} JointValues
 * @property {boolean} [collide]
 * @property {number | null} [breakForce]
 * @property {number | null} [breakTorque]
 * @property {Limit | null} [limit]
 * @property {Motor | null} [motor]
 * @property {Spring | null} [spring]
 * @property {Vec2} [target]
 * @property {number} [maxForce]
 * @property {number} [length]
 * @property {number} [ratio]
 * @property {Vec2} [velocity]
 * @property {number} [angularVelocity]
 * @property {number} [maxTorque]
 * @property {readonly Vec2[]} [points]
 * @property {boolean} [loop]
 * @property {readonly Joint[]} [joints]
 * @property {Vec2} [groundA]
 * @property {Vec2} [groundB]
 */

/** @typedef {{ body: Body | null, anchor: Vec2, ground: Vec2 }} End */

/**
 * @typedef {object} JointKind
 * @property {Record<string, Rule<unknown>>} options Beside those that every joint takes.
 * @property {string[]} needs The options that must be given.
 * @property {boolean} [lone] Whether it takes no `b`.
 * @property {'turn' | 'length'} positionUnit Also of its limit and its spring.
 * @property {'turn' | 'length'} [motorUnit] If it is not that of its position.
 * @property {(values: JointValues, a: End & { body: Body }, b: End) => void} [complete]
 *   Fills in the defaults that depend on where the ends are.
 * @property {(values: JointValues) => JointValues} [exchanged]
 *   Its `length` and `ratio` with its ends exchanged, as C has a joint with no `b`.
 * @property {(joint: Joint) => number} [lonePosition] Its position with no `b`, if not C's.
 */

const DRAG_SPRING = Object.freeze({ frequency: 5, dampingRatio: 0.7 });
/** A target joint's default force, in weights of its body on Earth. */
const DRAG_WEIGHTS = 1000;

/**
 * @param {Rule<number>} position
 * @returns {Rule<Limit | null>}
 */
function limitOf(position) {
  const check = options(
    { min: position, max: position, restitution: rules.fraction },
    'min',
    'max',
  );
  return orNull(
    described(check, (value, name, units) => {
      const limit = check(value, name, units);
      const { min, max } = limit;
      if (min > max) throw outOfRange(`${name}.min`, `at most ${name}.max, which is ${max}`, min);
      return Object.freeze(limit);
    }),
  );
}

/**
 * @param {Rule<number>} speed
 * @param {Rule<number>} maxForce
 */
const motorOf = (speed, maxForce) =>
  orNull(frozen(options({ speed, maxForce }, 'speed', 'maxForce')));

const torque = rules.scaled(0, MAX_FORCE, 'area');

/**
 * A spring in either form.
 * @param {Rule<number>} rate The rule for a stiffness, and for a damping.
 * @param {{ maxForce: Rule<number>, target?: Rule<number> }} shared
 */
function springOf(rate, shared) {
  const byRate = options({ stiffness: rate, damping: rate, ...shared }, 'stiffness');
  const byFrequency = options(
    { frequency: rules.positiveFactor, dampingRatio: rules.factor, ...shared },
    'frequency',
  );
  return described({ anyOf: [byRate, byFrequency] }, (value, name, units) => {
    const { stiffness, damping, frequency, dampingRatio } = object(value, name);
    const hasRate = (stiffness ?? damping) !== undefined;
    if (hasRate && (frequency ?? dampingRatio) !== undefined) {
      throw new TypeError(
        `${name} takes frequency and dampingRatio, or stiffness and damping, but not both forms`,
      );
    }
    return Object.freeze((hasRate ? byRate : byFrequency)(value, name, units));
  });
}

/** A force for each length is the same number in any unit of length. */
const rate = rules.between(0, MAX_FORCE);
const turningSpring = orNull(springOf(torque, { target: rules.signedFactor, maxForce: torque }));

/** @param {Rule<number>} position */
const travelling = (position) => ({
  limit: limitOf(position),
  motor: motorOf(rules.speed, rules.strength),
  spring: orNull(springOf(rate, { target: position, maxForce: rules.strength })),
});

const { point, fixedPoint, signedFactor } = rules;
const turningMotor = motorOf(rules.spin, torque);
// As far as any two anchors can be apart, so that each joint can be saved.
const length = rules.scaled(MIN_SIZE, 3 * MAX_COORDINATE);
const rope = rules.scaled(MIN_SIZE, 6 * MAX_COORDINATE * MAX_FACTOR);
const turned = rules.between(-MAX_TURNED, MAX_TURNED);
const ends = { anchorA: point, anchorB: point };
const pinned = { anchor: point, anchorB: point, angle: turned };
const sliding = { ...pinned, axis: rules.direction, ...travelling(rules.coordinate) };

const eitherSign = { anyOf: [rules.positiveFactor, rules.between(-MAX_FACTOR, -1 / MAX_FACTOR)] };

const gearRatio = described(eitherSign, (value, name, units) => {
  const ratio = signedFactor(value, name, units);
  rules.positiveFactor(Math.abs(ratio), `The size of ${name}`, units);
  return ratio;
});

/** In a scene it is a name or a place, as a body is. @type {Rule<Joint>} */
const coupledJoint = described(liveBody, (value, name, units) => {
  const joint = /** @type {Joint} */ (value);
  if (joint?._kind !== 'joint') throw wrongKind(name, 'a joint', value);
  if (joint._core.units !== units) throw new RangeError(`${name} is a joint of another world`);
  if (joint.removed) throw new Error(`${name} is a joint that was removed`);
  if (!joint._descriptor.options.limit && joint.type !== 'pulley') {
    throw new TypeError(
      `${name} is a ${joint.type} joint, which has no position for a gear to follow`,
    );
  }
  return joint;
});

/** A gear between two joints, in place of two bodies. @type {JointKind} */
export const COUPLING = {
  options: { joints: listOf(coupledJoint, 2, 2), ratio: gearRatio },
  needs: ['joints', 'ratio'],
  positionUnit: 'turn',
};

/** @param {Body} body */
const metreOf = (body) => body._core.units.length;

/**
 * By their names in CaromJointKind.
 * @type {Record<JointOptions['type'], JointKind>}
 */
export const JOINT_KINDS = {
  revolute: {
    options: {
      ...pinned,
      limit: limitOf(signedFactor),
      motor: turningMotor,
      spring: turningSpring,
    },
    needs: ['anchor'],
    positionUnit: 'turn',
  },
  prismatic: { options: sliding, needs: ['anchor', 'axis'], positionUnit: 'length' },
  wheel: {
    options: { ...sliding, motor: turningMotor },
    needs: ['anchor', 'axis'],
    positionUnit: 'length',
    motorUnit: 'turn',
  },
  distance: {
    options: { ...ends, length, ...travelling(rules.scaled(0, MAX_COORDINATE)) },
    needs: ['anchorA', 'anchorB'],
    positionUnit: 'length',
    complete(values, a, b) {
      values.length ??= Math.max(distance(a.anchor, b.anchor), MIN_SIZE * metreOf(a.body));
    },
  },
  weld: {
    options: { ...pinned, spring: turningSpring },
    needs: ['anchor'],
    positionUnit: 'turn',
  },
  target: {
    lone: true,
    options: {
      anchor: point,
      target: fixedPoint,
      maxForce: rules.strength,
      spring: springOf(rate, { maxForce: rules.strength }),
    },
    needs: ['anchor'],
    positionUnit: 'length',
    complete(values, { body, anchor }) {
      values.target ??= Object.freeze(anchor);
      values.spring ??= DRAG_SPRING;
      values.maxForce ??=
        Math.min(DRAG_WEIGHTS * EARTH_GRAVITY * body.mass, MAX_FORCE) * metreOf(body);
    },
  },
  pulley: {
    options: {
      ...ends,
      groundA: fixedPoint,
      groundB: fixedPoint,
      ratio: rules.positiveFactor,
      length: rope,
    },
    needs: ['anchorA', 'anchorB', 'groundA', 'groundB'],
    positionUnit: 'length',
    complete(values, a, b) {
      values.ratio ??= 1;
      const now = distance(a.anchor, a.ground) + values.ratio * distance(b.anchor, b.ground);
      values.length ??= Math.max(now, MIN_SIZE * metreOf(a.body));
    },
    // a + ratio b <= length is b + a / ratio <= length / ratio.
    exchanged: ({ length = 0, ratio = 1 }) => ({ length: length / ratio, ratio: 1 / ratio }),
    // C would give the rope on the world's side.
    lonePosition: ({ anchorA, groundA }) => distance(anchorA, /** @type {Vec2} */ (groundA)),
  },
  gear: {
    options: { b: liveBody, ratio: gearRatio, angle: turned },
    needs: ['b', 'ratio'],
    positionUnit: 'turn',
  },
  motor: {
    options: {
      velocity: frozen(rules.velocity),
      angularVelocity: rules.spin,
      maxForce: rules.strength,
      maxTorque: torque,
    },
    needs: ['maxForce'],
    positionUnit: 'length',
    complete(values) {
      values.velocity ??= ZERO;
      values.angularVelocity ??= 0;
      values.maxTorque ??= 0;
    },
  },
  path: {
    lone: true,
    options: {
      points: listOf(fixedPoint, 2, MAX_POINTS),
      loop: boolean,
      position: rules.scaled(-MAX_TURNED, MAX_TURNED),
      ...travelling(rules.coordinate),
    },
    needs: ['points'],
    positionUnit: 'length',
  },
};
