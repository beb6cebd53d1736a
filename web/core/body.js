import {
  CaromBodyDef,
  CaromBodyInfo,
  CaromBodyType,
  CaromPushFlags,
  CaromVec,
} from '../generated/layout.js';
import {
  addShape,
  convert,
  liveBody,
  push,
  readBody,
  readBodyDef,
  setNumber,
  setVector,
  writeProperty,
} from './body-calls.js';
import { BODY_RULES, BODY_TYPES, imageBox, styleOptions } from './body-options.js';
import { boolean, string, wrongKind } from './checks.js';
import { c, f32, i32, ok } from './engine.js';
import { listen, readContacts } from './events.js';
import { refuseToSet } from './fixed-options.js';
import { shapeOptions } from './geometry.js';
import { excluding, frozen, including, NONE } from './lists.js';
import { readForces, readTotals } from './measures.js';
import { Member, SLOT_MASK } from './member.js';
import * as rules from './quantities.js';
import { SURFACE_RULES } from './surface.js';
import { distance, getFloat, getFrozenVec, inward, inwardVec, ZERO } from './units.js';

/** @import { BodyValues } from './body-options.js' */
/** @import { Core } from './core.js' */
/** @import { Listeners } from './events.js' */
/** @import { Joint } from './joint.js' */
/** @import { List } from './lists.js' */
/** @import { Shape } from './shape.js' */
/** @import { BodyEvents, BodyType, Contact, Force, ImageBox, ShapeOptions, Style, Unsubscribe, Vec2 } from './types.js' */

/**
 * A rigid body. Setting a property takes effect at once, for queries too, and wakes whatever it
 * concerns. Vectors read from it are frozen.
 * @extends {Member<Readonly<BodyValues>>}
 */
export class Body extends Member {
  /**
   * @internal
   * @param {Core} core
   * @param {number} handle
   * @param {BodyValues} values
   * @param {{ name?: string, style?: Style, data?: unknown }} labels
   */
  constructor(core, handle, values, { name, style, data }) {
    super(core, handle, values);
    /**
     * Most bodies have one shape, which gets no list until that is read.
     * @internal
     * @type {List<Shape> | Shape}
     */
    this._shapes = NONE;
    /** @internal @type {List<Joint>} */
    this._joints = NONE;
    /** @internal @type {Listeners | null} */
    this._listeners = null;
    /** @internal */
    this._name = name;
    /** @internal */
    this._style = style;
    /**
     * Anything of your own.
     * @type {import('./types.js').DataOf<'body'>}
     */
    this.data = data;
    this._link();
  }

  /** Its place in readPoses(). Fixed while the body lives; used again after its removal. */
  get index() {
    this._live();
    return (this._handle & SLOT_MASK) - 1;
  }

  /** Its shapes, oldest first. */
  get shapes() {
    this._live();
    this._shapes = this._shapeList;
    return frozen(this._shapes);
  }

  /** @internal */
  get _shapeList() {
    return this._shapes instanceof Member ? [this._shapes] : this._shapes;
  }

  /** The joints that hold it, oldest first. */
  get joints() {
    this._live();
    return frozen(this._joints);
  }

  /** About the centre of mass. Once it is set, it no longer follows the shapes or the mass. */
  get inertia() {
    return (
      this._live().inertia ?? getFloat(readBody(this, CaromBodyInfo.inertia), this._core.units.area)
    );
  }
  set inertia(value) {
    setNumber(this, 'inertia', value, this._core.units.area);
  }

  /**
   * The centre of mass in the body's frame. Once it is set, it no longer follows the shapes.
   * @type {Vec2}
   */
  get localCenter() {
    return this._live().localCenter ?? this.toLocal(this.centerOfMass);
  }
  set localCenter(value) {
    setVector(this, 'localCenter', value);
  }

  /** What magnetic fields act on, and others with `by: 'charge'`. */
  get charge() {
    return this._live().charge;
  }
  set charge(value) {
    setNumber(this, 'charge', value);
  }

  /** Of the centre of mass. */
  get speed() {
    return distance(ZERO, this.velocity);
  }

  /** Its mass times its velocity. */
  get momentum() {
    this._live();
    return readTotals(this._core, this._handle).momentum;
  }

  /** Of its travel and its spin. */
  get kineticEnergy() {
    this._live();
    return readTotals(this._core, this._handle).kinetic;
  }

  /** In the world. */
  get centerOfMass() {
    return getFrozenVec(readBody(this, CaromBodyInfo.center), this._core.units.vector);
  }

  /**
   * Dynamic bodies respond to forces, kinematic ones move as they are told, and static ones stay.
   * @type {BodyType}
   */
  get type() {
    return BODY_TYPES[i32[readBodyDef(this, CaromBodyDef.type)]];
  }
  set type(value) {
    writeProperty(this, 'type', CaromBodyType[BODY_RULES.type(value, 'type')]);
  }

