// Prismatic, wheel and target joints against periods, loads and ratios.
import assert from 'node:assert/strict';
import { box, circle } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, near, SPACE, TAU } from './lab.js';

const ORIGIN = at(0, 0);
const UP = at(0, 1);

for (const type of ['prismatic', 'wheel']) {
  inEveryLab(`a ${type} joint is a smooth rail, with stops at its limits`, (lab) => {
    const [cos, sin] = [Math.cos(0.5), Math.sin(0.5)];
    const a = lab.add(box(1, 0.5), 0, 0, { mass: 3 });
    const limit = { min: -4, max: 1 };
    const rail = lab.join({ type, a, anchor: ORIGIN, axis: at(cos, sin), limit });
    lab.run(1);
    close(rail.position, (-G * sin) / 2, 0.01, 'travel');
    close(rail.force.x, -3 * G * cos * sin, 0.005);
    close(rail.force.y, 3 * G * cos * cos, 0.005);
    const furthest = lab.peak(2, () => -rail.position);
    near(furthest, 4, 0.01, 'stop');
    close(rail.force.y, 3 * G, 0.005);
    rail.set({ limit: { min: -5, max: 1 } });
    lab.run(2);
    near(rail.position, -5, 0.005);
  });

  for (const [frequency, mass] of [
    [0.7, 500],
    [2.3, 0.05],
  ]) {
    inEveryLab(`a ${type} spring of ${frequency} Hz swings about g / w^2, for good`, (lab) => {
      const a = lab.add(circle(0.3), 0, 0, { mass });
      const joint = lab.join({ type, a, anchor: ORIGIN, axis: UP, spring: { frequency } });
      const sag = G / (TAU * frequency) ** 2;
      const period = lab.period(10, () => a.y + sag);
      close(period, 1 / frequency, 0.005, 'period');
      const swing = lab.peak(4, () => a.y + sag);
      close(swing, sag, 0.02, 'amplitude');
      joint.set({ spring: { frequency, dampingRatio: 1, target: 1 } });
      lab.run(4);
      near(a.y, 1 - sag, 0.01);
    });
  }
}

inEveryLab('a lift rises at its speed, or falls at g - F / m if its motor is weak', (lab) => {
  const a = lab.add(box(2, 0.2), 1.5, 0, { mass: 10 });
  const motor = { speed: 2, maxForce: 10 * (G + 4) };
  const lift = lab.join({ type: 'prismatic', a, anchor: ORIGIN, axis: UP, motor });
  lab.run(0.3);
  close(a.vy, 1.2, 0.005);
  lab.run(1);
  close(a.vy, 2, 0.002);
  close(lift.torque, 10 * G * 1.5, 0.01, 'moment');
  near(a.angle, 0, 0.005);
  lift.set({ motor: { speed: 2, maxForce: 10 * (G - 3) } });
  lab.run(1);
  close(a.vy, -1, 0.005);
});

inEveryLab(
  'a bead on a turning rail flies out as cosh(w t)',
  (lab) => {
    const rail = lab.add(circle(0.1), 0, 0, { type: 'kinematic', angularVelocity: 1.5 });
    const bead = lab.add(circle(0.1), 1, 0, { velocity: at(0, 1.5), angularVelocity: 1.5 });
    lab.join({ type: 'prismatic', a: rail, b: bead, anchor: at(1, 0), axis: at(1, 0) });
    lab.run(1);
    close(Math.hypot(bead.x, bead.y), Math.cosh(1.5), 0.01, 'radius');
    near(Math.atan2(bead.y, bead.x), 1.5, 0.005);
  },
  SPACE,
);

inEveryLab('a car shares its weight between its wheels, and drives at w r', (lab) => {
  lab.floor({ friction: 1 });
  const car = lab.add(box(3, 0.4), 0, 1, { mass: 100 });
  const axles = [-1.5, 0.5].map((x) => {
    const b = lab.add(circle(0.4), x, 0.4, { mass: 10, friction: 1 });
    const parts = { spring: { frequency: 8, dampingRatio: 1 }, motor: { speed: 0, maxForce: 5 } };
    return lab.join({ type: 'wheel', a: car, b, anchor: at(x, 0.4), axis: UP, ...parts });
  });
  lab.run(4);
  close(axles[0].force.y, 25 * G, 0.03, 'rear load');
  close(axles[1].force.y, 75 * G, 0.03, 'front load');
  for (const axle of axles) axle.set({ motor: { speed: -10, maxForce: 26 } });
  lab.run(1);
  const { vx } = car;
  lab.run(2);
  // Each wheel's inertia counts as half its mass again.
  close((car.vx - vx) / 2, (2 * 26) / 0.4 / (100 + 2 * 15), 0.02, 'acceleration');
  lab.run(3);
  close(car.vx, 4, 0.005, 'speed');
});

inEveryLab(
  'a damped spring overshoots by exp(-pi z / sqrt(1 - z^2))',
  (lab) => {
    const a = lab.add(box(1, 1), 0, 0, { mass: 2 });
    const spring = { frequency: 0.5, dampingRatio: 0.3, target: 1 };
    lab.join({ type: 'prismatic', a, anchor: ORIGIN, axis: UP, spring });
    const overshoot = lab.peak(2, () => a.y - 1);
    close(overshoot, Math.exp((-Math.PI * 0.3) / Math.sqrt(0.91)), 0.02);
  },
  SPACE,
);

inEveryLab('a target joint is a spring that holds the weight', (lab) => {
  const a = lab.add(box(1, 1), 0, 0, { mass: 6 });
  const hand = lab.join({ type: 'target', a, anchor: ORIGIN, spring: { frequency: 1 } });
  hand.set({ target: at(0.5, 0) });
  const period = lab.period(5, () => a.x - 0.5);
  close(period, 1, 0.005, 'period');
  hand.set({ spring: { frequency: 1, dampingRatio: 1 } });
  lab.run(3);
  near(a.y, -G / TAU ** 2, 0.005, 'sag');
  close(hand.force.y, 6 * G, 0.01, 'force');
});

inEveryLab(
  'a target joint pulls with no more than its maxForce, in any direction',
  (lab) => {
    const a = lab.add(circle(0.5), 0, 0, { mass: 2 });
    lab.join({ type: 'target', a, anchor: ORIGIN, target: at(30, 40), maxForce: 10 });
    lab.run(1);
    close(a.vx, 3, 0.005);
    close(a.vy, 4, 0.005);
  },
  SPACE,
);

inEveryLab('a dragged box stays on its side of a thin wall, far from the pointer', (lab) => {
  lab.fixed(box(0.1, 100), 3, 0);
  for (const [y, size, grip] of [
    [0, 1, 0],
    [10, 0.2, 0.08],
    [20, 2, 0.9],
  ]) {
    const a = lab.add(box(size, size), 0, y);
    lab.join({ type: 'target', a, anchor: at(grip, y + grip), target: at(50, y) });
    const furthest = lab.peak(2, () => a.x);
    atMost(furthest, 2.95 - size / 4, `centre of a box of ${size} m`);
  }
});

inEveryLab('a slider breaks when its stop bears more than its breakForce', (lab) => {
  const a = lab.add(box(1, 1), 0, 0, { mass: 2 });
  const limit = { min: 0, max: 1 };
  const rail = lab.join({ type: 'prismatic', a, anchor: ORIGIN, axis: UP, limit, breakForce: 25 });
  lab.run(1);
  assert.ok(!rail.joint.removed);
  a.set({ mass: 3 });
  lab.run(1);
  assert.ok(rail.joint.removed);
});
