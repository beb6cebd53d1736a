// Distance and pulley joints against periods, loads and ratios.
import assert from 'node:assert/strict';
import { box, circle } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, near, SPACE, TAU } from './lab.js';

/** A small ball, tied by its centre to the origin. */
function tied(lab, x, y, bodyOptions, options) {
  const a = lab.add(circle(0.05), x, y, bodyOptions);
  return [a, lab.join({ type: 'distance', a, anchorA: at(x, y), anchorB: at(0, 0), ...options })];
}

for (const [length, mass] of [
  [0.4, 0.01],
  [5, 300],
]) {
  inEveryLab(`a bob on a rod of ${length} m keeps its period, amplitude and tension`, (lab) => {
    const [bob, rod] = tied(lab, length * Math.sin(0.4), -length * Math.cos(0.4), { mass });
    const period = TAU * Math.sqrt(length / G) * (1 + 0.4 ** 2 / 16);
    const got = lab.period(10 * period, () => bob.x);
    close(got, period, 0.003, 'period');
    close(bob.energy + mass * G * length, mass * G * length * (1 - Math.cos(0.4)), 0.02, 'energy');
    const tension = lab.peak(period, () => rod.force.y);
    close(tension, mass * G * (3 - 2 * Math.cos(0.4)), 0.01, 'tension');
  });
}

inEveryLab(
  'a whirled ball keeps its speed, and pulls with m v^2 / r',
  (lab) => {
    const [ball, rod] = tied(lab, 2, 0, { mass: 3, velocity: at(0, 4) });
    lab.run(10);
    close(ball.speed, 4, 0.01, 'speed');
    close(Math.hypot(rod.force.x, rod.force.y), 24, 0.02, 'tension');
    near(rod.position, 2, 0.002);
  },
  SPACE,
);

for (const frequency of [0.5, 3.1]) {
  inEveryLab(
    `a spring of ${frequency} Hz keeps its amplitude, and the centre of mass`,
    (lab) => {
      const [a, b] = [1, 4].map((mass) => lab.add(circle(0.1), mass, 0, { mass }));
      const ends = { a, b, anchorA: at(1, 0), anchorB: at(4, 0) };
      const spring = lab.join({ type: 'distance', ...ends, length: 2.5, spring: { frequency } });
      const period = lab.period(20, () => spring.position - 2.5);
      close(period, 1 / frequency, 0.005, 'period');
      const swing = lab.peak(4, () => spring.position - 2.5);
      close(swing, 0.5, 0.02, 'amplitude');
      near(a.x + 4 * b.x, 17, 0.005);
    },
    SPACE,
  );
}

inEveryLab('a rope does nothing while slack, and then holds the weight', (lab) => {
  const [ball, rope] = tied(lab, 0, -1, { mass: 2 }, { limit: { min: 0, max: 3 } });
  lab.run(0.5, () => near(rope.force.y, 0, 1e-6));
  close(ball.vy, -G / 2, 0.001);
  const longest = lab.peak(2, () => rope.position);
  near(longest, 3, 0.01, 'length');
  close(rope.force.y, 2 * G, 0.005);
  ball.set({ awake: true });
  lab.run(0.2, () => near(ball.vy, 0, 1e-3, 'speed at rest'));
  ball.set({ velocity: at(0, 4) });
  const highest = lab.peak(1, () => ball.y + 3);
  close(highest, 16 / (2 * G), 0.02, 'rise');
});

inEveryLab('a winch winds at its speed up to its limit, and lets go', (lab) => {
  const parts = { limit: { min: 2, max: 6 }, motor: { speed: -1, maxForce: 100 } };
  const [ball, winch] = tied(lab, 0, -5, { mass: 2 }, parts);
  lab.run(1);
  close(ball.vy, 1, 0.002);
  close(winch.force.y, 2 * G, 0.005);
  lab.run(3);
  near(winch.position, 2, 0.005);
  winch.set({ motor: null });
  lab.run(0.5);
  close(ball.vy, -G / 2, 0.01);
});

inEveryLab('a rope snaps when the swing takes its tension past breakForce', (lab) => {
  const options = (share) => ({ limit: { min: 0, max: 2 }, breakForce: share * G });
  const ropes = [3.1, 2.9].map((share) => tied(lab, 2, 0, { mass: 1, mask: 0 }, options(share))[1]);
  lab.run(2);
  assert.deepEqual([ropes[0].joint.removed, ropes[1].joint.removed], [false, true]);
});

function atwood(lab, masses, ratio) {
  const [a, b] = masses.map((mass, i) => lab.add(box(0.5, 0.5), 2 * i, 0, { mass }));
  const ends = { anchorA: at(0, 0), anchorB: at(2, 0), groundA: at(0, 20), groundB: at(2, 20) };
  return [a, b, lab.join({ type: 'pulley', a, b, ...ends, ratio })];
}

for (const [ma, mb, ratio] of [
  [3, 1, 1],
  [1, 2, 2],
  [1, 10, 3],
  [200, 1, 0.5],
]) {
  inEveryLab(`Atwood's machine with ${ma} kg, ${mb} kg and a ratio of ${ratio}`, (lab) => {
    const [a, b, rope] = atwood(lab, [ma, mb], ratio);
    const tension = (G * (1 + ratio)) / (1 / ma + ratio ** 2 / mb);
    lab.run(1);
    near(a.vy, tension / ma - G, 0.02, 'speed of a');
    near(b.vy, (ratio * tension) / mb - G, 0.02, 'speed of b');
    near(a.y + ratio * b.y, 0, 0.01, 'rope');
    close(rope.force.y, tension, 0.005, 'tension');
  });
}

inEveryLab("a pulley's rope cannot push", (lab) => {
  const [a, b, rope] = atwood(lab, [1, 1], 1);
  a.set({ velocity: at(0, 10) });
  lab.run(0.5, () => atMost(Math.abs(rope.force.y), 1e-6));
  close(b.vy, -G / 2, 0.001);
});
