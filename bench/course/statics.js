// Friction and statics.
import { box, circle } from '../../web/index.js';
import { G } from '../sim.js';
import {
  both,
  DEG,
  floor,
  incline,
  one,
  range,
  run,
  slab,
  speed,
  threshold,
  V,
  world,
} from './kit.js';

/** @import { Body, World } from 'carom' */

const { sin, cos, abs, atan } = Math;

both('Angle of repose', 0.01, (L, M, T) => [
  threshold(20, 34, (d) => {
    const [w, b] = incline(L, M, d * DEG, 0.5, L, 0.4 * L);
    run(w, 6 * T);
    return b.x > 0.3 * L;
  }),
  atan(0.5) / DEG,
]);

both('Static 0.5 then kinetic 0.3, switched by script', 0.02, (L, M) => {
  const [w, b] = incline(L, M, 0, 0.5, L, 0.4 * L); // the pull is 0.25 M g t, so it breaks away at 2 s
  w.on('beforeStep', (dt) => {
    b.shapes[0].friction = (speed(b) > 1e-4 ? 0.09 : 0.25) / 0.5;
    b.applyForce(V(0.25 * M * G * (w.time + dt / 2), 0));
  });
  run(w, 3);
  return [b.velocity.x, G * (0.125 * 5 - 0.3)];
});

both('Tipping angle of a 1 x 2 block', 0.01, (L, M, T) => [
  threshold(20, 34, (d) => {
    const [w, b] = incline(L, M, d * DEG, 1, 0.5 * L, L);
    run(w, 4 * T);
    return abs(b.angle + d * DEG) > 0.3;
  }),
  atan(0.5) / DEG,
]);

both('Block on a pulled block slips', 0.01, (L, M, T) => {
  const w = world();
  floor(w, L, { friction: 0 });
  const a = w.addBody({
    position: V(0, 0.2 * L),
    shape: box(6 * L, 0.4 * L),
    mass: 2 * M,
    friction: 0.3,
  });
  const b = w.addBody({
    position: V(2 * L, 0.6 * L),
    shape: box(L, 0.4 * L),
    mass: M,
    friction: 0.3,
  });
  w.on('beforeStep', () => a.applyForce(V(1.5 * M * G, 0)));
  run(w, T);
  return [b.velocity.x / w.time, 0.3 * G];
});
/** @type {(L: number, M: number, t: number, mu: number) => [World, Body]} */
function ladder(L, M, t, mu) {
  const w = world(),
    l = 3 * L,
    h = 0.01 * L;
  floor(w, L, { friction: mu });
  slab(w, -L / 2, 5 * L, L, 10 * L, { friction: 0 });
  return [
    w,
    w.addBody({
      position: V((l / 2) * cos(t) + h, (l / 2) * sin(t) + h),
      angle: -t,
      shape: box(l + 2 * h, 2 * h, { cornerRadius: h }),
      mass: M,
      friction: mu,
    }),
  ];
}

both('Ladder: least angle that holds', 0.01, (L, M, T) => [
  threshold(35, 65, (d) => {
    const [w, b] = ladder(L, M, d * DEG, 0.4);
    run(w, 5 * T);
    return abs(b.angle + d * DEG) < 0.1;
  }),
  atan(1 / 0.8) / DEG,
]);

/**
 * @param {number} l
 * @param {number} h
 * @param {number} M
 * @param {number} n
 * @param {number} T
 */
function overhang(l, h, M, n, T) {
  return [
    threshold(0.7, 1.1, (f) => {
      const w = world();
      slab(w, -2 * l, -l / 2, 4 * l, l);
      let edge = 0;
      const books = range(n, (i) => {
        edge += (f * l) / (2 * (n - i));
        return w.addBody({ position: V(edge - l / 2, (i + 0.5) * h), shape: box(l, h), mass: M });
      });
      run(w, T);
      return abs(books[n - 1].angle) > 0.1 || books[n - 1].y < 0;
    }),
    1,
  ];
}

one('Overhang of 4 planks of 1 m, as a part of the harmonic sum', 0.02, () =>
  overhang(1, 0.1, 1, 4, 5),
);

one('Overhang of 8 Jenga blocks of 7.5 cm, as a part of the harmonic sum', 0.02, () =>
  overhang(0.075, 0.015, 0.02, 8, 3),
);

one('Height of a stack of ten 2 mm coins', 0.02, () => {
  const w = world();
  floor(w, 0.1);
  const c = range(10, (i) =>
    w.addBody({ position: V(0, 0.002 * (i + 0.5)), shape: box(0.024, 0.002), mass: 0.007 }),
  );
  run(w, 3);
  return [c[9].y + 0.001, 0.02];
});

both('Beam on two supports: a reaction', 0.01, (L, M) => {
  const w = world(),
    [s] = [0, 4].map((x) =>
      w.addBody({ type: 'static', position: V(x * L, -0.2 * L), shape: circle(0.2 * L) }),
    );
  w.addBody({ position: V(2 * L, 0.1 * L), shape: box(5 * L, 0.2 * L), mass: 2 * M });
  w.addBody({ position: V(L, 0.4 * L), shape: box(0.4 * L, 0.4 * L), mass: 4 * M });
  run(w, 3);
  return [s.contacts()[0].impulse / w.timeStep, 4 * M * G];
});

both('Cantilever: moment at the root', 0.01, (L, M) => {
  const w = world(),
    b = w.addBody({ position: V(L, 0), shape: box(2 * L, 0.1 * L), mass: M });
  const j = w.addJoint({ type: 'weld', a: b, anchor: V(0, 0) });
  run(w, 2);
  return [abs(j.torque), M * G * L];
});
