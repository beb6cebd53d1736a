// Machines that rigid bodies have no good answer to: crushers, and hubs with heavy arms.
import { describe, it } from 'node:test';
import { box, capsule, circle } from '../../web/index.js';
import { at, atMost, close, Lab, range, SETTINGS, SPACE, sum, TAU } from './lab.js';

const SPEED = 2;

/** Each starts above a heap that is `top` high, and moves at SPEED until it all but meets the floor. */
const CRUSHERS = {
  'a kinematic paddle'(lab, top) {
    const turning = { type: 'kinematic', angle: TAU / 4, angularVelocity: SPEED / top };
    lab.add(capsule(2 * top, 0.2), 0, top + 0.6, turning);
  },
  'a kinematic press'(lab, top) {
    const press = lab.add(box(5, 1), 0, top + 0.6, { type: 'kinematic', velocity: at(0, -SPEED) });
    return () => press.y < 0.85 && press.set({ velocity: at(0, 0) });
  },
  'a head that is welded to a kinematic rod'(lab, top) {
    const rod = lab.add([], 0, top + 0.6, { type: 'kinematic', velocity: at(0, -SPEED) });
    const head = lab.add(box(5, 1), 0, top + 0.6);
    lab.join({ type: 'weld', a: rod, b: head, anchor: at(0, top + 0.6) });
    return () => rod.y < 0.85 && rod.set({ velocity: at(0, 0) });
  },
  'a cam with a motor of 1e9 N m'(lab, top) {
    const y = top + 0.3;
    const motor = { speed: SPEED / y, maxForce: 1e9 };
    lab.join({ type: 'revolute', a: lab.add(box(2 * top, 0.3), 0, y), anchor: at(0, y), motor });
  },
};

for (const [name, build] of Object.entries(CRUSHERS)) {
  it(`${name} crushes a heap of any size, and neither bursts it nor loses a ball`, () => {
    for (const count of [3, 8, 15, 27, 39, 60]) {
      const lab = new Lab(SETTINGS[0]);
      lab.fixed(box(10, 2), 0, -1);
      for (const x of [-5, 5]) lab.fixed(box(2, 400), x, 199);
      const balls = range(count).map((i) =>
        lab.add(
          circle(0.28),
          0.64 * (i % 12) - 3.5 + 0.02 * Math.sin(i * i),
          0.3 + 0.6 * Math.floor(i / 12),
        ),
      );
      const stop = build(lab, 0.6 * Math.ceil(count / 12) + 0.4);
      const fastest = lab.peak(6, () => {
        stop?.();
        return Math.max(...balls.map(({ speed }) => speed));
      });
      atMost(fastest, 20 * SPEED, `speed among ${count}`);
      atMost(balls.filter(({ x, y }) => y < 0 || Math.abs(x) > 4).length, 0, `lost of ${count}`);
    }
  });
}

it('a heap under a stalled piston does not burst when the world fills up', () => {
  for (const maxForce of range(8).map((i) => 10 ** i)) {
    const lab = new Lab(SETTINGS[0], { sleep: false });
    lab.floor();
    const crates = range(9).map((i) =>
      lab.add(box(1, 1), 1.1 * ((i % 3) - 1), 0.5 + Math.floor(i / 3)),
    );
    const motor = { speed: -SPEED, maxForce };
    const a = lab.add(box(4, 1), 0, 3.5);
    lab.join({
      type: 'prismatic',
      a: lab.fixed([], 0, 0),
      b: a,
      anchor: at(0, 3.5),
      axis: at(0, 1),
      motor,
    });
    lab.run(0.5);
    for (const i of range(1500)) lab.add(circle(0.1), i, -100);
    const fastest = lab.peak(0.25, () => Math.max(...crates.map(({ speed }) => speed)));
    atMost(fastest, 5 * SPEED, `speed under ${maxForce} N`);
  }
});

it('a lever that a kinematic body pushes is no crush, however much it gains in speed', () => {
  for (const gain of [1, 2, 2.9, 3.1, 4, 6, 10]) {
    const lab = new Lab(SETTINGS[0], SPACE);
    const lever = lab.add(box(2.4, 0.1), 0, 0, { friction: 0 });
    lab.join({ type: 'revolute', a: lever, anchor: at(0, 0) });
    const ball = lab.add(circle(0.1), 1, 0.15, { friction: 0 });
    const pusher = lab.add(circle(0.05), -1 / gain, 0.1, { type: 'kinematic', friction: 0 });
    lab.run(0.1);
    pusher.set({ velocity: at(0, -0.2 / gain) });
    lab.run(0.25);
    close(ball.vy, 0.2, 0.1, `speed at a gain of ${gain}`);
  }
});

describe('many wheels', () => {
  const lightly = { group: -1, angularVelocity: 1 };

  function wheel(lab, x, { arms, density, join }) {
    const hub = lab.add(circle(0.5), x, 0, { ...lightly, density });
    lab.join({ type: 'revolute', a: hub, anchor: at(x, 0) });
    const spokes = range(arms).map((i) => {
      const angle = (TAU * i) / arms;
      const [c, s] = [Math.cos(angle), Math.sin(angle)];
      const velocity = at(-3 * s, 3 * c);
      const spoke = lab.add(box(5, 0.3), x + 3 * c, 3 * s, { ...lightly, angle, velocity });
      lab.join({ ...join, a: hub, b: spoke, anchor: at(x + c / 2, s / 2) });
      return spoke;
    });
    return [hub, ...spokes];
  }

  const JOINS = {
    welds: { type: 'weld' },
    'locked sliders': { type: 'prismatic', axis: at(1, 0), limit: { min: 0, max: 0 } },
    'locked hinges': { type: 'revolute', limit: { min: 0, max: 0 } },
  };
  for (const [name, join] of Object.entries(JOINS)) {
    it(`keep their energy on ${name}, whatever their hubs weigh`, () => {
      const lab = new Lab(SETTINGS[0]);
      for (const i of range(1200)) lab.add(circle(0.1), i, -100);
      const wheels = range(40).map((i) =>
        wheel(lab, 20 * i, { arms: 3 + (i % 4), density: 1.3 ** i / 3, join }),
      );
      const energies = () => wheels.map((parts) => sum(parts, ({ kinetic }) => kinetic));
      const before = energies();
      lab.run(4);
      for (const [i, energy] of energies().entries()) close(energy, before[i], 0.1, `wheel ${i}`);
    });
  }
});
