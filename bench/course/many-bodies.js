// Chains and many bodies.
import { box, circle } from '../../web/index.js';
import { G, seededRandom } from '../sim.js';
import { mean } from '../timing.js';
import {
  both,
  energy,
  floor,
  kinetic,
  one,
  range,
  rope,
  run,
  slab,
  space,
  speed,
  V,
  world,
} from './kit.js';

/** @import { Vec2, World } from 'carom' */

const { PI, sin, cos, sqrt } = Math;

/**
 * @param {World} w
 * @param {Vec2[]} points
 * @param {number} r
 * @param {number} mass
 * @param {number} link
 */
function beads(w, points, r, mass, link) {
  const all = points.map((position) =>
    w.addBody({ position, shape: circle(r), mass, group: -1, friction: 0, fixedRotation: true }),
  );
  for (let i = 1; i < all.length; i++) rope(w, all[i - 1], all[i].position, link, { b: all[i] });
  return all;
}

both('Chain falls on a scale: impulse of the landing', 0.03, (L, M) => {
  const w = world(),
    n = 40,
    d = (4 * L) / n,
    r = d / 4,
    pan = floor(w, L);
  let impulse = 0;
  beads(
    w,
    range(n, (i) => V(0, r + (i + 0.5) * d)),
    r,
    M / n,
    d,
  );
  const fall = sqrt((8 * L) / G);
  run(w, 0.9 * fall, () => {
    for (const c of pan.contacts()) impulse += c.impulse;
  });
  return [impulse, M * G * w.time * (w.time / fall) ** 2]; // the integral of three times the weight that has landed
});

/**
 * @param {World} w
 * @param {number} L
 * @param {number} M
 * @param {number} n
 * @param {number} v
 */
function gas(w, L, M, n, v) {
  const rnd = seededRandom(7),
    o = { restitution: 1, friction: 0 },
    k = Math.ceil(sqrt(n)),
    r = 0.02 * L;
  return range(n, (i) => {
    const t = 2 * PI * rnd();
    return w.addBody({
      position: V((((i % k) + 0.5) / k) * 2 * L - L, ((Math.floor(i / k) + 0.5) / k) * 2 * L),
      shape: circle(r),
      mass: M,
      velocity: V(v * cos(t), v * sin(t)),
      gravityScale: 0,
      ...o,
    });
  });
}

/**
 * @param {World} w
 * @param {number} L
 */
function vessel(w, L) {
  const o = { friction: 0 };
  floor(w, L, o);
  for (const d of [-1, 1]) slab(w, 1.5 * d * L, 5 * L, L, 10 * L, o);
}

both('Maxwell-Boltzmann: mean speed over rms speed', 0.01, (L, M, T) => {
  const w = space();
  vessel(w, L);
  slab(w, 0, 2.5 * L, 2 * L, L, { friction: 0 });
  const all = gas(w, L, M, 200, (2 * L) / T);
  /** @type {number[]} */
  const seen = [];
  run(w, 3 * T);
  let i = 0;
  run(w, 8 * T, () => {
    if (i++ % Math.round(1 / 60 / w.timeStep) === 0) seen.push(mean(all.map(speed)));
  });
  return [mean(seen) / ((2 * L) / T), sqrt(PI) / 2];
});

for (const guided of [true, false])
  both(
    `Gas holds up a piston (${guided ? 'prismatic joint' : 'fixedRotation between walls'}): energy after 20 s`,
    0.02,
    (L, M, T) => {
      const w = world();
      vessel(w, L);
      const v = (4 * L) / T,
        all = gas(w, L, M / 100, 100, v);
      const p = w.addBody({
        position: V(0, 2.1 * L),
        shape: box(1.99 * L, 0.2 * L),
        mass: (0.5 * M * v * v) / (2 * L * G),
        friction: 0,
        fixedRotation: !guided,
      });
      if (guided) w.addJoint({ type: 'prismatic', a: p, anchor: p.position, axis: V(0, 1) });
      const total = () => all.reduce((e, b) => e + kinetic(b), 0) + energy([p]),
        e = total();
      run(w, 20);
      return [total() / e, 1];
    },
  );
// No closed form, but it cannot depend on scale: with a fine step, boards of 1 cm to 1 m all give 0.78 to 0.82.
for (const pitch of [1, 0.03, 0.01])
  one(`Galton board, pegs ${pitch} m apart: rms spread, in pitches`, 0.15, () => {
    /** @param {number} L */
    const spread = (L) => {
      const w = world(),
        rnd = seededRandom(3);
      for (let i = 0; i < 10; i++)
        for (let j = -12; j <= 12; j++)
          w.addBody({
            type: 'static',
            position: V((j + (i % 2) / 2) * L, -i * L * 0.87),
            shape: circle(0.15 * L),
          });
      const all = range(400, () =>
        w.addBody({
          position: V((rnd() - 0.5) * 0.3 * L, L),
          shape: circle(0.28 * L),
          restitution: 0.3,
          group: -1,
        }),
      );
      /** @type {number[]} */
      const xs = [];
      run(w, 25 * sqrt(L), () => {
        for (const b of all)
          if (!b.removed && b.y < -8.5 * L) {
            xs.push(b.x / L);
            b.remove();
          }
        return xs.length === 400;
      });
      return xs.length < 380 ? NaN : sqrt(mean(xs.map((x) => x * x)));
    };
    return [spread(pitch), 0.8];
  });
