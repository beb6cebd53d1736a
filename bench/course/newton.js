// Newton's laws.
import { box, circle } from '../../web/index.js';
import { G } from '../sim.js';
import { both, DEG, floor, norm, one, run, slab, space, V, world } from './kit.js';

const { sin, cos, abs, log } = Math;

both('Projectile height in flight', 0.002, (L, M, T) => {
  const w = world(),
    b = w.addBody({ shape: circle(0.1 * L), mass: M, velocity: V((3 * L) / T, (8 * L) / T) });
  run(w, T);
  return [b.y, ((8 * L) / T) * w.time - (G * w.time ** 2) / 2];
});

/**
 * @param {number} L
 * @param {number} m1
 * @param {number} m2
 * @param {number} T
 */
function atwood(L, m1, m2, T) {
  const w = world(),
    [a, b] = [m1, m2].map((mass, i) =>
      w.addBody({ position: V(i * L, 0), shape: box(0.3 * L, 0.3 * L), mass }),
    );
  const j = w.addJoint({
    type: 'pulley',
    a,
    b,
    anchorA: a.position,
    anchorB: b.position,
    groundA: V(0, 6 * L),
    groundB: V(L, 6 * L),
  });
  run(w, T);
  return { a: -a.velocity.y / w.time, j };
}

both('Atwood machine: acceleration', 0.01, (L, M, T) => [atwood(L, 1.5 * M, M, T).a, G / 5]);

both('Atwood machine: tension', 0.01, (L, M, T) => [
  norm(atwood(L, 1.5 * M, M, T).j.force),
  1.2 * M * G,
]);

one('Atwood machine: 251 g against 250 g', 0.01, () => [atwood(0.1, 0.251, 0.25, 4).a, G / 501]);

both('Cart on a rough table pulled by a hanging mass', 0.01, (L, M, T) => {
  const w = world();
  slab(w, -5 * L, -L / 2, 10 * L, L, { friction: 0.2 });
  const a = w.addBody({
    position: V(-6 * L, 0.2 * L),
    shape: box(L, 0.4 * L),
    mass: 2 * M,
    friction: 0.2,
  });
  const b = w.addBody({ position: V(L, -L), shape: circle(0.2 * L), mass: M });
  w.addJoint({
    type: 'pulley',
    a,
    b,
    anchorA: a.position,
    anchorB: b.position,
    groundA: V(L, 0.2 * L),
    groundB: V(L, 0.2 * L),
  });
  run(w, 1.5 * T);
  return [a.velocity.x / w.time, (G * 0.6) / 3];
});

both('Normal force in a lift (kinematic, a = 2)', 0.01, (L, M) => {
  const w = world(),
    lift = w.addBody({ type: 'kinematic', position: V(0, -0.1 * L), shape: box(2 * L, 0.2 * L) });
  const b = w.addBody({ position: V(0, L / 2), shape: box(L, L), mass: M });
  w.on('beforeStep', (dt) => lift.moveTo(V(0, -0.1 * L + (w.time + dt) ** 2)));
  run(w, 0.5);
  let worst = M * (G + 2);
  run(w, 1, () => {
    const n = (b.contacts()[0]?.impulse ?? 0) / w.timeStep;
    if (abs(n - M * (G + 2)) > abs(worst - M * (G + 2))) worst = n;
  });
  return [worst, M * (G + 2)];
});

both('Normal force in a lift that starts down (a = -2)', 0.01, (L, M) => {
  const w = world(),
    lift = w.addBody({ type: 'kinematic', position: V(0, -0.1 * L), shape: box(2 * L, 0.2 * L) });
  const b = w.addBody({ position: V(0, L / 2), shape: box(L, L), mass: M });
  w.on('beforeStep', (dt) => lift.moveTo(V(0, -0.1 * L - (w.time + dt) ** 2)));
  run(w, 0.5);
  let worst = M * (G - 2);
  run(w, 1, () => {
    const n = (b.contacts()[0]?.impulse ?? 0) / w.timeStep;
    if (abs(n - M * (G - 2)) > abs(worst - M * (G - 2))) worst = n;
  });
  return [worst, M * (G - 2)];
});

one('First law: a glider at 2 cm/s coasts for 10 s', 0.01, () => {
  const w = world();
  floor(w, 0.1, { friction: 0 });
  const b = w.addBody({
    position: V(0, 0.015),
    shape: box(0.12, 0.03),
    mass: 0.2,
    friction: 0,
    velocity: V(0.02, 0),
  });
  run(w, 10);
  return [b.x, 0.2];
});

one('First law: a puck at 5 mm/s coasts in empty space for 10 s', 0.01, () => {
  const w = space(),
    b = w.addBody({ shape: circle(0.01), mass: 0.02, velocity: V(0.005, 0) });
  run(w, 10);
  return [b.x, 0.05];
});

one('First law: a 2 cm disc keeps spinning at 0.3 rad/s', 0.01, () => {
  const w = world(),
    b = w.addBody({ shape: circle(0.02), mass: 0.02, angularVelocity: 0.3 });
  w.addJoint({ type: 'revolute', a: b, anchor: V(0, 0) });
  run(w, 10);
  return [b.angularVelocity, 0.3];
});

one('Air track tilted by 0.1 degree', 0.01, () => {
  const t = 0.1 * DEG,
    w = world(V(G * sin(t), -G * cos(t)));
  floor(w, 0.1, { friction: 0 });
  const b = w.addBody({ position: V(0, 0.015), shape: box(0.12, 0.03), mass: 0.2, friction: 0 });
  run(w, 8);
  return [b.x, 32 * G * sin(t)];
});

both('Rocket equation', 0.01, (L, M) => {
  const w = space(),
    b = w.addBody({ shape: circle(L), mass: 4 * M }),
    u = 10 * L;
  w.on('beforeStep', (dt) => {
    b.mass = M * (4 - w.time - dt / 2);
    b.applyForce(V(u * M, 0));
  });
  run(w, 3);
  return [b.velocity.x, u * log(4)];
});
