import assert from 'node:assert/strict';
import { box, circle, polygon } from 'carom';
import { c } from '../../web/core/engine.js';
import { at, outline, ring } from '../api/support.js';

export { nodesInside, outlineOf, shapeError } from '../../bench/soft-measures.js';
export { at, floored, namesIn, near, record, run, space } from '../api/support.js';

export const G = 9.81;

/** Within that share of what is wanted. */
export function close(got, want, share) {
  assert.ok(Math.abs(got / want - 1) <= share, `${got} is not within ${100 * share}% of ${want}`);
}

export const addJelly = (world, x, y, options) =>
  world.addSoftBody({ shape: circle(0.25), position: at(x, y), ...options });

export const addWall = (world, x, y, width, height, options) =>
  world.addBody({ type: 'static', position: at(x, y), shape: box(width, height), ...options });

export const hoop = (outer, inner) => polygon(ring(48, outer), { holes: [ring(48, inner)] });

export const U_SHAPE = polygon(
  outline(
    [-0.5, 0],
    [0.5, 0],
    [0.5, 1.2],
    [0.25, 1.2],
    [0.25, 0.25],
    [-0.25, 0.25],
    [-0.25, 1.2],
    [-0.5, 1.2],
  ),
);

/** Steps until nothing is awake, and returns the seconds that took, or Infinity. */
export function timeToSleep(world, most) {
  const start = world.time;
  while (world.stats.awake && world.time - start < most) world.step();
  return world.stats.awake ? Infinity : world.time - start;
}

/** The node that was nearest to a point of the body's frame, as a function that gives its place. */
export function follow(soft, x, y) {
  const rest = soft.restNodes;
  const distances = Array.from({ length: soft.nodeCount }, (_, i) =>
    Math.hypot(rest[2 * i] - x, rest[2 * i + 1] - y),
  );
  const node = distances.indexOf(Math.min(...distances));
  return () => at(...soft.readNodes().subarray(2 * node, 2 * node + 2));
}

/** A frame on two motors, whose rims have soft tyres. */
export function addCar(world, { mass = 3, modulus = 2000, x = 0, y = 0.4 } = {}) {
  const frame = world.addBody({ position: at(x, y + 0.3), shape: box(2, 0.3), mass });
  const wheels = [-0.9, 0.9].map((offset) => {
    const position = at(x + offset, y);
    const rim = world.addBody({ position, shape: circle(0.22), density: 2 });
    const tyre = world.addSoftBody({ position, shape: hoop(0.4, 0.22), modulus, friction: 1 });
    tyre.attach(rim, circle(0.23), position);
    const axle = world.addJoint({ type: 'revolute', a: frame, b: rim, anchor: position });
    return { rim, tyre, axle };
  });
  return { frame, wheels };
}

export const assertValid = (world) => assert.equal(c.carom_world_validate(world._core.handle), 0);