  /** Of the body's origin, which is never moved to the centre of mass. */
  get position() {
    return getFrozenVec(readBodyDef(this, CaromBodyDef.position), this._core.units.vector);
  }
  set position(value) {
    setVector(this, 'position', value);
  }

  /** The position's x. */
  get x() {
    return getFloat(
      readBodyDef(this, CaromBodyDef.position + CaromVec.x),
      this._core.units.vector.x,
    );
  }
  set x(value) {
    this.position = { x: rules.coordinate(value, 'x', this._core.units), y: this.y };
  }

  /** The position's y. */
  get y() {
    return getFloat(
      readBodyDef(this, CaromBodyDef.position + CaromVec.y),
      this._core.units.vector.y,
    );
  }
  set y(value) {
    this.position = { x: this.x, y: rules.coordinate(value, 'y', this._core.units) };
  }

  /** In radians, from +x towards +y. It reads as -pi to pi. */
  get angle() {
    // The single-precision pi is a little more than Math.PI.
    const angle = getFloat(readBodyDef(this, CaromBodyDef.angle), this._core.units.turn);
    return Math.max(-Math.PI, Math.min(angle, Math.PI));
  }
  set angle(value) {
    setNumber(this, 'angle', value, this._core.units.turn);
  }

  /** Of the centre of mass. */
  get velocity() {
    return getFrozenVec(readBodyDef(this, CaromBodyDef.velocity), this._core.units.vector);
  }
  set velocity(value) {
    setVector(this, 'velocity', value);
  }

  /** In radians a second. */
  get angularVelocity() {
    return getFloat(readBodyDef(this, CaromBodyDef.angularVelocity), this._core.units.turn);
  }
  set angularVelocity(value) {
    setNumber(this, 'angularVelocity', value, this._core.units.turn);
  }

  /** What it weighs when dynamic. Setting it overrides density; the inertia scales with it. */
  get mass() {
    return this._live().mass ?? f32[readBody(this, CaromBodyInfo.mass)];
  }
  set mass(value) {
    setNumber(this, 'mass', value);
  }

  /** The rate at which its velocity dies away, per second. */
  get linearDamping() {
    return this._live().linearDamping;
  }
  set linearDamping(value) {
    setNumber(this, 'linearDamping', value);
  }

  /** The rate at which its spin dies away, per second. */
  get angularDamping() {
    return this._live().angularDamping;
  }
  set angularDamping(value) {
    setNumber(this, 'angularDamping', value);
  }

  /** How much of the world's gravity it feels. */
  get gravityScale() {
    return this._live().gravityScale;
  }
  set gravityScale(value) {
    setNumber(this, 'gravityScale', value);
  }

  /** Keeps forces and contacts from turning it. */
  get fixedRotation() {
    return !!i32[readBodyDef(this, CaromBodyDef.fixedRotation)];
  }
  set fixedRotation(value) {
    setNumber(this, 'fixedRotation', value);
  }

  /** A disabled body stays where it is, touches nothing, and is not found by queries. */
  get enabled() {
    return !!i32[readBodyDef(this, CaromBodyDef.enabled)];
  }
  set enabled(value) {
    setNumber(this, 'enabled', value);
  }

  /** A body at rest falls asleep, and costs nothing until something wakes it. */
  get awake() {
    return !!i32[readBodyDef(this, CaromBodyDef.awake)];
  }
  set awake(value) {
    setNumber(this, 'awake', value);
  }

  /** For world.find() and for joints in a scene. Listeners can still read a removed body's. */
  get name() {
    if (!this._core.events.stepping) this._live();
    return this._name;
  }
  set name(value) {
    this._live();
    const name = value === undefined ? value : string(value, 'name');
    this._core.names.delete(this);
    this._name = name;
    this._core.names.add(this);
  }

  /**
   * How a View draws it.
   * @type {Style}
   */
  get style() {
    this._live();
    this._style ??= {};
    return this._style;
  }
  set style(value) {
    this._live();
    this._style = styleOptions(value, 'style', this._core.units);
  }

  /**
   * Where `style.image` lies in its frame. The picture is then clipped to the shapes. With null it
   * covers the box around them. A cut sets this, so that each part shows its own part.
   * @type {ImageBox | null}
   */
  get imageBox() {
    return this._live().imageBox ?? null;
  }
  set imageBox(value) {
    const checked = imageBox(value, 'imageBox', this._core.units);
    this._keep({ ...this._live(), imageBox: checked ?? undefined });
  }

  /**
   * Adds a shape. Surface values that it lacks are those that the body was made with.
   * @param {ShapeOptions} shape
   * @returns {Shape}
   */
  addShape(shape) {
    return addShape(this, shapeOptions(shape, 'shape', this._core.units));
  }

