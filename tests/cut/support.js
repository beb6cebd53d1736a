import assert from 'node:assert/strict';
import { traceImage } from 'carom/import';
import { close } from '../lessons/units.js';

export { close, lesson, SPACE, within } from '../lessons/units.js';

export const U = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [0.5, 1],
  [0.5, -0.5],
  [-0.5, -0.5],
  [-0.5, 1.2],
  [-1, 1.2],
];

export const square = (half) => [
  [-half, -half],
  [half, -half],
  [half, half],
  [-half, half],
];

export const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);

/** With the default density, a body's mass is its area in square metres. */
export const massOf = (bodies) => sum(bodies, ({ mass }) => mass);

export const cornersOf = ({ geometry: { points, holes = [] } }) => [points, ...holes].flat();

export function closeTo(bench, got, x, y, tolerance = 1e-4, what = 'the point') {
  close(bench.si(got).x, x, tolerance, `${what}'s x`);
  close(bench.si(got).y, y, tolerance, `${what}'s y`);
}

/** Runs `cut`, and asserts that the totals of the world are as they were. */
export function conserving(bench, cut, share = 1e-4) {
  const { world, metre } = bench;
  const totals = () => ({
    mass: massOf(world.bodies.filter(({ type }) => type === 'dynamic')),
    momentumX: world.momentum.x / metre,
    momentumY: world.momentum.y / metre,
    angularMomentum: bench.joules(world.angularMomentum),
    energy: bench.joules(world.energy.total),
  });
  const before = totals();
  const result = cut();
  for (const [name, value] of Object.entries(totals())) {
    close(value, before[name], share * (Math.abs(before[name]) + 0.1), name);
  }
  return result;
}

export function assertLargestFirst(bodies) {
  assert.ok(bodies.slice(1).every((body, i) => body.mass <= bodies[i].mass * (1 + 1e-5)));
}

export function seeded(seed) {
  let state = seed;
  return (low = 0, high = 1) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
}

/** The height in metres of hills that are level from x = 2 to 10. */
export function hillAt(x) {
  const rough = Math.sin(0.5 * x) + 0.4 * Math.sin(1.7 * x) + 0.15 * Math.sin(7.3 * x);
  return 9 + rough * Math.min(Math.max(2 - x, x - 10, 0), 1);
}

/** Static hills, traced from a picture of 50 pixels a metre. The bottom left corner is the origin. */
export function addHills(bench, width = 1920, height = 700) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let x = 0; x < width; x++) {
    for (let y = Math.round(height - 50 * hillAt(x / 50)); y < height; y++) {
      data[4 * (y * width + x) + 3] = 255;
    }
  }
  const options = { tolerance: 0.8, origin: { x: 0, y: height }, scale: bench.at(1 / 50, -1 / 50) };
  const shape = traceImage({ width, height, data }, options);
  return bench.world.addBody({ type: 'static', shape });
}
