import { CaromCharacterDef, CaromCharacterInfo, MAX_SIZE, MIN_SIZE } from '../generated/layout.js';
import { Body } from './body.js';
import { DEFAULT_BODY, LABEL_RULES } from './body-options.js';
import { options, outOfRange, placeOf } from './checks.js';
import { c, i32, io, ioAddress, ok } from './engine.js';
import * as rules from './quantities.js';
import { Shape } from './shape.js';
import { DEFAULT_SURFACE, deriveSurface } from './surface.js';
import { getFrozenVec, inwardVec, putFloat, putInt, putVec, ZERO } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { Core } from './core.js' */
/** @import { Vec2 } from './types.js' */

const CHARACTER_RULES = {
  position: rules.point,
  // Half of it is its capsule's radius, which is a size.
  width: rules.scaled(2 * MIN_SIZE, MAX_SIZE),
  height: rules.size,
  maxSlope: rules.between(0, Math.PI / 2),
  stepHeight: rules.extent,
  mass: rules.mass,
  category: rules.bits,
  mask: rules.bits,
  velocity: rules.velocity,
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

/** The default step is this part of the character's height. */
const STEP_SHARE = 0.25;

/** Walks slopes and steps, keeps to the ground, rides platforms, pushes bodies, sets off sensors. */
export class Character {
  /**
   * @internal
   * @param {Body} body
   * @param {{ width: number, height: number, maxSlope?: number, stepHeight?: number }} form
   */
  constructor(body, form) {
    /** @internal */
    this._body = body;
    /** @internal */
    this._form = form;
  }

  /** Its position, capsule, events and `data` are this body's. */
  get body() {
    return this._body;
  }

  /** True once it is removed, or its world disposed. */
  get removed() {
    return this._body.removed;
  }

  /** Set it to steer. Each step adds gravity, moves, and leaves here what the obstacles allowed. */
  get velocity() {
    return getFrozenVec(this._read(CaromCharacterInfo.velocity), this._body._core.units.vector);
  }
  set velocity(value) {
    const { handle, units } = this._body._core;
    const { x, y } = inwardVec(rules.velocity(value, 'velocity', units), units.vector);
    ok(c.carom_character_set_velocity(handle, this._live(), x, y), 'velocity');
  }

  /**
   * What it stands on, or null in the air.
   * @returns {Body | null}
   */
  get ground() {
    const handle = i32[this._read(CaromCharacterInfo.ground)];
    const body = this._body._core.bodies.get(handle);
    return body?._handle === handle ? body : null;
  }

  /**
   * The normal of the ground, pointing out of it, or null in the air.
   * @returns {Vec2 | null}
   */
  get groundNormal() {
    const unit = this._body._core.units.direction;
    return this.ground && getFrozenVec(this._read(CaromCharacterInfo.groundNormal), unit);
  }

  /** Falls through the one-way platform underfoot. */
  drop() {
    ok(c.carom_character_drop(this._body._core.handle, this._live()));
  }

  /** Removes it with its body. A second call does nothing. */
  remove() {
    this._body.remove();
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
  const { width, height, maxSlope, stepHeight, mass } = given;
  if (height < width) {
    throw outOfRange(placeOf(place, 'height'), `at least the width, which is ${width}`, height);
  }
  const surface = deriveSurface(CAPSULE_SURFACE, given);
  const world = core.live();
  putVec(io + CaromCharacterDef.position, given.position, units.vector);
  putFloat(io + CaromCharacterDef.width, width, units.length);
  putFloat(io + CaromCharacterDef.height, height, units.length);
  putFloat(io + CaromCharacterDef.maxSlope, maxSlope ?? Math.PI / 4);
  putFloat(io + CaromCharacterDef.stepHeight, stepHeight ?? STEP_SHARE * height, units.length);
  putFloat(io + CaromCharacterDef.mass, mass ?? 0);
  putInt(io + CaromCharacterDef.category, surface.category);
  putInt(io + CaromCharacterDef.mask, surface.mask);
  const handle = ok(c.carom_character_create(world, ioAddress), place || 'The character');

  const body = new Body(core, handle, DEFAULT_BODY, given);
  const character = new Character(body, { width, height, maxSlope, stepHeight });
  body._keep({ ...DEFAULT_BODY, mass, character });
  const capsule = { length: height - width, radius: width / 2, offset: ZERO, angle: 0 };
  const geometry = Object.freeze({ type: /** @type {const} */ ('capsule'), ...capsule });
  new Shape(body, i32[character._read(CaromCharacterInfo.shape)], surface, geometry, undefined);
  if (given.velocity) character.velocity = given.velocity;
  return character;
}
