// Tanks, and measures of the liquid in them. Metres, with y up.
import assert from 'node:assert/strict';
import { box, chain, World } from 'carom';

export const G = 9.81;
export const SPACING = 0.05;
export const at = (x, y) => ({ x, y });

export function close(actual, expected, tolerance, what = 'the value') {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${what} is ${actual}, not ${expected} ± ${tolerance}`,
  );
}

export function below(actual, limit, what = 'the value') {
  assert.ok(actual <= limit, `${what} is ${actual}, more than ${limit}`);
}

export const wall = (world, ...points) =>
  world.addBody({ type: 'static', shape: chain(points.map(([x, y]) => at(x, y))) });

/** Fills the rectangle with that corner at its bottom left. */
export const pour = (liquid, x, y, width, height, velocity) =>
  liquid.fill(box(width, height), at(x + width / 2, y + height / 2), velocity);

/** A tank of no thickness from x = 0, with water to that depth. */
export function tank(width, depth, { world = new World(), ...options } = {}) {
  wall(world, [0, 20], [0, 0], [width, 0], [width, 20]);
  const water = world.addLiquid(options);
  if (depth) pour(water, 0, 0, width, depth);
  return { world, water };
}

export function run(world, seconds, each) {
  for (let i = 0; i < Math.round(seconds * 60); i++) {
    world.step();
    each?.(i);
  }
}

/** Returns the seconds that it took for the liquids and the bodies to fall asleep. */
export function runUntilAsleep(world, most) {
  const start = world.time;
  while (world.stats.awake || world.liquids.some((liquid) => liquid.awake)) {
    below(world.time - start, most, 'the time awake');
    run(world, 0.5);
  }
  return world.time - start;
}

const pairs = (numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, i) => at(numbers[2 * i], numbers[2 * i + 1]));
export const points = (liquid) => pairs(liquid.readPositions());
export const velocities = (liquid) => pairs(liquid.readVelocities());
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const meanHeight = (liquid) => mean(points(liquid).map(({ y }) => y));

/** By how far the particles went in the last step, so that corrections count too. */
export function speeds(liquid) {
  const before = liquid.readPositions(undefined, 0);
  return points(liquid).map(
    ({ x, y }, i) => 60 * Math.hypot(x - before[2 * i], y - before[2 * i + 1]),
  );
}
export const rmsSpeed = (liquid) => Math.sqrt(mean(speeds(liquid).map((speed) => speed ** 2)));

/** The height of the surface between two places, over a floor at 0. */
export const level = (liquid, left, right) =>
  liquid.amountIn(box(right - left, 40), at((left + right) / 2, 20)) / (right - left);

export function energy(world) {
  let total = world.energy.total;
  for (const liquid of world.liquids) {
    const mass = liquid.density * liquid.spacing ** 2;
    for (const { y } of points(liquid)) total += mass * G * y;
    for (const { x, y } of velocities(liquid)) total += (mass * (x * x + y * y)) / 2;
  }
  return total;
}

/** The mean of a measure over that time. */
export function meanOver(world, seconds, measure) {
  const values = [];
  run(world, seconds, () => values.push(measure()));
  return mean(values);
}

export function seeded(seed) {
  return (low = 0, high = 1) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * seed) / 2 ** 32;
  };
}
