// Oscillations.
import { box, circle } from '../../web/index.js';
import { G } from '../sim.js';
import { agm, both, DEG, energy, hertz, one, period, rod, run, space, V, world } from './kit.js';

/** @import { Body, World } from 'carom' */

const { PI, sin, cos, sqrt, abs, exp, hypot, max } = Math;

/**
 * @param {World} w
 * @param {number} L
 * @param {number} m
 * @param {number} k
 * @param {number} x0
 */
function oscillator(w, L, m, k, x0, dampingRatio = 0) {
  const b = w.addBody({ position: V(x0, 0), shape: circle(0.1 * L), mass: m });
  rod(w, b, V(-2 * L, 0), { length: 2 * L, spring: { frequency: hertz(k, m), dampingRatio } });
  return b;
}

for (const [name, L, m, k] of /** @type {const} */ ([
  ['1 kg, 40 N/m', 1, 1, 40],
  ['20 g, 25 N/m', 0.05, 0.02, 25],
])) {
  const omega = sqrt(k / m),
    P = (2 * PI) / omega,
    amplitude = (/** @type {Body} */ b) => hypot(b.x, b.velocity.x / omega);
  one(`Spring (${name}): period`, 0.005, () => {
    const w = space(),
      b = oscillator(w, L, m, k, L / 2);
    return [period(w, 20 * P, () => b.x), P];
  });
  one(`Spring (${name}): swing of the energy readout over 50 periods`, 0.02, () => {
    const w = space(),
      b = oscillator(w, L, m, k, L / 2);
    let worst = 0;
    run(w, 50 * P, () => {
      worst = max(worst, abs((amplitude(b) / (L / 2)) ** 2 - 1));
    });
    return [worst, 0, 1];
  });
  one(`Spring (${name}): static stretch`, 0.01, () => {
    const w = world(V(G, 0)),
      b = oscillator(w, L, m, k, 0, 0.3);
    run(w, 10);
    return [b.x, (m * G) / k];
  });
  one(`Spring (${name}): damped, worst gap from the curve`, 0.02, () => {
    const w = space(),
      z = 0.05,
      b = oscillator(w, L, m, k, L / 2, z),
      d = omega * sqrt(1 - z * z);
    let worst = 0;
    run(w, 8 * P, () => {
      const t = w.time;
      worst = max(
        worst,
        abs(b.x / (L / 2) - exp(-z * omega * t) * (cos(d * t) + ((z * omega) / d) * sin(d * t))),
      );
    });
    return [worst, 0, 1];
  });
  one(`Spring (${name}): driven at resonance`, 0.02, () => {
    const w = space(),
      b = oscillator(w, L, m, k, 0, 0.1);
    let top = 0;
    w.on('beforeStep', (dt) => b.applyForce(V(0.1 * k * L * sin(omega * (w.time + dt / 2)), 0)));
    run(w, 15 * P);
    run(w, 10 * P, () => {
      top = max(top, b.x);
    });
    return [top, L / 2];
  });
  one(`Spring (${name}): mass made 4 times as large doubles the period`, 0.01, () => {
    const w = space(),
      b = oscillator(w, L, m, k, L / 2);
    Object.assign(b.joints[0], { spring: { stiffness: k } });
    b.mass = 4 * m;
    return [period(w, 20 * P, () => b.x), 2 * P];
  });
  one(
    `Spring (${name}) as applyForce(-kx): amplitude after 10 periods`,
    0.02 + (omega / 60) ** 2 / 3,
    () => {
      // the force is only known once a step
      const w = space(),
        b = w.addBody({ position: V(L / 2, 0), shape: circle(0.1 * L), mass: m });
      w.on('beforeStep', () => b.applyForce(V(-k * b.x, 0)));
      run(w, 10 * P);
      return [amplitude(b), L / 2];
    },
  );
  one(`Coupled springs (${name}): the fast mode`, 0.01, () => {
    const w = space(),
      [a, b] = [-1, 1].map((d) => {
        const body = w.addBody({ position: V(d * 1.3 * L, 0), shape: circle(0.1 * L), mass: m });
        rod(w, body, V(3 * d * L, 0), { length: 2 * L, spring: { frequency: hertz(k, m) } });
        return body;
      });
    rod(w, a, b.position, { b, length: 2 * L, spring: { frequency: hertz(k, m / 2) } }); // the reduced mass
    return [period(w, 10 * P, () => b.x - L), P / sqrt(3)];
  });
}

