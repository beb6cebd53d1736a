// C measures b relative to a, and holds a body to the world as its b. So a joint that has no `b`
// here goes to C with its ends exchanged.
import { CaromJointDef, CaromJointKind } from '../generated/layout.js';
import { placeOf } from './checks.js';
import { c, io, ioAddress, ok } from './engine.js';
import { directionToLocal, normalized } from './frames.js';
import { Joint } from './joint.js';
import { JOINT_KINDS } from './joint-kinds.js';
import { jointOptions, putTuning, setExtras } from './joint-options.js';
import { putFloat, putInt, putVec, ZERO } from './units.js';

/** @import { Core } from './core.js' */

/**
 * @param {Core} core
 * @param {unknown} options
 * @param {string} place The name of `options` in a message.
 */
export function createJoint(core, options, place) {
  const { units } = core;
  core.live();
  const given = jointOptions(options, place, units);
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
  const handle = ok(c.carom_joint_create(core.handle, ioAddress), place || 'The joint');
  setExtras(core, handle, kind, values);
  return new Joint(handle, values, given);
}
