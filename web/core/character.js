import {
  CaromCharacterDef,
  CaromCharacterForm,
  CaromCharacterInfo,
  CaromOutline,
  MAX_SIZE,
  MAX_SPEED,
  MIN_SIZE,
} from '../generated/layout.js';
import { Body } from './body.js';
import { DEFAULT_BODY, LABEL_RULES } from './body-options.js';
import { oneOf, options, orNull } from './checks.js';
import { c, i32, io, ioAddress, ok } from './engine.js';
import { including } from './lists.js';
import * as rules from './quantities.js';
import { Shape } from './shape.js';
import { DEFAULT_SURFACE, deriveSurface } from './surface.js';
import {
  getFrozenVec,
  inward,
  inwardVec,
  namesOf,
  putFloat,
  putInt,
  putVec,
  tamed,
  ZERO,
} from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { Core } from './core.js' */
/** @import { PlacedGeometry } from './geometry.js' */
/** @import { Vec2 } from './types.js' */
/** @import { Units } from './units.js' */

/**
 * @typedef {{ outline?: 'capsule' | 'box', width: number, height: number, maxSlope?: number,
 *   stepHeight?: number }} Form
 */

// Half of it is its capsule's radius, which is a size.
const side = rules.scaled(2 * MIN_SIZE, MAX_SIZE);
const sizeOptions = options({ width: side, height: side });
const jumpSpeed = rules.scaled(0, MAX_SPEED);

const upright = orNull(rules.direction);

const FORM_RULES = {
  outline: oneOf(namesOf(CaromOutline)),
  width: side,
  height: side,
  maxSlope: rules.between(0, Math.PI / 2),
  stepHeight: rules.extent,
};

const CHARACTER_RULES = {
  position: rules.point,
  ...FORM_RULES,
  mass: rules.mass,
  category: rules.bits,
  mask: rules.bits,
  velocity: rules.velocity,
  carry: rules.velocity,
  up: upright,
  ...LABEL_RULES,
};

/**
 * The rule for a character's options, and some more.
 * @internal
 * @template {Record<string, Rule<unknown>>} R
 * @param {R} more
 */
export const characterOptionsWith = (more) =>
  options({ ...CHARACTER_RULES, ...more }, 'position', 'width', 'height');

const characterOptions = characterOptionsWith({});

/**
 * As C makes it: without friction, so that it does not cling to walls.
 * @internal
 */
export const CAPSULE_SURFACE = { ...DEFAULT_SURFACE, friction: 0 };

const MAX_SLOPE = Math.PI / 4;
/** The default step is this part of the character's height. */
const STEP_SHARE = 0.25;

/**
 * Writes a CaromCharacterForm.
 * @param {number} at
 * @param {Form} form
 * @param {Units} units
 */
function putForm(at, { outline, width, height, maxSlope, stepHeight }, units) {
  putInt(at + CaromCharacterForm.outline, CaromOutline[outline ?? 'capsule']);
  putFloat(at + CaromCharacterForm.width, width, units.length);
  putFloat(at + CaromCharacterForm.height, height, units.length);
  putFloat(at + CaromCharacterForm.maxSlope, maxSlope ?? MAX_SLOPE);
  putFloat(at + CaromCharacterForm.stepHeight, stepHeight ?? STEP_SHARE * height, units.length);
}

/**
 * @param {Form} form
 * @returns {PlacedGeometry}
 */
function geometryOf({ outline, width, height }) {
  const placed = { offset: ZERO, angle: 0 };
  if (outline !== 'box' && height >= width) {
    return Object.freeze({ type: 'capsule', length: height - width, radius: width / 2, ...placed });
  }
  const corners = outline !== 'box' && { cornerRadius: height / 2 };
  return Object.freeze({ type: 'box', width, height, ...corners, ...placed });
}

/** Walks slopes and steps, keeps to the ground, rides platforms, pushes bodies, sets off sensors. */
export class Character {
  /**
   * @internal
   * @param {Body} body
   */
  constructor(body) {
    /** @internal */
    this._body = body;
  }

  /** Its shape, its events and its `data` are this body's. */
  get body() {
    return this._body;
  }

  /** True once it is removed, or its world disposed. */
  get removed() {
    return this._body.removed;
  }

  /** Of its middle. */
  get position() {
    return this._body.position;
  }
  set position(value) {
    this._body.position = value;
  }

