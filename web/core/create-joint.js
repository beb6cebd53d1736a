// C measures b relative to a, and holds a body to the world as its b. So a joint that has no `b`
// here goes to C with its ends exchanged.
import { placeOf } from './checks.js';
import { c, io, ioAddress, ok } from './engine.js';
import { directionToLocal, normalized } from './frames.js';
import { Joint } from './joint.js';
import { JOINT_TYPES, jointOptions, putTuning } from './joint-options.js';
import { MAX_FORCE, MIN_SIZE } from './limits.js';
import { distance, EARTH_GRAVITY, putFloat, putInt, putVec, seek, ZERO } from './units.js';

/** @import { Body } from './body.js' */
/** @import { Core } from './core.js' */
/** @import { JointType, JointValues } from './joint-options.js' */
/** @import { Vec2 } from './types.js' */

/** @typedef {{ body: Body | null, anchor: Vec2, ground: Vec2 }} End */

const DRAG_SPRING = Object.freeze({ frequency: 5, dampingRatio: 0.7 });
/** A target joint's default force, in weights of its body on Earth. */
const DRAG_WEIGHTS = 1000;

/**
 * Fills in the defaults that depend on where the ends are.
 * @param {JointType} type
 * @param {JointValues} values
 * @param {End & { body: Body }} a
 * @param {End} b
 */
function complete(type, values, a, b) {
  const metre = a.body._core.units.length;
  if (type === 'target') {
    values.target ??= Object.freeze(a.anchor);
    values.spring ??= DRAG_SPRING;
    values.maxForce ??= Math.min(DRAG_WEIGHTS * EARTH_GRAVITY * a.body.mass, MAX_FORCE) * metre;
  } else if (type === 'distance') {
    values.length ??= Math.max(distance(a.anchor, b.anchor), MIN_SIZE * metre);
  } else if (type === 'pulley') {
    values.ratio ??= 1;
    const rope = distance(a.anchor, a.ground) + values.ratio * distance(b.anchor, b.ground);
    values.length ??= Math.max(rope, MIN_SIZE * metre);
  }
}

/**
 * @param {Core} core
 * @param {unknown} options
 * @param {string} place The name of `options` in a message.
 */
export function createJoint(core, options, place) {
  const { units } = core;
  core.live();
  const given = jointOptions(options, place, units);
  const { type, a, b = null, data, anchor, anchorA, anchorB, axis, angle = 0, ...values } = given;
  if (a === b) throw new RangeError(`${placeOf(place, 'b')} is the same body as a`);
  const endA = { body: a, anchor: anchorA ?? anchor ?? a.position, ground: values.groundA ?? ZERO };
  const endB = {
    body: b,
    anchor: anchorB ?? anchor ?? b?.position ?? ZERO,
    ground: values.groundB ?? ZERO,
  };
  complete(type, values, endA, endB);

  const ends = b ? [endA, endB] : [endB, endA];
  const anchors = ends.map((end) => end.body?.toLocal(end.anchor) ?? end.anchor);
  const localAxis = axis && (b ? directionToLocal(a, axis) : normalized(axis));
  const { ratio = 1, length = 0 } = values;
  seek(io);
  putInt(JOINT_TYPES.indexOf(type));
  for (const end of ends) putInt(end.body?._handle ?? 0);
  putInt(values.collide ?? false);
  for (const local of anchors) putVec(local, units.vector);
  putVec(localAxis ?? { x: 1, y: 0 }, units.direction);
  for (const end of ends) putVec(end.ground, units.vector);
  // A pulley's a + ratio b <= length, with its ends exchanged, is b + a / ratio <= length / ratio.
  putFloat(b ? length : length / ratio, units.length);
  putFloat(b ? ratio : 1 / ratio);
  putFloat(angle, units.turn);
  putTuning(type, values, units);
  const handle = ok(c.carom_joint_create(core.handle, ioAddress), place || 'The joint');
  return new Joint(handle, values, given);
}
