import { options } from './checks.js';
import { c, f32, io, ioAddress, ok, startEngine } from './engine.js';
import { MAX_COORDINATE } from './limits.js';
import { between, direction, fraction, mass, velocity } from './quantities.js';
import { getVec, METRES, putFloat, putVec, seek, tamed } from './units.js';

/** @import { Rule } from './checks.js' */
/** @import { Collider, Resolution, Vec2 } from './types.js' */

const COLLISION_WORDS = 11;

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
  seek(io);
  for (const side of [a, b]) {
    putFloat(1 / side.mass);
    putVec(side.velocity, unit);
    putFloat(side.restitution);
  }
  putVec(tamed(normal), unit);
  putFloat(depth);
  const out = io + COLLISION_WORDS;
  ok(c.carom_resolve_collision(ioAddress, 4 * out));
  return {
    relativeVelocity: getVec(out, unit),
    normalVelocity: f32[out + 2] + 0,
    restitution: f32[out + 3],
    impulse: f32[out + 4] + 0,
    a: { velocity: getVec(out + 5, unit), shift: getVec(out + 7, unit) },
    b: { velocity: getVec(out + 9, unit), shift: getVec(out + 11, unit) },
  };
}