  /** When it is set, the feet stay, and so do the body, its listeners and its ground. */
  get width() {
    return this._form.width;
  }
  set width(value) {
    this._reform('width', value);
  }

  /** When it is set, the feet stay, and so do the body, its listeners and its ground. */
  get height() {
    return this._form.height;
  }
  set height(value) {
    this._reform('height', value);
  }

  /** Either may be wider than it is high. */
  get outline() {
    return this._form.outline ?? 'capsule';
  }
  set outline(value) {
    this._reform('outline', value);
  }

  /** The steepest ground that it can walk on. */
  get maxSlope() {
    return this._form.maxSlope ?? MAX_SLOPE;
  }
  set maxSlope(value) {
    this._reform('maxSlope', value);
  }

  /** The highest step that it walks up. Until it is given, it follows the height. */
  get stepHeight() {
    return this._form.stepHeight ?? STEP_SHARE * this.height;
  }
  set stepHeight(value) {
    this._reform('stepHeight', value);
  }

  /** Its body's. */
  get mass() {
    return this._body.mass;
  }
  set mass(value) {
    this._body.mass = value;
  }

  /** Its shape's. */
  get category() {
    return this._body.shapes[0].category;
  }
  set category(value) {
    this._body.shapes[0].category = value;
  }

  /** Its shape's. */
  get mask() {
    return this._body.shapes[0].mask;
  }
  set mask(value) {
    this._body.shapes[0].mask = value;
  }

  /** Its body's. */
  get name() {
    return this._body.name;
  }
  set name(value) {
    this._body.name = value;
  }

  /** Its body's. */
  get style() {
    return this._body.style;
  }
  set style(value) {
    this._body.style = value;
  }

  /**
   * Its body's.
   * @type {import('./types.js').DataOf<'body'>}
   */
  get data() {
    return this._body.data;
  }
  set data(value) {
    this._body.data = value;
  }

  /** Set it to steer. Each step adds gravity, moves, and leaves here what the obstacles allowed. */
  get velocity() {
    return getFrozenVec(this._read(CaromCharacterInfo.velocity), this._body._core.units.vector);
  }
  set velocity(value) {
    this._setMotion(c.carom_character_set_velocity, 'velocity', value);
  }

  /** The velocity that it keeps from a platform or a belt, beside its own. */
  get carry() {
    return getFrozenVec(this._read(CaromCharacterInfo.carry), this._body._core.units.vector);
  }
  set carry(value) {
    this._setMotion(c.carom_character_set_carry, 'carry', value);
  }

  /**
   * It stands along this, and slopes, steps and jumps are measured from it. null is against gravity.
   * It may be set to any length but zero, and is read with a length of 1.
   * @returns {Vec2 | null}
   */
  get up() {
    return this._directionAt(CaromCharacterInfo.up);
  }
  set up(value) {
    const { handle, units } = this._body._core;
    const given = upright(value, 'up', units) ?? ZERO;
    // One that was read here goes back as it is, so that it keeps its bits.
    const isUnit = Math.abs(given.x * given.x + given.y * given.y - 1) < 0.1;
    const { x, y } = inwardVec(isUnit ? given : tamed(given), units.direction);
    ok(c.carom_character_set_up(handle, this._live(), x, y), 'up');
  }

  /**
   * What it stands on, or null in the air.
   * @returns {Body | null}
   */
  get ground() {
    const at = this._read(CaromCharacterInfo.ground);
    return this._body._core.bodies.find(i32[at]) ?? null;
  }

  /**
   * The normal of the ground, pointing out of it, or null in the air.
   * @returns {Vec2 | null}
   */
  get groundNormal() {
    const unit = this._body._core.units.direction;
    return this.ground && getFrozenVec(this._read(CaromCharacterInfo.groundNormal), unit);
  }

  /**
   * The shape that it stands on, or null in the air.
   * @returns {Shape | null}
   */
  get groundShape() {
    const at = this._read(CaromCharacterInfo.groundShape);
    return this._body._core.shapes.find(i32[at]) ?? null;
  }

  /** The normal of a wall or a steep slope that stopped it in the last step, or null. */
  get wall() {
    return this._directionAt(CaromCharacterInfo.wall);
  }

  /** The normal of a ceiling that stopped it in the last step, or null. */
  get ceiling() {
    return this._directionAt(CaromCharacterInfo.ceiling);
  }

