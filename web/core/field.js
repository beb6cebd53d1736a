import { CaromError, CaromFieldDef } from '../generated/layout.js';
import { placeOf, string } from './checks.js';
import { c, io, ioAddress, ok, staging } from './engine.js';
import { FIELD_DEFAULTS, FIELD_RULES, fieldOptions, putField } from './field-options.js';
import { refuseToSet } from './fixed-options.js';
import { writeGeometry } from './geometry.js';
import { Member } from './member.js';

/** @import { Core } from './core.js' */
/** @import { FieldValues } from './field-options.js' */
/** @import { ShapeOptions, Vec2 } from './types.js' */

/**
 * Lays a field out, and makes a call with the address of its area, or with 0.
 * @param {Core} core
 * @param {FieldValues} values
 * @param {boolean} reshape
 * @param {(area: number) => number} call
 */
const sending = ({ units }, values, reshape, call) =>
  staging(() => {
    const area = reshape && values.area;
    if (area) writeGeometry(io + CaromFieldDef.WORDS, area, units);
    putField(io, values, units);
    return call(area ? ioAddress + 4 * CaromFieldDef.WORDS : 0);
  });

/**
 * A force law, evaluated inside the step. Setting an option wakes the bodies that it reaches. An
 * option that its type lacks reads as undefined.
 * @extends {Member<Readonly<FieldValues>>}
 */
export class Field extends Member {
  /**
   * @internal
   * @param {Core} core
   * @param {number} handle
   * @param {FieldValues} values
   * @param {{ name?: string, data?: unknown }} labels
   */
  constructor(core, handle, values, { name, data }) {
    super(core, handle, values);
    /** @internal */
    this._name = name;
    /**
     * Anything of your own.
     * @type {import('./types.js').DataOf<'field'>}
     */
    this.data = data;
    this._link();
  }

  /** Which law it is. */
  get type() {
    return this._live().type;
  }

  /** For the paths of instruments. */
  get name() {
    return this._name;
  }
  set name(value) {
    this._live();
    this._name = value === undefined ? value : string(value, 'name');
  }

  /**
   * The categories that it acts on.
   * @type {number}
   */
  get mask() {
    return this._live().mask;
  }
  set mask(value) {
    this._set('mask', value);
  }

  /**
   * Where its area is, and a point field's centre.
   * @type {Vec2}
   */
  get position() {
    return this._live().position;
  }
  set position(value) {
    this._set('position', value);
  }

  /**
   * The shape that it fills, or null for everywhere. It is the same frozen object until it is set.
   * @type {ShapeOptions | null}
   */
  get area() {
    return this._live().area;
  }
  set area(value) {
    this._set('area', value);
  }

  /**
   * A vector in a uniform field, and a number in a point, mutual or magnetic one.
   * @type {any}
   */
  get strength() {
    return this._live().strength;
  }
  set strength(value) {
    this._set('strength', value);
  }

  /**
   * What a uniform, point or mutual field acts on.
   * @type {'mass' | 'charge' | undefined}
   */
  get by() {
    return this._live().by;
  }
  set by(value) {
    this._set('by', value);
  }

  /**
   * The power of the distance by which a point field falls.
   * @type {number | undefined}
   */
  get power() {
    return this._live().power;
  }
  set power(value) {
    this._set('power', value);
  }

  /**
   * A drag field's force for each unit of speed.
   * @type {number | undefined}
   */
  get linear() {
    return this._live().linear;
  }
  set linear(value) {
    this._set('linear', value);
  }

  /**
   * A drag field's force for each unit of speed squared.
   * @type {number | undefined}
   */
  get quadratic() {
    return this._live().quadratic;
  }
  set quadratic(value) {
    this._set('quadratic', value);
  }

  /**
   * The velocity of the wind or the current.
   * @type {Vec2 | undefined}
   */
  get flow() {
    return this._live().flow;
  }
  set flow(value) {
    this._set('flow', value);
  }

  /**
   * A fluid's, in kilograms a square metre, whatever the units.
   * @type {number | undefined}
   */
  get density() {
    return this._live().density;
  }
  set density(value) {
    this._set('density', value);
  }

  /**
   * A fluid's: the rate at which a body that floats in it slows, per second.
   * @type {number | undefined}
   */
  get drag() {
    return this._live().drag;
  }
  set drag(value) {
    this._set('drag', value);
  }

  /** Takes it out of the world. A second call does nothing. */
  remove() {
    if (this.removed) return;
    ok(c.carom_field_destroy(this._core.handle, this._handle));
    this._unlink();
  }

  /**
   * @internal
   * @param {string} key
   * @param {unknown} value
   */
  _set(key, value) {
    const core = this._core;
    const rule = FIELD_RULES[this.type][key];
    if (!rule) throw new TypeError(`${key} is no option of a ${this.type} field`);
    const checked = rule(value, key, core.units);
    const values = { ...this._live(), [key]: checked };
    const reshape = key === 'area';
    sending(core, values, reshape, (area) =>
      ok(c.carom_field_write(core.handle, this._handle, ioAddress, +reshape, area), key),
    );
    this._keep(values);
  }

  /** @internal */
  get _kind() {
    return 'field';
  }

  /** @internal */
  _link() {
    this._core.fields.add(this);
  }

  /** @internal */
  _unlink() {
    this._core.fields.delete(this);
  }
}

refuseToSet(Field, ['type'], () => 'cannot change: remove the field and add another');

/**
 * @internal
 * @param {Core} core
 * @param {unknown} options
 * @param {string} place The name of `options` in a message.
 */
export function createField(core, options, place) {
  const given = fieldOptions(options, place, core.units);
  const keys = Object.keys(FIELD_RULES[/** @type {Field['type']} */ (given.type)]);
  const values = /** @type {FieldValues} */ (
    Object.fromEntries(keys.map((key) => [key, given[key] ?? FIELD_DEFAULTS[key]]))
  );
  const handle = sending(core, values, true, (area) => {
    const result = c.carom_field_create(core.live(), ioAddress, area);
    return ok(
      result,
      result === CaromError.badValue ? place || 'The field' : placeOf(place, 'area'),
    );
  });
  return new Field(core, handle, values, given);
}