  /**
   * Pushes for the whole of the next step.
   * @param {Vec2} force
   * @param {Vec2} [at] A point in the world; by default the centre of mass.
   */
  applyForce(force, at) {
    push(this, CaromPushFlags.force, rules.force(force, 'force', this._core.units), 0, at);
  }

  /**
   * Turns for the whole of the next step.
   * @param {number} torque
   */
  applyTorque(torque) {
    push(this, CaromPushFlags.force, ZERO, rules.torque(torque, 'torque', this._core.units));
  }

  /**
   * Adds momentum at once.
   * @param {Vec2} impulse
   * @param {Vec2} [at] A point in the world; by default the centre of mass.
   */
  applyImpulse(impulse, at) {
    push(this, CaromPushFlags.impulse, rules.force(impulse, 'impulse', this._core.units), 0, at);
  }

  /**
   * Adds angular momentum at once.
   * @param {number} impulse
   */
  applyAngularImpulse(impulse) {
    push(this, CaromPushFlags.impulse, ZERO, rules.torque(impulse, 'impulse', this._core.units));
  }

  /**
   * Takes a kinematic body there during the next step, carrying its riders.
   * @param {Vec2} position
   * @param {number} [angle] By default its present one.
   */
  moveTo(position, angle = this.angle) {
    const { handle, units } = this._core;
    const { x, y } = inwardVec(rules.point(position, 'position', units), units.vector);
    const turn = inward(rules.signedFactor(angle, 'angle', units), units.turn);
    if (this.type !== 'kinematic')
      throw wrongKind('The type for moveTo()', '"kinematic"', this.type);
    ok(c.carom_body_move_to(handle, this._handle, x, y, turn));
  }

  /**
   * Where a point of the body's own frame is in the world.
   * @param {Vec2} point
   */
  toWorld(point) {
    return convert(this, c.carom_body_to_world, point);
  }

  /**
   * Where a point of the world is in the body's own frame.
   * @param {Vec2} point
   */
  toLocal(point) {
    return convert(this, c.carom_body_to_local, point);
  }

  /**
   * The velocity of the body's point that is now at this point of the world.
   * @param {Vec2} point
   * @returns {Vec2}
   */
  velocityAt(point) {
    const { x, y } = rules.point(point, 'point', this._core.units);
    const { centerOfMass: center, velocity, angularVelocity: spin } = this;
    return Object.freeze({
      x: velocity.x - spin * (y - center.y),
      y: velocity.y + spin * (x - center.x),
    });
  }

  /**
   * Whether these two bodies pass through each other, unseen by each other's sensors too.
   * @param {Body} other
   * @param {boolean} [ignored]
   */
  ignore(other, ignored = true) {
    const { handle, units } = this._core;
    this._live();
    if (liveBody(other, 'other', units) === this) throw new RangeError('other is the same body');
    ok(c.carom_body_ignore(handle, this._handle, other._handle, +boolean(ignored, 'ignored')));
  }

  /**
   * What it touches now. In each contact, `a` is this body.
   * @param {{ all?: boolean }} [options] With `all`, one for each direction in which two shapes
   *   touch, such as a tile map's floor and its wall.
   * @returns {Contact[]}
   */
  contacts(options) {
    this._live();
    return readContacts(this._core, this._handle, options);
  }

  /**
   * Its free-body diagram, which adds up to its mass times its acceleration: before the first step,
   * asleep, and after a restore too. It is empty unless the body is dynamic and enabled.
   * @returns {Force[]}
   */
  forces() {
    this._live();
    return [...(readForces(this._core).get(this) ?? [])];
  }

  /**
   * Listens to the events that concern this body, in which it is `a`.
   * @template {keyof BodyEvents} K
   * @param {K} name
   * @param {(event: BodyEvents[K]) => void} listener
   * @returns {Unsubscribe}
   */
  on(name, listener) {
    this._live();
    return listen(this._core, this, name, listener);
  }

  /** Removes it with its shapes and joints. A second call does nothing. */
  remove() {
    if (this.removed) return;
    ok(c.carom_body_destroy(this._core.handle, this._handle));
    for (const joint of this.joints) if (!joint.removed) joint._unlink();
    for (const shape of this.shapes) shape._depart();
    this._unlink();
  }

  /** @internal */
  get _kind() {
    return 'body';
  }

  /** @internal */
  _link() {
    this._core.bodies.add(this);
    this._core.names.add(this);
    this._core.fileOwner(this, including);
  }

  /** @internal */
  _unlink() {
    this._core.names.delete(this);
    this._core.fileOwner(this, excluding);
    this._core.bodies.delete(this);
  }
}

// addBody() takes surface values, so setting one on a body is an easy slip, and must not be silent.
refuseToSet(
  Body,
  Object.keys(SURFACE_RULES),
  (key) => `belongs to shapes: set body.shapes[0].${key}`,
);
refuseToSet(
  Body,
  ['shape'],
  () => 'cannot be set: set body.shapes[0].geometry, or call addShape()',
);
