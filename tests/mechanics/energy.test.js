// Nothing gains energy or explodes, and what should keep its energy does.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import * as carom from '../../bench/engines/carom.js';
import { playSeed } from '../../bench/sanity-scenes.js';
import { box, capsule, circle } from '../../web/index.js';
import {
  at,
  atMost,
  close,
  G,
  inEveryLab,
  Lab,
  near,
  range,
  SETTINGS,
  SPACE,
  smooth,
  sum,
  TAU,
} from './lab.js';

const fastest = (bodies) => Math.max(...bodies.map(({ speed }) => speed));

/** Level links of that length from the origin, each joined to the last. */
function row(lab, count, length, thickness, type = 'revolute') {
  const links = [];
  for (const i of range(count)) {
    links.push(lab.add(box(length, thickness), length * (i + 0.5), 0, { group: -1 }));
    lab.join({ type, a: links[i], b: links[i - 1], anchor: at(length * i, 0) });
  }
  return links;
}

it('random passive scenes stay sane', () => {
  const insane = range(60)
    .map((i) => playSeed(carom, i + 1))
    .filter(({ sane }) => !sane);
  assert.deepEqual(
    insane.map(({ line }) => line),
    [],
  );
});

it('dead creatures that are dropped do not spring back from the floor', () => {
  const seeds = [820102, 820742, 821332, 826467, 826992, 827057, 828467, 829862];
  for (const { gain, line } of seeds.map((seed) => playSeed(carom, seed))) atMost(gain, 0.02, line);
});

it('a limb that the floor has torn from its creature joins it again', () => {
  const { sane, line } = playSeed(carom, 811227);
  assert.ok(sane, line);
});

for (const substeps of [4, 8, 16, 64]) {
  it(`a light hub with welded sails turns gently (${substeps} sub-steps)`, () => {
    const lab = new Lab(SETTINGS[0], { substeps });
    const hub = lab.add(circle(0.5), 0, 0, { angularVelocity: 1 });
    lab.join({ type: 'revolute', a: hub, anchor: at(0, 0) });
    const sails = range(4).map((i) => {
      const angle = (i * TAU) / 4;
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const sail = lab.add(box(3, 0.3), 2 * x, 2 * y, { angle });
      lab.join({ type: 'weld', a: hub, b: sail, anchor: at(x / 2, y / 2) });
      return sail;
    });
    atMost(
      lab.peak(5, () => fastest(sails)),
      0.1,
      'speed',
    );
  });
}

for (const planks of [7, 30, 80]) {
  inEveryLab(`a level bridge of ${planks} planks gains nothing`, (lab) => {
    const links = row(lab, planks, 1, 0.25);
    lab.join({ type: 'revolute', a: links.at(-1), anchor: at(planks, 0) });
    const perKilogram = () => sum(links, (link) => link.energy / link.mass) / planks;
    atMost(lab.peak(3, perKilogram), 0.1, 'J/kg');
  });
}

inEveryLab('a rope that is pulled past its length stays calm', (lab) => {
  const links = row(lab, 10, 0.5, 0.1);
  const hand = lab.add([], 5, 0, { type: 'kinematic', velocity: at(0.125, 0) });
  lab.join({ type: 'revolute', a: links[9], b: hand, anchor: at(5, 0) });
  atMost(
    lab.peak(2, () => fastest(links)),
    1,
    'speed',
  );
});

inEveryLab('a welded beam is rigid', (lab) => {
  const bars = row(lab, 8, 1, 0.25, 'weld');
  lab.run(3);
  near(bars[7].y, 0, 0.005, 'sag');
});

inEveryLab('a jointed body that is teleported is not thrown back', (lab) => {
  const links = row(lab, 6, 0.5, 0.1);
  links[3].set({ position: at(3, 4) });
  atMost(
    lab.peak(0.1, () => fastest(links)),
    3,
    'speed',
  );
  for (const { anchorA: a, anchorB: b } of lab.world.joints)
    atMost(Math.hypot(a.x - b.x, a.y - b.y) / lab.unit, 0.01, 'gap');
});

inEveryLab('a loaded arm that is made kinematic holds its load', (lab) => {
  const arm = lab.add(box(1, 1), 0, 0);
  const load = lab.add(circle(0.5), 1, 0, { mass: 1000 });
  lab.join({ type: 'revolute', a: arm, anchor: at(-0.5, 0) });
  lab.join({ type: 'weld', a: arm, b: load, anchor: at(0, 0) });
  lab.run(2 / 3);
  arm.set({ type: 'kinematic' });
  atMost(
    lab.peak(1 / 6, () => load.speed),
    10,
    'speed',
  );
});

for (const remainder of [2e-6, 1.7e-5, 4e-4, 5e-3]) {
  it(`a pyramid rests through steps of ${remainder} s between whole ones`, () => {
    const lab = new Lab(SETTINGS[0], { sleep: false });
    lab.floor();
    const boxes = range(10).flatMap((y) =>
      range(10 - y).map((x) => lab.add(box(1, 1), x + y / 2, y + 0.5)),
    );
    const peak = lab.peak(2, () => {
      lab.world.step(remainder);
      return fastest(boxes);
    });
    atMost(peak, 0.5, 'speed');
  });
}

