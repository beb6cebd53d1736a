import assert from 'node:assert/strict';
import { it } from 'node:test';
import { resolveCollision } from 'carom';
import fc from 'fast-check';
import { at, near } from './support.js';

const side = (mass, x, restitution = 1) => ({ mass, velocity: at(x, 0), restitution });

it('gives every term of the collision law', () => {
  const result = resolveCollision({
    a: side(1, 5, 0.5),
    b: side(2, 0, 0.4),
    normal: at(3, 0),
    depth: 0.3,
  });
  assert.deepEqual(result.relativeVelocity, at(-5, 0));
  near(result.normalVelocity, -5);
  near(result.restitution, 0.2);
  near(result.impulse, 4);
  near(result.a.velocity, at(1, 0));
  near(result.b.velocity, at(2, 0));
  near(result.a.shift, at(-0.2, 0));
  near(result.b.shift, at(0.1, 0));
});

it('gives no impulse to a pair that parts, or that cannot move', () => {
  const normal = at(1, 0);
  assert.equal(resolveCollision({ a: side(1, -1), b: side(1, 0), normal }).impulse, 0);
  const walls = resolveCollision({ a: side(Infinity, 1), b: side(Infinity, 0), normal, depth: 1 });
  assert.equal(walls.impulse, 0);
  assert.deepEqual(walls.a, { velocity: at(1, 0), shift: at(0, 0) });
});

it('takes a normal of any length', () => {
  for (const length of [1e-300, 1e-30, 1e30, 1e300]) {
    const { a } = resolveCollision({ a: side(1, 2), b: side(Infinity, 0), normal: at(length, 0) });
    near(a.velocity, at(-2, 0));
  }
});

it("keeps momentum and follows Newton's law", () => {
  const real = (min, max) => fc.double({ min, max, noNaN: true });
  const velocity = fc.record({ x: real(-50, 50), y: real(-50, 50) });
  const collider = fc.record({ mass: real(0.1, 10), velocity, restitution: real(0, 1) });
  const law = fc.property(collider, collider, real(0, 7), (a, b, angle) => {
    const normal = at(Math.cos(angle), Math.sin(angle));
    const along = (v) => v.x * normal.x + v.y * normal.y;
    const after = resolveCollision({ a, b, normal });
    const momentum = (va, vb) => a.mass * along(va) + b.mass * along(vb);
    const closing = along(b.velocity) - along(a.velocity);
    const parting = closing < 0 ? -a.restitution * b.restitution * closing : closing;
    near(momentum(after.a.velocity, after.b.velocity), momentum(a.velocity, b.velocity), 1e-3);
    near(along(after.b.velocity) - along(after.a.velocity), parting, 1e-3);
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});

it('names what is wrong', () => {
  const good = { a: side(1, 1), b: side(1, 0), normal: at(1, 0) };
  assert.throws(() => resolveCollision({ ...good, normal: at(0, 0) }), /RangeError: normal/);
  assert.throws(() => resolveCollision({ ...good, b: side(0, 0) }), /RangeError: b\.mass .*not 0/);
  assert.throws(
    () => resolveCollision({ ...good, a: side(1, 0, 2) }),
    /RangeError: a\.restitution/,
  );
  assert.throws(() => resolveCollision({ ...good, depth: -1 }), /RangeError: depth/);
  assert.throws(() => resolveCollision({ ...good, a: undefined }), /TypeError: a is missing/);
});
