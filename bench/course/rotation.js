// Rotation.
import { box, circle } from '../../web/index.js';
import { G } from '../sim.js';
import {
  both,
  DEG,
  floor,
  incline,
  kinetic,
  norm,
  one,
  roller,
  rope,
  run,
  space,
  speed,
  V,
  world,
} from './kit.js';

const { PI, sin, cos, atan2 } = Math;

for (const [name, beta] of /** @type {const} */ ([
  ['hoop', 1],
  ['disc', 0.5],
  ['sphere', 0.4],
]))
  both(`Rolling race: ${name}`, 0.01, (L, M, T) => {
    const t = 20 * DEG,
      r = 0.25 * L,
      [w, block] = incline(L, M, t, 0.6, L, L);
    block.remove();
    const b = w.addBody({ position: V(r * sin(t), r * cos(t)), shape: roller(r, beta), mass: M });
    run(w, 3 * T);
    return [speed(b) / w.time, (G * sin(t)) / (1 + beta)];
  });
one('Marble of 8 mm radius rolls down 1.5 m of a 30 degree ramp', 0.01, () => {
  const t = 30 * DEG,
    r = 0.008,
    [w, block] = incline(0.1, 1, t, 0.6, 1, 1);
  block.remove();
  const b = w.addBody({ position: V(r * sin(t), r * cos(t)), shape: circle(r), mass: 0.005 });
  run(w, 0.95);
  return [speed(b) / w.time, (G * sin(t)) / 1.5];
});

one('Billiard ball slides, then rolls at 5/7', 0.01, () => {
  const w = world();
  floor(w, 0.2, { friction: 0.2 });
  const b = w.addBody({
    position: V(0, 0.0286),
    shape: roller(0.0286, 0.4),
    mass: 0.17,
    friction: 0.2,
    velocity: V(3, 0),
  });
  run(w, 1.5);
  return [b.velocity.x, 15 / 7];
});

/**
 * An elastic ball strikes a rod that hangs from a pivot, at the height y.
 * @param {number} L
 * @param {number} M
 * @param {number} y
 * @param {number} mass The ball's.
 */
function strikeRod(L, M, y, mass) {
  const w = space(),
    b = w.addBody({
      position: V(0, -L / 2),
      shape: box(0.02 * L, L),
      mass: M,
      restitution: 1,
      friction: 0,
    });
  w.addJoint({ type: 'revolute', a: b, anchor: V(0, 0) });
  const ball = w.addBody({
    position: V(-0.3 * L, y),
    shape: circle(0.04 * L),
    mass,
    velocity: V(2 * L, 0),
    restitution: 1,
    friction: 0,
  });
  run(w, 0.2);
  return { b, ball };
}

both('Centre of percussion: pivot impulse as a part of the blow', 0.01, (L, M) => {
  const { b, ball } = strikeRod(L, M, (-2 * L) / 3, 0.2 * M);
  const blow = 0.2 * M * (2 * L - ball.velocity.x);
  return [(M * speed(b) - blow) / blow, 0, 1];
});

both('Elastic ball strikes a pivoted rod at its tip: energy kept', 0.01, (L, M) => {
  const { b, ball } = strikeRod(L, M, -0.98 * L, 0.5 * M);
  return [(kinetic(b) + kinetic(ball)) / (M * L * L), 1];
});

/**
 * @param {number} L
 * @param {number} M
 * @param {number} omega
 */
function whirl(L, M, omega) {
  const w = space(),
    b = w.addBody({
      position: V(L, 0),
      shape: circle(0.05 * L),
      mass: M,
      velocity: V(0, omega * L),
    });
  const j = rope(w, b, V(0, 0), L);
  run(w, 20);
  return { b, j };
}

one('Puck on a 1 m string at 1 turn a second keeps its speed for 20 s', 0.01, () => [
  speed(whirl(1, 1, 2 * PI).b),
  2 * PI,
]);

one('Puck on a 1 m string: tension', 0.01, () => [norm(whirl(1, 1, 2 * PI).j.force), 4 * PI * PI]);

one('Puck on a 1 m string: tension lies along the string, degrees', 1, () => {
  const { b, j } = whirl(1, 1, 2 * PI),
    f = j.force;
  return [atan2(-(f.x * b.y - f.y * b.x), -(f.x * b.x + f.y * b.y)) / DEG, 0, 1];
});

both('Unbalanced wheel keeps its spin of 20 rad/s for 20 s', 0.01, (L, M) => {
  const w = space(),
    b = w.addBody({
      position: V(L / 2, 0),
      shape: box(L, 0.05 * L),
      mass: M,
      angularVelocity: 20,
      velocity: V(0, 10 * L),
    });
  w.addJoint({ type: 'revolute', a: b, anchor: V(0, 0) });
  run(w, 20);
  return [b.angularVelocity, 20];
});
