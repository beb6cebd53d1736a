// Collisions.
import { box, circle } from '../../web/index.js';
import { G } from '../sim.js';
import {
  agm,
  both,
  DEG,
  energy,
  floor,
  one,
  range,
  rope,
  run,
  slab,
  space,
  V,
  world,
} from './kit.js';

/** @import { World } from 'carom' */

const { PI, sin, cos, sqrt, abs, hypot, atan, max } = Math;

for (const v of [0.3, 0.05, 0.015])
  one(`Elastic gliders on an air track swap ${v} m/s`, 0.01, () => {
    const w = world();
    floor(w, 0.1, { friction: 0, restitution: 0 });
    const [, b] = [0, 1].map((i) =>
      w.addBody({
        position: V(i * (0.12 + v * 0.2), 0.015),
        shape: box(0.12, 0.03),
        mass: 0.2,
        friction: 0,
        restitution: 1,
        velocity: V(i ? 0 : v, 0),
      }),
    );
    run(w, 0.4);
    return [b.velocity.x, v];
  });
both('Bouncing ball, e = 0.8: height of the fifth bounce', 0.01, (L, M, T) => {
  const w = world();
  floor(w, L);
  let n = 0;
  const b = w.addBody({
    position: V(0, 2.2 * L),
    shape: circle(0.2 * L),
    mass: M,
    restitution: 0.8,
  });
  b.on('hit', () => n++);
  run(w, 9 * T, () => n === 5);
  return [energy([b]) / (M * G) - 0.2 * L, 2 * L * 0.8 ** 10];
});

for (const weld of [false, true])
  one(
    `Ballistic pendulum, 10 g at 300 m/s into 2 kg, ${weld ? 'welded on the hit' : 'e = 0'}: rise`,
    0.02,
    () => {
      const w = world(),
        b = w.addBody({ shape: box(0.2, 0.1), mass: 2 });
      let top = 0;
      for (const x of [-0.08, 0.08])
        w.addJoint({
          type: 'distance',
          a: b,
          anchorA: V(x, 0.05),
          anchorB: V(x, 1.05),
          limit: { min: 0, max: 1 },
        });
      const shot = w.addBody({
        position: V(-1, 0),
        shape: circle(0.004),
        mass: 0.01,
        velocity: V(300, 0),
      });
      if (weld) {
        const off = shot.on('hit', () => {
          off();
          w.addJoint({ type: 'weld', a: b, b: shot, anchor: shot.position });
        });
      }
      run(w, 0.8, () => {
        top = max(top, b.y);
      });
      return [top, (3 / 2.01) ** 2 / (2 * G)];
    },
  );
/**
 * @param {number} l
 * @param {number} r
 * @param {number} mass
 * @param {number} gap
 * @param {number} T
 */
function cradle(l, r, mass, gap, T) {
  const w = world(),
    t = 30 * DEG,
    balls = range(5, (i) => {
      const x = i * (2 * r + gap),
        b = w.addBody({
          position: i ? V(x, -l) : V(-l * sin(t), -l * cos(t)),
          shape: circle(r),
          mass,
          restitution: 1,
          friction: 0,
        });
      rope(w, b, V(x, 0), l);
      return b;
    });
  const P = (2 * PI * sqrt(l / G)) / agm(1, cos(t / 2));
  let out = 0,
    middle = 0;
  run(w, T);
  run(w, P, () => {
    out = max(out, balls[4].y + l);
    middle = max(middle, ...[1, 2, 3].map((i) => abs(balls[i].x - i * (2 * r + gap))));
  });
  return { rise: out / (l * (1 - cos(t))), middle: middle / (l * sin(t)) };
}

for (const [name, l, r, mass] of /** @type {const} */ ([
  ['1 m strings', 1, 0.1, 1],
  ['desk toy, 12 cm strings', 0.12, 0.01, 0.03],
])) {
  one(`Newton's cradle (${name}): first rise`, 0.02, () => [cradle(l, r, mass, 0, 0).rise, 1]);
  one(`Newton's cradle (${name}): rise after 20 s`, 0.05, () => [
    cradle(l, r, mass, 0, 20).rise,
    1,
  ]);
  one(`Newton's cradle (${name}): the middle is still after 20 s`, 0.02, () => [
    cradle(l, r, mass, 0, 20).middle,
    0,
    1,
  ]);
}

for (const gap of [0.02, 0])
  both(
    `Galilean cannon, ${gap ? 'small gap' : 'balls touching'}: rise of the top ball`,
    0.02,
    (L, M, T) => {
      const w = world();
      floor(w, L);
      w.addBody({ position: V(0, 2.5 * L), shape: circle(0.5 * L), mass: 10 * M, restitution: 1 });
      const b = w.addBody({
        position: V(0, (3.2 + gap) * L),
        shape: circle(0.2 * L),
        mass: M,
        restitution: 1,
      });
      run(w, 0.9 * T);
      return [(energy([b]) / (M * G) - 1.2 * L) / (2 * L), (29 / 11) ** 2];
    },
  );
/**
 * @param {number} L
 * @param {number} M
 * @param {number} ratio
 * @param {World} w
 */
function galperin(L, M, ratio, w) {
  if (w.gravity.y) floor(w, 4 * L, { friction: 0, restitution: 0 });
  const o = { friction: 0, restitution: 1 };
  slab(w, -L / 2, L, L, 2 * L, o);
  let n = 0;
  const a = w.addBody({ position: V(2 * L, L / 4), shape: box(L / 2, L / 2), mass: M, ...o });
  w.addBody({
    position: V(4 * L, L / 2),
    shape: box(L, L),
    mass: ratio * M,
    velocity: V(-L, 0),
    ...o,
    fixedRotation: true,
  });
  a.fixedRotation = true;
  a.on('hit', ({ normal }) => {
    if (abs(normal.x) > 0.9) n++;
  });
  run(w, 20);
  return [n, Math.floor(PI / atan(ratio ** -0.5)), 1];
}

for (const ratio of [100, 1e4, 1e6]) {
  both(`Galperin 1:${ratio} in space: collisions miscounted`, 0, (L, M) =>
    galperin(L, M, ratio, space()),
  );
  both(`Galperin 1:${ratio} on a floor: collisions miscounted`, 0, (L, M) =>
    galperin(L, M, ratio, world()),
  );
}

both('Rope between two pucks snaps taut: common speed', 0.01, (L, M) => {
  const w = space(),
    a = w.addBody({ shape: circle(0.1 * L), mass: 2 * M }),
    b = w.addBody({
      position: V(0.3 * L, 0),
      shape: circle(0.1 * L),
      mass: M,
      velocity: V(3 * L, 0),
    });
  rope(w, a, b.position, L, { b });
  run(w, 0.6);
  return [a.velocity.x, L];
});

both('Pendulum catches on a peg (rope swapped by script): energy kept', 0.02, (L, M, T) => {
  const w = world(),
    b = w.addBody({ position: V(-L * sin(1), -L * cos(1)), shape: circle(0.03 * L), mass: M });
  const j = rope(w, b, V(0, 0), L);
  run(w, T, () => b.x >= 0);
  j.remove();
  rope(w, b, V(0, -L / 2), hypot(b.x, b.y + L / 2));
  run(w, 0.4 * T);
  return [energy([b]) / (M * G * L) + 1, 1 - cos(1)];
});