  /**
   * Whether there is room to take this size here: may it stand up?
   * @param {{ width?: number, height?: number }} size
   */
  fits(size) {
    const given = sizeOptions(size, 'size', this._body._core.units);
    return this._withForm(c.carom_character_fits, { ...this._form, ...given }, 'size') > 0;
  }

  /**
   * Leaves the ground upwards, this much faster than it was rising. It works in the air too.
   * @param {number} speed
   */
  jump(speed) {
    const { handle, units } = this._body._core;
    const rise = inward(jumpSpeed(speed, 'speed', units), units.length);
    ok(c.carom_character_jump(handle, this._live(), rise), 'speed');
  }

  /** Falls through the one-way platform underfoot. */
  drop() {
    ok(c.carom_character_drop(this._body._core.handle, this._live()));
  }

  /** Removes it with its body. A second call does nothing. */
  remove() {
    this._body.remove();
  }

  /** @internal */
  get _serial() {
    return this._body._serial;
  }

  /**
   * Its body's handle, if it is still there.
   * @internal
   */
  _live() {
    this._body._core.live();
    if (this.removed) throw new Error('This character was removed');
    return this._body._handle;
  }

  /**
   * Reads the CaromCharacterInfo, and returns the index of one of its words.
   * @internal
   * @param {number} offset
   */
  _read(offset) {
    c.carom_character_read(this._body._core.handle, this._live(), ioAddress);
    return io + offset;
  }

  /**
   * @internal
   * @param {number} offset
   * @returns {Vec2 | null}
   */
  _directionAt(offset) {
    const direction = getFrozenVec(this._read(offset), this._body._core.units.direction);
    return direction.x || direction.y ? direction : null;
  }

  /**
   * @internal
   * @param {(...args: number[]) => number} call
   * @param {string} name
   * @param {unknown} value
   */
  _setMotion(call, name, value) {
    const { handle, units } = this._body._core;
    const { x, y } = inwardVec(rules.velocity(value, name, units), units.vector);
    ok(call(handle, this._live(), x, y), name);
  }

  /**
   * Its body keeps it, so that snapshots do.
   * @internal
   */
  get _form() {
    this._live();
    return /** @type {Form} */ (this._body._live().form);
  }

  /**
   * @internal
   * @param {(...args: number[]) => number} call Takes a CaromCharacterForm.
   * @param {Form} form
   * @param {string} name
   */
  _withForm(call, form, name) {
    const { handle, units } = this._body._core;
    putForm(io, form, units);
    return ok(call(handle, this._live(), ioAddress), name);
  }

  /**
   * @internal
   * @param {keyof Form} key
   * @param {unknown} value
   */
  _reform(key, value) {
    const body = this._body;
    const form = { ...this._form, [key]: FORM_RULES[key](value, key, body._core.units) };
    if (form[key] === this._form[key]) return;
    this._withForm(c.carom_character_set_form, form, key);
    body._keep({ ...body._live(), form });
    body.shapes[0]._reform(geometryOf(form));
  }
}

/**
 * @internal
 * @param {Core} core
 * @param {unknown} value
 * @param {string} place The name of `value` in a message.
 */
export function createCharacter(core, value, place) {
  const { units } = core;
  const given = characterOptions(value, place, units);
  const { outline, width, height, maxSlope, stepHeight, mass } = given;
  const form = { outline, width, height, maxSlope, stepHeight };
  const surface = deriveSurface(CAPSULE_SURFACE, given);
  const world = core.live();
  putVec(io + CaromCharacterDef.position, given.position, units.vector);
  putForm(io + CaromCharacterDef.form, form, units);
  putFloat(io + CaromCharacterDef.mass, mass ?? 0);
  putInt(io + CaromCharacterDef.category, surface.category);
  putInt(io + CaromCharacterDef.mask, surface.mask);
  const handle = ok(c.carom_character_create(world, ioAddress), place || 'The character');

  const body = new Body(core, handle, DEFAULT_BODY, given);
  const character = new Character(body);
  body._keep({ ...DEFAULT_BODY, mass, character, form });
  core.fileOwner(body, including);
  new Shape(
    body,
    i32[character._read(CaromCharacterInfo.shape)],
    surface,
    geometryOf(form),
    undefined,
  );
  if (given.up) character.up = given.up;
  if (given.carry) character.carry = given.carry;
  if (given.velocity) character.velocity = given.velocity;
  return character;
}
