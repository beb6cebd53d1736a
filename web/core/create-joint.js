// C measures b relative to a, and holds a body to the world as its b. So a joint that has no `b`
// here goes to C with its ends exchanged.
import {
  CaromJointDef,
  CaromJointInfo,
  CaromJointKind,
  CaromPath,
  CaromVec,
} from '../generated/layout.js';
import { placeOf } from './checks.js';
import { borrow, c, i32, io, ioAddress, ok, staging } from './engine.js';
import { directionToLocal, normalized } from './frames.js';
import { Joint } from './joint.js';
import { COUPLING, JOINT_KINDS } from './joint-kinds.js';
import { jointOptions, putTuning } from './joint-options.js';
import { putFloat, putInt, putVec, ZERO } from './units.js';

/** @import { Core } from './core.js' */
/** @import { CheckedJoint } from './joint-options.js' */
/** @import { Vec2 } from './types.js' */

/**
 * A gear between two joints. C chooses a body of each for it.
 * @param {Core} core
 * @param {CheckedJoint} given
 * @param {string} place
 */
function createCoupling(core, given, place) {
  const { type: _, name: __, data: ___, ...values } = given;
  const { joints: [first, second] = [], ratio = 1 } = values;
  if (first === second) throw new RangeError(`${placeOf(place, 'joints')} has one joint twice`);
  const [from, to] = [first, second].map((joint) => core.units[joint._descriptor.positionUnit]);
  i32.fill(0, io, io + CaromJointDef.WORDS);
  putInt(io + CaromJointDef.kind, CaromJointKind.coupling);
  putInt(io + CaromJointDef.collide, values.collide ?? false);
  putFloat(io + CaromJointDef.ratio, ratio * from, to);
  putTuning(io + CaromJointDef.tuning, COUPLING, values, core.units);
  putInt(io + CaromJointDef.joints, first._handle);
  putInt(io + CaromJointDef.joints + 1, second._handle);
  const handle = ok(c.carom_joint_create(core.handle, ioAddress), placeOf(place, 'ratio'));
  c.carom_joint_read(core.handle, handle, ioAddress);
  const [a, b] = [CaromJointDef.a, CaromJointDef.b].flatMap(
    (end) => core.bodies.get(i32[io + CaromJointInfo.def + end]) ?? [],
  );
  return new Joint(handle, values, { ...given, a, b });
}

/**
 * Makes the path joint whose CaromJointDef has been written, but for its CaromPath.
 * @param {Core} core
 * @param {readonly Vec2[]} points
 * @param {CheckedJoint} given
 */
function createPath({ handle, units }, points, { loop = false, position }) {
  const path = io + CaromJointDef.path;
  putFloat(path + CaromPath.start, position ?? 0, units.length);
  putInt(path + CaromPath.hasStart, position !== undefined);
  putInt(path + CaromPath.loop, loop);
  putInt(path + CaromPath.count, points.length);
  return staging(() => {
    const at = borrow(CaromVec.WORDS * points.length);
    for (const [i, point] of points.entries()) putVec(at + CaromVec.WORDS * i, point, units.vector);
    putInt(path + CaromPath.points, 4 * at);
    return c.carom_joint_create(handle, ioAddress);
  });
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
  if (given.joints) return createCoupling(core, given, place);
  const {
    type,
    a,
    b = null,
    name,
    data,
    anchor,
    anchorA,
    anchorB,
    axis,
    angle = 0,
    position: _,
    ...values
  } = given;
  if (a === b) throw new RangeError(`${placeOf(place, 'b')} is the same body as a`);
  const endA = { body: a, anchor: anchorA ?? anchor ?? a.position, ground: values.groundA ?? ZERO };
  const endB = {
    body: b,
    anchor: anchorB ?? anchor ?? b?.position ?? ZERO,
    ground: values.groundB ?? ZERO,
  };
  const kind = JOINT_KINDS[type];
  kind.complete?.(values, endA, endB);

  const ends = b ? [endA, endB] : [endB, endA];
  const anchors = ends.map((end) => end.body?.toLocal(end.anchor) ?? end.anchor);
  const localAxis = axis && (b ? directionToLocal(a, axis) : normalized(axis));
  const { ratio = 1, length = 0 } = (!b && kind.exchanged?.(values)) || values;
  i32.fill(0, io, io + CaromJointDef.WORDS);
  putInt(io + CaromJointDef.kind, CaromJointKind[type]);
  putInt(io + CaromJointDef.a, ends[0].body?._handle ?? 0);
  putInt(io + CaromJointDef.b, ends[1].body?._handle ?? 0);
  putInt(io + CaromJointDef.collide, values.collide ?? false);
  putVec(io + CaromJointDef.anchorA, anchors[0], units.vector);
  putVec(io + CaromJointDef.anchorB, anchors[1], units.vector);
  putVec(io + CaromJointDef.axis, localAxis ?? { x: 1, y: 0 }, units.direction);
  putVec(io + CaromJointDef.groundA, ends[0].ground, units.vector);
  putVec(io + CaromJointDef.groundB, ends[1].ground, units.vector);
  putFloat(io + CaromJointDef.length, length, units.length);
  putFloat(io + CaromJointDef.ratio, ratio);
  putFloat(io + CaromJointDef.angle, angle, units.turn);
  putTuning(io + CaromJointDef.tuning, kind, values, units);
  const { points } = values;
  const handle = points
    ? ok(createPath(core, points, given), placeOf(place, 'points'))
    : ok(c.carom_joint_create(core.handle, ioAddress), place || 'The joint');
  return new Joint(handle, values, given);
}
