// Curved tracks.
import { chain, circle } from '../../web/index.js';
import { G } from '../sim.js';
import { both, crossings, DEG, energy, range, run, threshold, V, world } from './kit.js';

/** @import { Vec2 } from 'carom' */

const { PI, sin, cos, sqrt, hypot, atan2 } = Math;

/** @type {(R: number, from: number, to: number, n: number) => Vec2[]} */
const arc = (R, from, to, n) =>
  range(n + 1, (i) =>
    V(R * cos(from + ((to - from) * i) / n), R * sin(from + ((to - from) * i) / n)),
  );
// Coarse chains lose energy at each corner in any engine (64 segments need 3.1 radii), so these are fine ones.
for (const n of [2000])
  both(`Loop-the-loop of ${n} segments: least height, in radii`, 0.02, (L, M, T) => [
    threshold(2.2, 4.2, (h) => {
      const w = world(),
        r = 0.1 * L;
      w.addBody({
        type: 'static',
        shape: chain(arc(L + r, 0, 2 * PI, n).slice(1), { loop: true }),
        friction: 0,
      });
      const b = w.addBody({
        position: V(0, -L * 0.999),
        shape: circle(r),
        mass: M,
        friction: 0,
        velocity: V(sqrt(2 * G * h * L), 0),
      });
      let stays = true;
      run(w, 2 * T, () => {
        if (hypot(b.x, b.y) < 0.997 * L) stays = false;
        return !stays || (b.x < -0.7 * L && b.y > 0);
      });
      return stays && b.x < 0;
    }),
    2.5,
  ]);
for (const n of [4000])
  both(`Smooth half-pipe of ${n} segments: height after 10 passes`, 0.05, (L, M, T) => {
    const w = world(),
      r = 0.1 * L,
      t = 80 * DEG;
    w.addBody({ type: 'static', shape: chain(arc(L + r, PI, 2 * PI, n)), friction: 0 });
    const b = w.addBody({
      position: V(-L * sin(t), -L * cos(t)),
      shape: circle(r),
      mass: M,
      friction: 0,
    });
    run(w, 11.4 * T);
    return [energy([b]) / (M * G * L) + 1, 1 - cos(t)];
  });
both('Ball leaves a smooth dome: sideways speed', 0.01, (L, M, T) => {
  const w = world(),
    t = 0.1;
  w.addBody({ type: 'static', shape: circle(0.9 * L), friction: 0 });
  const b = w.addBody({
    position: V(L * sin(t), L * cos(t)),
    shape: circle(0.1 * L),
    mass: M,
    friction: 0,
  });
  run(w, 3 * T);
  return [b.velocity.x, sqrt(G * L) * ((2 / 3) * cos(t)) ** 1.5];
});

both('Ball leaves a smooth dome: angle at the end event, degrees', 4, (L, M, T) => {
  const w = world(),
    t = 0.1;
  w.addBody({ type: 'static', shape: circle(1.8 * L), friction: 0 });
  let at = 0;
  const b = w.addBody({
    position: V(2 * L * sin(t), 2 * L * cos(t)),
    shape: circle(0.2 * L),
    mass: M,
    friction: 0,
  });
  b.on('end', () => {
    at ||= atan2(b.x, b.y) / DEG;
  });
  run(w, 3 * T);
  return [at, Math.acos((2 / 3) * cos(t)) / DEG, 1];
});
/** @type {(L: number, t: number, off: number) => Vec2} */
const cycloid = (L, t, off) =>
  V(L * (t - sin(t)) - off * cos(t / 2), -L * (1 - cos(t)) - off * sin(t / 2));

for (const [name, from] of /** @type {const} */ ([
  ['Brachistochrone', 0.05],
  ['Tautochrone from half way', 1.8],
]))
  both(`${name} (200 segments): time to the bottom`, 0.01, (L, M, T) => {
    const w = world(),
      r = 0.1 * L;
    w.addBody({
      type: 'static',
      shape: chain(range(201, (i) => cycloid(L, (i * PI) / 100, r))),
      friction: 0,
    });
    const b = w.addBody({ position: cycloid(L, from, 0), shape: circle(r), mass: M, friction: 0 });
    return [crossings(w, 3 * T, () => b.x - PI * L, 1)[0], PI * sqrt(L / G)];
  });
