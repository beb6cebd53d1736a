import {
  CaromCollider,
  CaromCollision,
  CaromResolution,
  MAX_COORDINATE,
} from '../generated/layout.js';
import { options } from './checks.js';
import { c, f32, io, ioAddress, ok, startEngine } from './engine.js';
import { between, direction, fraction, mass, velocity } from './quantities.js';
import { getVec, METRES, putFloat, putVec, tamed } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { Collider, Resolution, Vec2 } from './types.js' */

/** @type {Rule<number>} */
const massOrInfinity = (value, name, units) =>
  value === Infinity ? value : mass(value, name, units);

const collider = options(
  { mass: massOrInfinity, velocity, restitution: fraction },
  'mass',
  'velocity',
  'restitution',
);
const collisionOptions = options(
  { a: collider, b: collider, normal: direction, depth: between(0, MAX_COORDINATE) },
  'a',
  'b',
  'normal',
);

/**
 * @param {number} at
 * @param {Collider} side
 */
function putCollider(at, side) {
  putFloat(at + CaromCollider.inverseMass, 1 / side.mass);
  putVec(at + CaromCollider.velocity, side.velocity, METRES.vector);
  putFloat(at + CaromCollider.restitution, side.restitution);
}

/**
 * Resolves one collision and returns every term of the derivation. It is computed in C, by the
 * code that the world uses.
 * @param {{ a: Collider, b: Collider, normal: Vec2, depth?: number }} collision
 *   `normal` points from a to b and may have any length but zero.
 * @returns {Resolution}
 */
export function resolveCollision(collision) {
  const { a, b, normal, depth = 0 } = collisionOptions(collision, '', METRES);
  const unit = METRES.vector;
  startEngine();
  putCollider(io + CaromCollision.a, a);
  putCollider(io + CaromCollision.b, b);
  putVec(io + CaromCollision.normal, tamed(normal), unit);
  putFloat(io + CaromCollision.depth, depth);
  const out = io + CaromCollision.WORDS;
  ok(c.carom_resolve_collision(ioAddress, 4 * out));
  return {
    relativeVelocity: getVec(out + CaromResolution.relativeVelocity, unit),
    normalVelocity: f32[out + CaromResolution.normalVelocity] + 0,
    restitution: f32[out + CaromResolution.restitution],
    impulse: f32[out + CaromResolution.impulse] + 0,
    a: {
      velocity: getVec(out + CaromResolution.velocityA, unit),
      shift: getVec(out + CaromResolution.shiftA, unit),
    },
    b: {
      velocity: getVec(out + CaromResolution.velocityB, unit),
      shift: getVec(out + CaromResolution.shiftB, unit),
    },
  };
}
