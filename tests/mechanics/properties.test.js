// What holds for any bodies, checked on seeded random ones.
import { it } from 'node:test';
import fc from 'fast-check';
import { box, capsule, circle, polygon } from '../../web/index.js';
import { at, atMost, Lab, near, SETTINGS, SPACE, sum } from './lab.js';

// Evenly spread, where fc.double would give mostly tiny numbers.
const between = (min, max) => fc.nat(1000).map((n) => min + ((max - min) * n) / 1000);

// Each lies within `size` of its origin, and is its own mirror image.
const SHAPES = {
  circle: (size) => circle(size),
  box: (size) => box(1.6 * size, size),
  capsule: (size) => capsule(size, size / 2),
  triangle: (size) => polygon([at(0, size), at(-0.8 * size, -size / 2), at(0.8 * size, -size / 2)]),
  cross: (size) => [box(1.8 * size, size / 2), box(size / 2, 1.8 * size)],
};

const anyBody = fc.record({
  kind: fc.constantFrom(...Object.keys(SHAPES)),
  size: between(0.15, 0.7),
  mass: between(-1, 1).map((power) => 10 ** power),
  angle: between(-3, 3),
  angularVelocity: between(-8, 8),
  aim: between(-0.15, 0.15),
  friction: fc.oneof(fc.constant(0), between(0, 1)),
  restitution: fc.oneof(fc.constant(1), between(0, 1)),
});

/** The bodies stand on a circle of 2 m, and head for about its centre. `hand` -1 mirrors them. */
function converge(lab, bodies, speed, hand = 1) {
  return bodies.map(({ kind, size, aim, angle, angularVelocity, ...options }, i) => {
    const place = (2 * Math.PI * i) / bodies.length;
    return lab.add(SHAPES[kind](size), hand * 2 * Math.cos(place), 2 * Math.sin(place), {
      velocity: at(-hand * speed * Math.cos(place + aim), -speed * Math.sin(place + aim)),
      angle: hand * angle,
      angularVelocity: hand * angularVelocity,
      ...options,
    });
  });
}

function property(name, { most, speeds, numRuns, examples = [] }, check) {
  const scene = fc.record({
    setting: fc.constantFrom(...SETTINGS),
    bodies: fc.array(anyBody, { minLength: 2, maxLength: most }),
    speed: between(...speeds),
  });
  it(name, () =>
    fc.assert(fc.property(scene, check), { seed: 1687, numRuns, examples, endOnFailure: true }),
  );
}

const CRASHES = { most: 6, speeds: [2, 40], numRuns: 150 };

const COLUMNS = [
  'kind',
  'size',
  'mass',
  'angle',
  'angularVelocity',
  'aim',
  'friction',
  'restitution',
];
const crash = (setting, speed, ...rows) => [
  {
    setting,
    speed,
    bodies: rows.map((row) => Object.fromEntries(COLUMNS.map((key, i) => [key, row[i]]))),
  },
];

// A light, long body is knocked aside, and must not be taken for a wall that was passed through.
const GLANCES = [
  crash(
    SETTINGS[1],
    38.45,
    ['circle', 0.4006, 0.28, 2.015, -3.63, -0.1463, 0, 0.9858],
    ['triangle', 0.4519, 0.2966, -1.711, -3.078, 0.1249, 0, 0.6096],
    ['box', 0.1549, 1.897, -2.391, -7.703, 0.07761, 0.4992, 1],
    ['cross', 0.68, 8.695, -0.4797, -6.097, -0.07269, 0, 1],
    ['box', 0.3426, 0.1967, 1.501, -4.614, -0.01158, 0, 1],
  ),
  crash(
    SETTINGS[1],
    37.59,
    ['triangle', 0.6236, 5.324, 2.827, 0.3796, -0.03975, 0, 0.8493],
    ['box', 0.6718, 0.7442, -0.8589, -4.768, -0.137, 0, 1],
    ['triangle', 0.3034, 0.2558, -0.05068, 2.539, 0.01397, 0.9346, 1],
    ['capsule', 0.2035, 1.652, 1.535, -6.484, 0.0119, 0, 1],
    ['cross', 0.3657, 0.2572, 2.203, -0.5876, -0.0455, 0, 1],
  ),
];

