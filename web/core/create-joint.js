// C measures b relative to a, and holds a body to the world as its b. So a joint that has no `b`
// here goes to C with its ends exchanged.
import { CaromJointDef, CaromJointInfo, CaromJointKind, CaromVec } from '../generated/layout.js';
import { placeOf } from './checks.js';
import { borrow, c, i32, io, ioAddress, ok, staging } from './engine.js';
import { directionToLocal, normalized } from './frames.js';
import { Joint } from './joint.js';
import { COUPLING, JOINT_KINDS } from './joint-kinds.js';
import { jointOptions, putTuning, setExtras } from './joint-options.js';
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
  const made = c.carom_coupling_create(core.handle, ioAddress, first._handle, second._handle);
  const handle = ok(made, placeOf(place, 'ratio'));
  setExtras(core, handle, COUPLING, values);
  c.carom_joint_read(core.handle, handle, ioAddress);
  const [a, b] = [CaromJointDef.a, CaromJointDef.b].flatMap(
    (end) => core.bodies.get(i32[io + CaromJointInfo.def + end]) ?? [],
  );
  return new Joint(handle, values, { ...given, a, b });
}

/**
 * Makes the path joint whose CaromJointDef has been written.
 * @param {Core} core
 * @param {readonly Vec2[]} points
 * @param {CheckedJoint} given
 */
function createPath({ handle, units }, points, { loop = false, position }) {
  putFloat(io + CaromJointDef.length, position === undefined ? -1 : 0);
  putFloat(io + CaromJointDef.angle, position ?? 0, units.length);
  return staging(() => {
    const at = borrow(CaromVec.WORDS * points.length);
    for (const [i, point] of points.entries()) putVec(at + CaromVec.WORDS * i, point, units.vector);
    return c.carom_path_create(handle, ioAddress, 4 * at, points.length, +loop);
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
  setExtras(core, handle, kind, values);
  return new Joint(handle, values, given);
}