one('Spring (200 g, 5 N/m) with a 4 mm amplitude still swings after 10 s', 0.02, () => {
  const w = space(),
    b = oscillator(w, 0.1, 0.2, 5, 0.004);
  run(w, 10);
  return [hypot(b.x, b.velocity.x / 5), 0.004];
});

both('Rod on a hinge, held by a spring of k at its tip: period', 0.01, (L, M) => {
  const w = space(),
    k = 10 * M,
    b = w.addBody({
      position: V(L / 2, 0),
      shape: box(L, 0.02 * L),
      mass: M,
      angularVelocity: 1,
      velocity: V(0, L / 2),
    });
  w.addJoint({ type: 'revolute', a: b, anchor: V(0, 0) }); // the frequency refers to the body's whole mass, wherever the anchor is
  w.addJoint({
    type: 'distance',
    a: b,
    anchorA: V(L, 0),
    anchorB: V(L, 10 * L),
    spring: { frequency: hertz(k, M) },
  });
  return [period(w, 8, () => b.angle), 2 * PI * sqrt(M / (3 * k))];
});
/** @type {(l: number, m: number, t: number) => [World, Body]} */
function pendulum(l, m, t) {
  const w = world(),
    b = w.addBody({ position: V(l * sin(t), -l * cos(t)), shape: circle(0.02 * l), mass: m });
  rod(w, b, V(0, 0));
  return [w, b];
}

for (const d of [5, 90, 170])
  both(`Pendulum period at ${d} degrees`, 0.005, (L, M, T) => {
    const [w, b] = pendulum(2 * L, M, d * DEG);
    return [
      period(w, 30 * T, () => b.x),
      (2 * PI * sqrt((2 * L) / G)) / agm(1, cos((d * DEG) / 2)),
    ];
  });
one('Pendulum of 1 m at 1 degree still swings after 20 s', 0.02, () => {
  const [w, b] = pendulum(1, 0.1, DEG);
  run(w, 20);
  return [hypot(b.x, b.velocity.x / sqrt(G)), sin(DEG)];
});

both('Pendulum from 90 degrees: energy after 60 s', 0.02, (L, M) => {
  const [w, b] = pendulum(2 * L, M, PI / 2);
  run(w, 60);
  return [energy([b]) / (2 * M * G * L) + 1, 1];
});

for (const [name, l, m] of /** @type {const} */ ([
  ['1 m', 1, 1],
  ['15 cm', 0.15, 0.05],
]))
  for (const kind of ['bobs', 'bars'])
    one(`Double pendulum (${name} ${kind}) from level: energy after 60 s`, 0.02, () => {
      const w = world(),
        bars = kind === 'bars';
      const [a, b] = [1, 2].map((i) =>
        w.addBody({
          position: V((bars ? i - 0.5 : i) * l, 0),
          shape: bars ? box(l, 0.05 * l) : circle(0.05 * l),
          mass: m,
          group: -1,
        }),
      );
      if (bars) {
        w.addJoint({ type: 'revolute', a, anchor: V(0, 0) });
        w.addJoint({ type: 'revolute', a, b, anchor: V(l, 0) });
      } else {
        rod(w, a, V(0, 0));
        rod(w, a, b.position, { b });
      }
      run(w, 60);
      return [1 + energy([a, b]) / ((bars ? 2 : 3) * m * G * l), 1];
    });