property(
  'momentum and angular momentum are kept',
  { ...CRASHES, examples: GLANCES },
  ({ setting, bodies, speed }) => {
    const lab = new Lab(setting, { ...SPACE, sleep: false });
    const all = converge(lab, bodies, speed);
    const totals = () => [
      sum(all, (body) => body.mass * body.vx),
      sum(all, (body) => body.mass * body.vy),
      sum(all, (body) => body.angularMomentum),
    ];
    const before = totals();
    lab.run(0.1 + 3 / speed);
    const after = totals();
    const scale = speed * sum(all, (body) => body.mass);
    near(after[0], before[0], 1e-4 * scale, 'momentum in x');
    near(after[1], before[1], 1e-4 * scale, 'momentum in y');
    // Undoing an overlap moves a body by up to the 5 mm of slop, and its momentum with it.
    near(after[2], before[2], 0.005 * scale, 'angular momentum');
  },
);

property('no step of a crash adds energy', CRASHES, ({ setting, bodies, speed }) => {
  const lab = new Lab(setting, SPACE);
  const all = converge(lab, bodies, speed);
  let before = sum(all, (body) => body.kinetic);
  lab.run(0.1 + 3 / speed, () => {
    const now = sum(all, (body) => body.kinetic);
    atMost(now, 1.001 * before, `energy at ${lab.time} s`);
    before = now;
  });
});

property(
  'bodies that tumble in a room never have more energy than at first',
  { most: 6, speeds: [0, 8], numRuns: 40 },
  ({ setting, bodies, speed }) => {
    const lab = new Lab(setting);
    lab.room(3, 1);
    const all = converge(lab, bodies, speed);
    const overFloor = () => sum(all, (body) => body.energy + 3 * 9.81 * body.mass);
    const before = overFloor();
    atMost(lab.peak(3, overFloor), 1.005 * before, 'energy');
  },
);

// A heavy body drives a light one into the wall, blow after blow.
const HAMMERINGS = [
  crash(
    SETTINGS[0],
    143.98,
    ['triangle', 0.34415, 5.99791, 0.75, -7.856, 0.1224, 0, 0.465],
    ['circle', 0.5427, 0.102802, 0.684, 0.96, -0.1485, 0.962, 0.004],
  ),
  crash(
    SETTINGS[1],
    68.38,
    ['triangle', 0.2105, 0.10185914, 2.964, -5.248, -0.1473, 0, 0.108],
    ['triangle', 0.29025, 9.63829024, -2.952, -7.872, -0.1158, 0, 1],
  ),
  crash(
    SETTINGS[3],
    94.14,
    ['circle', 0.6439, 1.4321879, -2.988, 7.168, 0.0552, 0, 1],
    ['circle', 0.62575, 2.71643927, -1.674, -2.32, 0.0714, 0.271, 1],
    ['cross', 0.67855, 0.18030177, -2.664, -7.92, 0.0084, 0, 1],
  ),
];

property(
  'nothing leaves a closed room with thin walls',
  { most: 6, speeds: [10, 150], numRuns: 600, examples: HAMMERINGS },
  ({ setting, bodies, speed }) => {
    const lab = new Lab(setting);
    lab.room(3, 0.05);
    const all = converge(lab, bodies, speed);
    lab.run(1, () => {
      for (const { x, y } of all) atMost(Math.max(Math.abs(x), Math.abs(y)), 3, `at ${lab.time} s`);
    });
  },
);

property(
  'a mirrored impact gives the mirrored result',
  { ...CRASHES, most: 2 },
  ({ setting, bodies, speed }) => {
    const [right, left] = [1, -1].map((hand) => {
      const lab = new Lab(setting, SPACE);
      const all = converge(lab, bodies, speed, hand);
      let struck = false;
      lab.world.on('hit', () => {
        struck = true;
      });
      // Only the impact: in the scraping that may follow, rounding grows.
      while (!struck && lab.time < 3 / speed) lab.run(1 / lab.rate);
      return all;
    });
    for (const [i, body] of right.entries()) {
      near(left[i].vx, -body.vx, 0.005 * speed, 'vx');
      near(left[i].vy, body.vy, 0.005 * speed, 'vy');
      near(left[i].spin, -body.spin, (0.005 * speed) / bodies[i].size, 'spin');
    }
  },
);
