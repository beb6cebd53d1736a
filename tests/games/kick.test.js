import assert from 'node:assert/strict';
import { box, tiles } from 'carom';
import { near } from '../api/support.js';
import { onEveryRoute, WEIGHTLESS } from './routes.js';

onEveryRoute(
  'a ball at 4 m/s with e = 0.5 leaves a bumper with a kick of 3 at 5 m/s, in that step',
  ({ ball, slab, to, length, steps, log, nearPoint }) => {
    const hits = log('hit');
    const bumpers = [
      ball(1.1, 0, { type: 'static', kick: length(3) }),
      slab(1.1, 3, 1, 2, { kick: length(3) }),
    ];
    const balls = [0, 3].map((y) => ball(0, y, { velocity: to(4, 0), restitution: 0.5 }));
    steps(2);
    for (const each of balls) nearPoint(each.velocity, -5, 0);
    steps(5);
    assert.deepEqual(
      hits.map(({ a }) => a),
      bumpers,
    );
    near(hits[0].impulse / length(1), 9 * balls[0].mass, 1e-3);
    near(hits[0].normalVelocity / length(1), -4, 1e-4);
  },
  WEIGHTLESS,
);

onEveryRoute(
  'two free bodies part by the greater kick, and keep their momentum',
  ({ crate, to, length, steps, nearPoint }) => {
    const a = crate(0, 0, { velocity: to(2, 0), mass: 1, kick: length(4) });
    const b = crate(1.1, 0, { mass: 3, kick: length(1) });
    steps(8);
    nearPoint(a.velocity, -2.5, 0);
    nearPoint(b.velocity, 1.5, 0);
  },
  WEIGHTLESS,
);

onEveryRoute('it throws off what only lies on it', ({ slab, crate, length, steps }) => {
  const pad = slab(0, -0.5, 4, 1);
  const body = crate(0, 0.5);
  steps(60);
  pad.shapes[0].kick = length(5);
  steps(1);
  near(body.velocity.y ** 2, length(5 - 9.81 / 60) ** 2, length(1) ** 2 * 0.5);
  near(body.angularVelocity, 0, 1e-3);
});

onEveryRoute('it kicks a crate that slides up to it', ({ slab, crate, length, to, steps }) => {
  slab(0, -0.5, 20, 1, { friction: 0 });
  slab(1.5, 1, 1, 2, { kick: length(3), friction: 0 });
  const body = crate(0, 0.5, { velocity: to(2, 0) });
  steps(20);
  near(body.velocity.x / length(1), -3, 0.01);
});

onEveryRoute(
  'a ball in a crowd is kicked too',
  ({ slab, ball, length, to, steps, log }) => {
    const bumper = slab(1.2, 0, 1, 9, { kick: length(6) });
    const hits = log('hit', bumper);
    const balls = [-2, -1, 0, 1, 2].map((y) => ball(0, y, { velocity: to(1, 0) }));
    steps(16);
    assert.equal(hits.length, 5);
    for (const each of balls) near(each.velocity.x / length(1), -6, 0.01);
  },
  WEIGHTLESS,
);

onEveryRoute(
  'what is jammed against it stays there',
  ({ slab, crate, length, steps, nearPoint }) => {
    slab(0, -0.5, 4, 1, { kick: length(8) });
    slab(0, 1.5, 4, 1);
    const body = crate(0, 0.5);
    steps(30, () => nearPoint(body.position, 0, 0.5, 0.05));
  },
);

onEveryRoute("a legend's tile is a spring pad", ({ add, ball, length, steps }) => {
  const legend = { '^': box(1, 1, { kick: length(7) }) };
  add(0, 0, tiles(['##^'], length(1), { legend }), { type: 'static' });
  const [plain, thrown] = [0, 2].map((x) => ball(x, 0.55, {}, 0.4));
  steps(20);
  assert.ok(Math.abs(thrown.y) > Math.abs(plain.y) + length(0.5));
});
