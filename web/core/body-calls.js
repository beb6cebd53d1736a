// The calls into C behind a Body's properties and methods.
import { CaromBodyInfo, CaromBodyProperty, CaromPushFlags } from '../generated/layout.js';
import { BODY_RULES, copyOfValues } from './body-options.js';
import { described, wrongKind } from './checks.js';
import { c, io, ioAddress, ok, staging } from './engine.js';
import { Member } from './member.js';
import { point } from './quantities.js';
import { Shape, writeShape } from './shape.js';
import { deriveSurface } from './surface.js';
import { getFrozenVec, inward, inwardVec, ZERO } from './units.js';

/** @import { Body } from './body.js' */
/** @import { Rule } from './checks.js' */
/** @import { CheckedShape } from './geometry.js' */
/** @import { Vec2 } from './types.js' */

/** In a scene, a body is given by its name or its place. */
const REFERENCE_SCHEMA = { anyOf: [{ type: 'string' }, { type: 'integer', minimum: 0 }] };

/**
 * The rule for a body as an argument. Each world has its own `units`, which tell it apart.
 * @type {Rule<Body>}
 */
export const liveBody = described(REFERENCE_SCHEMA, (value, name, units) => {
  if (!(value instanceof Member) || value._kind !== 'body') throw wrongKind(name, 'a body', value);
  if (value._core.units !== units) throw new RangeError(`${name} is a body of another world`);
  value._core.live();
  if (value.removed) throw new Error(`${name} is a body that was removed`);
  return /** @type {Body} */ (value);
});

/**
 * Reads a CaromBodyInfo, and returns the index of one of its words.
 * @param {Body} body
 * @param {number} offset
 */
export function readBody(body, offset) {
  body._live();
  c.carom_body_read(body._core.handle, body._handle, ioAddress);
  return io + offset;
}

/**
 * As readBody, for a field of its CaromBodyDef.
 * @param {Body} body
 * @param {number} offset
 */
export const readBodyDef = (body, offset) => readBody(body, CaromBodyInfo.def + offset);

/**
 * @param {Body} body
 * @param {keyof typeof CaromBodyProperty} key
 * @param {number} x
 */
export function writeProperty(body, key, x, y = 0) {
  body._live();
  ok(c.carom_body_set(body._core.handle, body._handle, CaromBodyProperty[key], x, y), key);
}

/**
 * @param {Body} body
 * @param {Exclude<keyof typeof BODY_RULES, 'type' | 'position' | 'velocity' | 'localCenter'>} key
 * @param {unknown} value
 */
export function setNumber(body, key, value, unit = 1) {
  writeProperty(body, key, inward(+BODY_RULES[key](value, key, body._core.units), unit));
  const values = body._live();
  if (!(key in values)) return;
  const changed = copyOfValues(values);
  Object(changed)[key] = value;
  body._keep(changed);
}

/**
 * @param {Body} body
 * @param {'position' | 'velocity' | 'localCenter'} key
 * @param {unknown} value
 */
export function setVector(body, key, value) {
  const { units } = body._core;
  const checked = BODY_RULES[key](value, key, units);
  const { x, y } = inwardVec(checked, units.vector);
  writeProperty(body, key, x, y);
  if (key === 'localCenter') body._keep({ ...body._live(), localCenter: checked });
}

/**
 * @param {Body} body
 * @param {number} kind
 * @param {Vec2} linear
 * @param {number} angular
 * @param {unknown} [at]
 */
export function push(body, kind, linear, angular, at) {
  const { handle, units } = body._core;
  const { x, y } = inwardVec(linear, units.vector);
  const turn = inward(angular, units.torque);
  const where = at === undefined ? ZERO : inwardVec(point(at, 'at', units), units.vector);
  const flags = at === undefined ? kind : kind | CaromPushFlags.atPoint;
  body._live();
  ok(c.carom_body_push(handle, body._handle, flags, x, y, turn, where.x, where.y));
}

/**
 * Takes a point from one frame to the other.
 * @param {Body} body
 * @param {(...args: number[]) => number} call
 * @param {unknown} value
 */
export function convert(body, call, value) {
  const { handle, units } = body._core;
  const { x, y } = inwardVec(point(value, 'point', units), units.vector);
  body._live();
  ok(call(handle, body._handle, x, y, ioAddress), 'point');
  return getFrozenVec(io, units.vector);
}

/**
 * @param {Body} body
 * @param {CheckedShape} shape
 */
export function addShape(body, { given, geometry, place }) {
  const surface = deriveSurface(body._live().surface, given);
  const handle = staging(() => {
    writeShape(io, surface, geometry, body._core.units);
    return ok(c.carom_shape_create(body._core.handle, body._handle, ioAddress), place);
  });
  return new Shape(body, handle, surface, geometry, given.data);
}
