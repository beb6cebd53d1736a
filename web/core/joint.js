import { CaromJointDef, CaromJointInfo, CaromReaction } from '../generated/layout.js';
import { string } from './checks.js';
import { c, i32, io, ioAddress, ok } from './engine.js';
import { refuseToSet } from './fixed-options.js';
import { directionToWorld, normalized } from './frames.js';
import { COUPLING, JOINT_KINDS } from './joint-kinds.js';
import { BREAK_RULES, putTuning } from './joint-options.js';
import { excluding, frozen, including, NONE } from './lists.js';
import { readReaction } from './measures.js';
import { Member } from './member.js';
import { point } from './quantities.js';
import { distance, getFloat, getFrozenVec, getVec, inward, inwardVec } from './units.js';

/** @import { Body } from './body.js' */
/** @import { JointValues } from './joint-kinds.js' */
/** @import { CheckedJoint } from './joint-options.js' */
/** @import { List } from './lists.js' */
/** @import { JointOptions, Limit, Motor, Spring, Vec2 } from './types.js' */

/** The fields of CaromJointInfo that are there for each of C's two ends. */
const ANCHORS = [CaromJointInfo.anchorA, CaromJointInfo.anchorB];
const FORCES = /** @type {const} */ (['forceA', 'forceB']);
const TORQUES = /** @type {const} */ (['torqueA', 'torqueB']);

/**
 * Holds two bodies together, or one to the world. Its position, limit and motor measure `a`
 * relative to the world, or `b` relative to `a`.
 * @extends {Member<Readonly<JointValues>>}
 */
export class Joint extends Member {
  /**
   * @internal
   * @param {number} handle
   * @param {JointValues} values
   * @param {CheckedJoint} given
   */
  constructor(handle, values, { type, a, b, name, data }) {
    super(a._core, handle, values);
    /** @internal */
    this._type = type;
    /** @internal */
    this._descriptor = values.joints ? COUPLING : JOINT_KINDS[type];
    /** @internal @type {readonly Joint[]} Those that it is a gear between. */
    this._coupled = values.joints ?? NONE;
    /** @internal @type {List<Joint>} The gears that use it. */
    this._gears = NONE;
    /** @internal */
    this._bodies = b ? [a, b] : [a];
    /** @internal */
    this._name = name;
    /**
     * Anything of your own.
     * @type {import('./types.js').DataOf<'joint'>}
     */
    this.data = data;
    this._link();
  }

  /**
   * Its kind.
   * @returns {JointOptions['type']}
   */
  get type() {
    return this._type;
  }

  /** The first body that it holds, or held. */
  get a() {
    return this._bodies[0];
  }

  /**
   * The second, or null where the world holds that end.
   * @returns {Body | null}
   */
  get b() {
    return this._bodies[1] ?? null;
  }

  /**
   * Where its end on `a` is now. It can be set on a distance joint, whose length stays.
   * @type {Vec2}
   */
  get anchorA() {
    return getFrozenVec(this._read(ANCHORS[this._sideOfA]), this._core.units.vector);
  }
  set anchorA(value) {
    this._setAnchor(this._sideOfA, 'anchorA', value);
  }

  /**
   * Likewise for its other end.
   * @type {Vec2}
   */
  get anchorB() {
    const at = ANCHORS[1 - this._sideOfA];
    return this.target ?? getFrozenVec(this._read(at), this._core.units.vector);
  }
  set anchorB(value) {
    this._setAnchor(1 - this._sideOfA, 'anchorB', value);
  }

  /** A pulley's wheel over `a`; null for other kinds. */
  get groundA() {
    return this._readable().groundA ?? null;
  }

  /** A pulley's other wheel; null for other kinds. */
  get groundB() {
    return this._readable().groundB ?? null;
  }

  /**
   * The direction in which a prismatic or wheel joint slides now; null for other kinds.
   * @returns {Vec2 | null}
   */
  get axis() {
    const local = getVec(
      this._read(CaromJointInfo.def + CaromJointDef.axis),
      this._core.units.direction,
    );
    if (!this._descriptor.options.axis) return null;
    return this.b ? directionToWorld(this.a, local) : normalized(local);
  }

