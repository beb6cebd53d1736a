import { CaromShapeDef } from '../generated/layout.js';
import { c, io, ioAddress, ok } from './engine.js';
import { writeGeometry } from './geometry.js';
import { excluding, including, Member } from './member.js';
import { deriveSurface, putSurface, SURFACE_RULES } from './surface.js';

/** @import { Body } from './body.js' */
/** @import { PlacedGeometry } from './geometry.js' */
/** @import { SurfaceValues } from './surface.js' */
/** @import { Geometry, Surface, Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/**
 * Writes a CaromShapeDef. Call it while staging.
 * @internal
 * @param {number} at
 * @param {SurfaceValues} surface
 * @param {PlacedGeometry} geometry
 * @param {Units} units
 */
export function writeShape(at, surface, geometry, units) {
  putSurface(at + CaromShapeDef.surface, surface, units);
  writeGeometry(at + CaromShapeDef.geometry, geometry, units);
}

/**
 * One shape as it was given, however many convex pieces it has inside.
 * @extends {Member<SurfaceValues>}
 */
export class Shape extends Member {
  /**
   * @internal
   * @param {Body} body
   * @param {number} handle
   * @param {SurfaceValues} surface
   * @param {PlacedGeometry} geometry
   * @param {unknown} data
   */
  constructor(body, handle, surface, geometry, data) {
    super(body._core, handle, surface);
    /** @internal */
    this._body = body;
    /** @internal */
    this._geometry = geometry;
    /** Anything of your own. */
    this.data = data;
    this._link();
  }

  /** The body that it is part of, or was. */
  get body() {
    return this._body;
  }

  /**
   * Its form, in the body's frame. Frozen, and the same object for the shape's life.
   * @returns {Geometry & { offset: Vec2, angle: number }}
   */
  get geometry() {
    this._live();
    return this._geometry;
  }

  /** Kilograms a square metre, whatever the units. */
  get density() {
    return this._live().density;
  }
  set density(value) {
    this._set('density', value);
  }

  /** Two shapes get the geometric mean of theirs. */
  get friction() {
    return this._live().friction;
  }
  set friction(value) {
    this._set('friction', value);
  }

  /** From 0 to 1, or null to take the other shape's. */
  get restitution() {
    return this._live().restitution;
  }
  set restitution(value) {
    this._set('restitution', value);
  }

  /** Slows round shapes that roll. */
  get rollingResistance() {
    return this._live().rollingResistance;
  }
  set rollingResistance(value) {
    this._set('rollingResistance', value);
  }

  /** The speed of a conveyor belt. */
  get surfaceSpeed() {
    return this._live().surfaceSpeed;
  }
  set surfaceSpeed(value) {
    this._set('surfaceSpeed', value);
  }

  /** A sensor reports overlaps, pushes nothing and weighs nothing. */
  get sensor() {
    return this._live().sensor;
  }
  set sensor(value) {
    this._set('sensor', value);
  }

  /** Solid only from this side; true means from above. */
  get oneWay() {
    return this._live().oneWay;
  }
  set oneWay(value) {
    this._set('oneWay', value);
  }

  /** The 32 bits that say what it is. */
  get category() {
    return this._live().category;
  }
  set category(value) {
    this._set('category', value);
  }

  /** The categories that it meets. */
  get mask() {
    return this._live().mask;
  }
  set mask(value) {
    this._set('mask', value);
  }

  /** Shapes of the same negative group never meet, and of the same positive group always. */
  get group() {
    return this._live().group;
  }
  set group(value) {
    this._set('group', value);
  }

  /** Takes it off its body, whose mass follows. A second call does nothing. */
  remove() {
    if (this.removed) return;
    if (this._body._live().character && this._body._shapes[0] === this) {
      throw new Error("A character's capsule goes only with the character");
    }
    ok(c.carom_shape_destroy(this._core.handle, this._handle));
    this._depart();
  }

  /**
   * @internal
   * @param {keyof Surface} key
   * @param {unknown} value
   */
  _set(key, value) {
    const { handle, units } = this._core;
    const checked = SURFACE_RULES[key](value, key, units);
    const surface = deriveSurface(this._live(), { [key]: checked });
    putSurface(io, surface, units);
    ok(c.carom_shape_write(handle, this._handle, ioAddress), key);
    this._keep(surface);
  }

  /**
   * Follows its removal in C. Only a shape that has seen a step can have an event to come.
   * @internal
   */
  _depart() {
    if (this._serial <= this._core.steppedSerial) this._core.departed.set(this._handle, this);
    this._unlink();
  }

  /** @internal */
  get _kind() {
    return 'shape';
  }

  /** @internal */
  _link() {
    this._core.shapes.add(this);
    this._body._shapes = including(this._body._shapes, this);
  }

  /** @internal */
  _unlink() {
    this._core.shapes.delete(this);
    this._body._shapes = excluding(this._body._shapes, this);
  }
}