inEveryLab('joints close at once after a hard landing', (lab) => {
  lab.floor();
  const along = (s) => at(-s * Math.sin(0.05), 15 + s * Math.cos(0.05));
  let last;
  for (const [i, radius] of [0.04, 0.06, 0.15].entries()) {
    const { x, y } = along(0.4 * i + 0.2);
    const part = lab.add(capsule(0.4, radius), x, y, { angle: 0.05, group: -1 });
    const limit = { min: -0.5, max: 0.5 };
    if (last) lab.join({ type: 'revolute', a: last, b: part, anchor: along(0.4 * i), limit });
    last = part;
  }
  const gaps = () =>
    lab.world.joints.map(({ anchorA: a, anchorB: b }) => Math.hypot(a.x - b.x, a.y - b.y));
  atMost(
    lab.peak(3, () => Math.max(...gaps()) / lab.unit),
    0.02,
    'gap',
  );
});

inEveryLab(
  'a whirled bar keeps its energy',
  (lab) => {
    const bar = lab.add(box(1, 0.1), 0.5, 0, { velocity: at(0, 10), angularVelocity: 20 });
    lab.join({ type: 'revolute', a: bar, anchor: at(0, 0) });
    const start = bar.kinetic;
    lab.run(20);
    close(bar.kinetic, start, 0.01);
  },
  SPACE,
);

for (const x of [0, -1, -1.5]) {
  inEveryLab(
    `a ball on a rod comes back from a wall at x = ${x} at full speed`,
    (lab) => {
      const ball = lab.add(circle(0.1), 2, 0, { velocity: at(0, 5), ...smooth(1) });
      lab.join({ type: 'distance', a: ball, anchorA: at(2, 0), anchorB: at(0, 0) });
      lab.fixed(box(0.5, 10), x - 0.35, 0, smooth(1));
      lab.run(1.25);
      close(ball.angularMomentum / ball.mass, -10, 0.02);
    },
    SPACE,
  );
}

for (const y of [1, 1.9]) {
  inEveryLab(
    `a door comes back from a peg ${y} m out at full speed`,
    (lab) => {
      const door = lab.add(box(2, 0.1), 1, 0, {
        velocity: at(0, 2),
        angularVelocity: 2,
        ...smooth(1),
      });
      lab.join({ type: 'revolute', a: door, anchor: at(0, 0) });
      lab.fixed(circle(0.1), 0, y, smooth(1));
      lab.run(1.25);
      close(door.spin, -2, 0.02);
    },
    SPACE,
  );
}

inEveryLab(
  'an orbit by applyForce keeps its radius',
  (lab) => {
    const moon = lab.add(circle(0.1), 5, 0, { velocity: at(0, 5), mass: 1 });
    lab.world.on('beforeStep', () => {
      const pull = -125 / Math.hypot(moon.x, moon.y) ** 3;
      moon.body.applyForce(lab.vector(at(pull * moon.x, pull * moon.y)));
    });
    atMost(
      lab.peak(60, () => Math.abs(Math.hypot(moon.x, moon.y) - 5)),
      0.1,
      'change of radius',
    );
  },
  SPACE,
);

it('a spring by applyForce keeps its amplitude', () => {
  const lab = new Lab(SETTINGS[0], SPACE);
  const bob = lab.add(circle(0.1), 1, 0, { mass: 1 });
  lab.world.on('beforeStep', () => bob.body.applyForce(at(-TAU * TAU * bob.x, 0)));
  lab.run(10);
  close(Math.hypot(bob.x, bob.vx / TAU), 1, 0.06);
});

it('a mixer at 10 rad/s throws nothing much faster than its blade', () => {
  const lab = new Lab(SETTINGS[0]);
  lab.room(2, 1);
  const blade = lab.add(box(2.4, 0.2), 0, 0, { density: 10 });
  lab.join({ type: 'revolute', a: blade, anchor: at(0, 0), motor: { speed: 10, maxForce: 1e4 } });
  const bits = range(48).map((i) =>
    lab.add(
      i % 2 ? circle(0.12) : box(0.2, 0.2),
      0.3 * (i % 12) - 1.65,
      0.3 + 0.3 * Math.floor(i / 12),
    ),
  );
  atMost(
    lab.peak(4, () => fastest(bits)),
    60,
    'speed',
  );
  atMost(Math.max(...bits.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])), 2, 'reach');
});

it('an elastic gas keeps its energy when each ball passes many others in a step', () => {
  const lab = new Lab(SETTINGS[0], SPACE);
  lab.room(0.05, 0.05, smooth(1));
  const balls = range(196).map((i) =>
    lab.add(circle(0.001), 0.007 * (i % 14) - 0.0455, 0.007 * Math.floor(i / 14) - 0.0455, {
      velocity: at(0.45 * Math.cos(i * i), 0.45 * Math.sin(i * i)),
      ...smooth(1),
    }),
  );
  const energy = () => sum(balls, ({ kinetic }) => kinetic);
  const start = energy();
  lab.run(3);
  close(energy(), start, 0.001);
});

inEveryLab('a ball that is rolled up a faint slope comes back, and does not sleep', (lab) => {
  const angle = (0.8 * TAU) / 360;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  lab.fixed(box(200, 1), 0, 0, { angle });
  const ball = lab.add(circle(0.5), -sin, cos, {
    velocity: at(0.2 * cos, 0.2 * sin),
    angularVelocity: -0.4,
  });
  lab.run(20);
  near(ball.x, 4 - (400 * G * sin) / 3, 0.1);
});