  /**
   * Its angle, travel or length. For a pulley, the rope on the side of `a`; for a path, the way along it;
   * for a gear between joints, the first one's.
   * @returns {number}
   */
  get position() {
    if (this.joints) return this.joints[0].position;
    const { lonePosition, positionUnit } = this._descriptor;
    if (lonePosition && !this.b) return lonePosition(this);
    return getFloat(this._read(CaromJointInfo.position), this._core.units[positionUnit]);
  }

  /** The force on `a` in the last step, or now if its load has been changed since. */
  get force() {
    return getFrozenVec(this._reaction(FORCES[this._sideOfA]), this._core.units.vector);
  }

  /** The torque on `a`, likewise, about its anchor. */
  get torque() {
    return getFloat(this._reaction(TORQUES[this._sideOfA]), this._core.units.torque);
  }

  /**
   * The pull of a distance joint, or of a pulley's rope on the side of `a`, in the last step. It is
   * negative for a push, and null for other kinds.
   * @returns {number | null}
   */
  get tension() {
    const { anchorA, force } = this;
    if (this._type !== 'distance' && this._type !== 'pulley') return null;
    const towards = this.groundA ?? this.anchorB;
    const pull = force.x * (towards.x - anchorA.x) + force.y * (towards.y - anchorA.y);
    return pull ? pull / distance(anchorA, towards) : 0;
  }

  /**
   * The range of its position.
   * @type {Limit | null}
   */
  get limit() {
    return this._readable().limit ?? null;
  }
  set limit(value) {
    this._tune('limit', value);
  }

  /**
   * Drives it at a speed, with a bounded force or torque.
   * @type {Motor | null}
   */
  get motor() {
    return this._readable().motor ?? null;
  }
  set motor(value) {
    this._tune('motor', value);
  }

  /**
   * Pulls its position towards the spring's `target`.
   * @type {Spring | null}
   */
  get spring() {
    return this._readable().spring ?? null;
  }
  set spring(value) {
    this._tune('spring', value);
  }

  /**
   * Where a target joint pulls to; null for other kinds.
   * @type {Vec2 | null}
   */
  get target() {
    return this._readable().target ?? null;
  }
  set target(value) {
    this._tune('target', value);
  }

  /** The two that a gear lies between; null for other kinds. */
  get joints() {
    return this._readable().joints ?? null;
  }

  /** Those that a path runs through; null for other kinds. */
  get points() {
    return this._readable().points ?? null;
  }

  /** Whether it is a path that closes. */
  get loop() {
    return this._readable().loop ?? false;
  }

  /** What a motor joint drives towards; null for other kinds. */
  get velocity() {
    return this._readable().velocity ?? null;
  }
  set velocity(value) {
    this._tune('velocity', value);
  }

  /** Likewise. */
  get angularVelocity() {
    return this._readable().angularVelocity ?? null;
  }
  set angularVelocity(value) {
    this._tune('angularVelocity', value);
  }

  /** The most that a motor joint turns with; null for other kinds. */
  get maxTorque() {
    return this._readable().maxTorque ?? null;
  }
  set maxTorque(value) {
    this._tune('maxTorque', value);
  }

  /** The most that a target or motor joint pulls with; null for other kinds. */
  get maxForce() {
    return this._readable().maxForce ?? null;
  }
  set maxForce(value) {
    this._tune('maxForce', value);
  }

  /** Of a distance joint, a pulley's rope or a path; 0 for other kinds. */
  get length() {
    const at = CaromJointInfo.def + CaromJointDef.length;
    if (this.points) return getFloat(this._read(at), this._core.units.length);
    return this._readable().length ?? 0;
  }
  set length(value) {
    this._tune('length', value);
  }

  /** It is removed when its force passes this. Null never breaks. */
  get breakForce() {
    return this._readable().breakForce ?? null;
  }
  set breakForce(value) {
    this._tune('breakForce', value);
  }

