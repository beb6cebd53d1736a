// readMotion() and writeMotion(): the poses and velocities of many bodies in one array.
import { CaromError, MOTION_FLOATS } from '../generated/layout.js';
import { liveBody } from './body-calls.js';
import { tagOf, wrongKind } from './checks.js';
import { borrow, c, f32, i32, ok, staging } from './engine.js';
import { coordinate, signedFactor, speed, spin } from './quantities.js';

/** @import { Body } from './body.js' */
/** @import { Core } from './core.js' */

/** A body's numbers, in their order. */
const PARTS = Object.entries({
  x: coordinate,
  y: coordinate,
  angle: signedFactor,
  'velocity.x': speed,
  'velocity.y': speed,
  angularVelocity: spin,
});

/** @param {Core} core */
const slotsOf = (core) => c.carom_world_read_motion(core.live(), 0, 0, 1, 1);

/**
 * @param {Core} core
 * @param {Float32Array | undefined} out
 */
export function readMotion(core, out) {
  if (out !== undefined && tagOf(out) !== 'Float32Array')
    throw wrongKind('out', 'a Float32Array', out);
  const slots = slotsOf(core);
  const length = MOTION_FLOATS * slots;
  const motion = out && out.length >= length ? out : new Float32Array(length);
  const { x, y } = core.units.vector;
  staging(() => {
    const at = borrow(length);
    ok(c.carom_world_read_motion(core.handle, 4 * at, slots, x, y));
    motion.set(f32.subarray(at, at + length));
  });
  return motion.length > length ? motion.fill(0, length) : motion;
}

/**
 * Throws an error that names the first number that is missing or wrong.
 * @param {Core} core
 * @param {ArrayLike<unknown>} motion
 * @param {readonly Body[]} bodies
 */
function explainRefusal(core, motion, bodies) {
  for (const { index } of bodies) {
    const first = MOTION_FLOATS * index;
    if (motion.length < first + MOTION_FLOATS) {
      throw new RangeError(
        `motion is too short: it has ${motion.length} numbers, and the body at index ${index} needs ${first + MOTION_FLOATS}`,
      );
    }
    PARTS.forEach(([part, rule], i) => {
      rule(
        motion[first + i],
        `motion[${first + i}], the ${part} of the body at index ${index},`,
        core.units,
      );
    });
  }
}

/**
 * @param {ArrayLike<number>} motion
 * @param {number} length
 */
function floatsOf(motion, length) {
  if (tagOf(motion) === 'Float32Array')
    return /** @type {Float32Array} */ (motion).subarray(0, length);
  const floats = new Float32Array(length);
  // JSON turns NaN into null, which a typed array would take for 0.
  for (let i = 0; i < length; i++)
    floats[i] = typeof motion[i] === 'number' ? motion[i] : Number.NaN;
  return floats;
}

/**
 * @param {Core} core
 * @param {Iterable<Body>} bodies
 */
function bodyList(core, bodies) {
  if (typeof bodies !== 'object' || !bodies?.[Symbol.iterator])
    throw wrongKind('bodies', 'a list of bodies', bodies);
  return Array.from(bodies, (body, i) => liveBody(body, `bodies[${i}]`, core.units));
}

/**
 * @param {Core} core
 * @param {ArrayLike<number>} motion
 * @param {Iterable<Body> | undefined} given
 */
export function writeMotion(core, motion, given) {
  // Bytes from a socket are not yet numbers.
  if (
    typeof motion !== 'object' ||
    !Number.isInteger(motion?.length) ||
    motion.length < 0 ||
    tagOf(motion) === 'Uint8Array'
  ) {
    throw wrongKind('motion', 'a Float32Array or a list of numbers', motion);
  }
  const bodies = given === undefined ? null : bodyList(core, given);
  const count = Math.min(Math.floor(motion.length / MOTION_FLOATS), slotsOf(core));
  const floats = floatsOf(motion, MOTION_FLOATS * count);
  const { x, y } = core.units.vector;
  const result = staging(() => {
    const at = borrow(floats.length + (bodies?.length ?? 0));
    const handles = at + floats.length;
    f32.set(floats, at);
    bodies?.forEach((body, i) => {
      i32[handles + i] = body._handle;
    });
    return c.carom_world_write_motion(
      core.live(),
      4 * at,
      count,
      bodies ? 4 * handles : 0,
      bodies?.length ?? 0,
      x,
      y,
    );
  });
  if (result === CaromError.badValue) explainRefusal(core, motion, bodies ?? core.bodies.list());
  ok(result, 'motion');
}
