import assert from 'node:assert/strict';
import { box, circle, World } from 'carom';

export const at = (x, y) => ({ x, y });

export function near(got, want, tolerance = 1e-4) {
  if (typeof want === 'object') {
    near(got.x, want.x, tolerance);
    near(got.y, want.y, tolerance);
  } else {
    assert.ok(Math.abs(got - want) <= tolerance, `${got} is not within ${tolerance} of ${want}`);
  }
}

/** Compares by identity: deepEqual would walk whole worlds. */
export function sameItems(got, want) {
  assert.equal(got.length, want.length);
  for (const [i, item] of want.entries()) assert.ok(got[i] === item, `item ${i} is another`);
}

export function run(world, steps, afterStep) {
  for (let i = 0; i < steps; i++) {
    world.step();
    afterStep?.(i);
  }
}

export const space = (options) => new World({ gravity: at(0, 0), ...options });

/** A world with a floor whose top is at y = 0. */
export function floored(floorOptions, options) {
  const world = new World(options);
  const shape = box(200, 1);
  const floor = world.addBody({ type: 'static', position: at(0, -0.5), shape, ...floorOptions });
  return { world, floor };
}

export const addBall = (world, x, y, options) =>
  world.addBody({ position: at(x, y), shape: circle(0.5), ...options });

export const addBox = (world, x, y, options) =>
  world.addBody({ position: at(x, y), shape: box(1, 1), ...options });

/** The events of these names, as they come, each as [name, event]. */
export function record(emitter, ...names) {
  const log = [];
  for (const name of names) emitter.on(name, (event) => log.push([name, event]));
  return log;
}

export const namesIn = (log) => log.map(([name]) => name);

export const outline = (...pairs) => pairs.map(([x, y]) => at(x, y));

export const ring = (sides, radius) =>
  Array.from({ length: sides }, (_, i) => {
    const angle = (2 * Math.PI * i) / sides;
    return at(radius * Math.cos(angle), radius * Math.sin(angle));
  });

export const L_SHAPE = outline([0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]);