  /** It is removed when its torque passes this. Null never breaks. */
  get breakTorque() {
    return this._readable().breakTorque ?? null;
  }
  set breakTorque(value) {
    this._tune('breakTorque', value);
  }

  /** Your own. It stays readable after the joint is removed, as in a `break` listener. */
  get name() {
    return this._name;
  }
  set name(value) {
    this._live();
    this._name = value === undefined ? value : string(value, 'name');
  }

  /** Lets its bodies go, and removes any gear that uses it. A second call does nothing. */
  remove() {
    if (this.removed) return;
    ok(c.carom_joint_destroy(this._core.handle, this._handle));
    this._unlink();
  }

  /**
   * Which of C's two ends is `a`: a lone body is C's b.
   * @internal
   */
  get _sideOfA() {
    return this.b ? 0 : 1;
  }

  /**
   * Reads the CaromJointInfo, and returns the index of one of its words.
   * @internal
   * @param {number} offset
   */
  _read(offset) {
    this._readable();
    const last = this.removed && this._core.events.remains.get(this)?.info;
    if (last) i32.set(last, io);
    else c.carom_joint_read(this._core.handle, this._handle, ioAddress);
    return io + offset;
  }

  /**
   * @internal
   * @param {(typeof FORCES | typeof TORQUES)[number]} field
   */
  _reaction(field) {
    const at = this._read(CaromJointInfo[field]);
    if (!i32[io + CaromJointInfo.outdated]) return at;
    readReaction(this._core, this._handle);
    return io + CaromReaction[field];
  }

  /**
   * @internal
   * @param {number} side Which of C's two ends.
   * @param {string} name
   * @param {unknown} value
   */
  _setAnchor(side, name, value) {
    const { handle, units } = this._core;
    const { x, y } = inwardVec(point(value, name, units), units.vector);
    this._live();
    if (this._type !== 'distance') {
      throw new TypeError(
        `${name} can be set only on a distance joint: remove the joint, and add another`,
      );
    }
    ok(c.carom_joint_set_anchor(handle, this._handle, side, x, y), name);
  }

  /**
   * @internal
   * @param {keyof JointValues} part
   * @param {unknown} value
   */
  _tune(part, value) {
    const { handle, units } = this._core;
    const kind = this._descriptor;
    const rule = BREAK_RULES[part] ?? kind.options[part];
    if (!rule && value !== null) throw new TypeError(`A ${this._type} joint has no ${part}`);
    const checked = rule?.(value, part, units);
    const values = { ...this._live(), [part]: checked };
    if (checked && part === 'length') {
      const { length = 0 } = (!this.b && kind.exchanged?.(values)) || values;
      ok(c.carom_joint_set_length(handle, this._handle, inward(length, units.length)), part);
    }
    putTuning(io, kind, values, units);
    ok(c.carom_joint_tune(handle, this._handle, ioAddress), part);
    this._keep(values);
  }

  /**
   * Follows its passing to other bodies in C.
   * @internal
   * @param {Body[]} bodies
   */
  _hold(bodies) {
    for (const body of this._bodies) body._joints = excluding(body._joints, this);
    for (const body of bodies) body._joints = including(body._joints, this);
    this._bodies = bodies;
    this._core.roster = null;
  }

  /** @internal */
  get _kind() {
    return 'joint';
  }

  /** @internal */
  _link() {
    this._core.joints.add(this);
    for (const body of this._bodies) body._joints = including(body._joints, this);
    for (const joint of this._coupled) joint._gears = including(joint._gears, this);
  }

  /** @internal */
  _unlink() {
    for (const gear of frozen(this._gears)) gear._unlink();
    for (const joint of this._coupled) joint._gears = excluding(joint._gears, this);
    this._core.joints.delete(this);
    for (const body of this._bodies) body._joints = excluding(body._joints, this);
  }
}

refuseToSet(
  Joint,
  [
    'type',
    'a',
    'b',
    'collide',
    'joints',
    ...Object.values(JOINT_KINDS).flatMap(({ options }) => Object.keys(options)),
  ],
  () => 'cannot change: remove the joint, and add another',
);
