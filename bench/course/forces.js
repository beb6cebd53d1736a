// Forces of your own.
import { box, circle } from '../../web/index.js';
import { G } from '../sim.js';
import { both, one, run, space, speed, V, world } from './kit.js';

const { PI, sqrt, abs, hypot, max, min } = Math;

/**
 * @param {number} e
 * @param {number} P
 * @param {number} turns
 */
function orbit(e, P, turns) {
  const w = space(),
    mu = (4 * PI * PI) / P ** 2,
    b = w.addBody({
      position: V(1 - e, 0),
      shape: circle(0.02),
      mass: 1,
      velocity: V(0, sqrt((mu * (1 + e)) / (1 - e))),
    });
  w.on('beforeStep', () => {
    const f = -mu / hypot(b.x, b.y) ** 3;
    b.applyForce(V(f * b.x, f * b.y));
  });
  run(w, turns * P);
  return [(speed(b) ** 2 / 2 - mu / hypot(b.x, b.y)) / (mu / 2), -1];
}

one('Kepler, circular, 5 s period: energy after 1 period', 0.01, () => orbit(0, 5, 1));

one('Kepler, circular, 5 s period: energy after 100 periods', 0.01, () => orbit(0, 5, 100));

both('Charge in a magnetic field, 2 s period: speed after 10 turns', 0.01, (L, M) => {
  const w = space(),
    b = w.addBody({ shape: circle(0.05 * L), mass: M, velocity: V(PI * L, 0) });
  w.on('beforeStep', () => b.applyForce(V(PI * M * b.velocity.y, -PI * M * b.velocity.x)));
  run(w, 20);
  return [speed(b), PI * L];
});

for (const c of [1, 30])
  one(`Terminal velocity, linearDamping ${c}`, 0.01, () => {
    const w = world(),
      b = w.addBody({ shape: circle(0.005), mass: 0.004, linearDamping: c });
    run(w, 10);
    return [-b.velocity.y, G / c];
  });
for (const [name, vt] of /** @type {const} */ ([
  ['skydiver', 50],
  ['coffee filter', 1],
]))
  one(`Quadratic drag (${name}): worst gap from tanh`, 0.02, () => {
    const w = world(),
      b = w.addBody({ shape: circle(0.05), mass: 1 });
    let worst = 0;
    w.on('beforeStep', () => b.applyForce(V(0, G * (b.velocity.y / vt) ** 2)));
    run(w, (4 * vt) / G, () => {
      worst = max(worst, abs(-b.velocity.y / vt - Math.tanh((G * w.time) / vt)));
    });
    return [worst, 0, 1];
  });
both('Buoyancy by applyForce: a block bobs with its amplitude for 5 periods', 0.02, (L, M) => {
  const w = world(),
    k = (2 * M * G) / L,
    omega = sqrt(k / M),
    b = w.addBody({ position: V(0, 0.1 * L), shape: box(2 * L, L), mass: M });
  w.on('beforeStep', () => b.applyForce(V(0, k * min(L, max(0, L / 2 - b.y)))));
  run(w, (10 * PI) / omega);
  return [hypot(b.y, b.velocity.y / omega), 0.1 * L];
});
