import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, tiles, World } from 'carom';
import { near } from '../api/support.js';
import { onEveryRoute } from './routes.js';
import { degrees } from './support.js';

const G = 9.81;
const ROUGH = { staticFriction: 0.5, friction: 0.3 };
const AWAKE = { sleep: false };
const SLOPE = degrees(25);
const sliding = (angle) => G * (Math.sin(angle) - 0.3 * Math.cos(angle));

for (const nudge of [0.05, 1]) {
  onEveryRoute(
    `a block stays on 25 degrees, and nudged to ${nudge} m/s gains g (sin - 0.3 cos)`,
    ({ incline, steps }) => {
      const { push, speed, way } = incline(SLOPE, ROUGH);
      steps(60);
      near(way(), 0, 2e-3);
      near(speed(), 0, 1e-4);
      push(nudge);
      steps(60);
      near(speed(), nudge + sliding(SLOPE), 0.01);
    },
    AWAKE,
  );
}

for (const gap of [0.001, 0.01]) {
  onEveryRoute(`a block that is dropped on it from ${gap} m stays too`, ({ incline, steps }) => {
    const { speed, way } = incline(SLOPE, ROUGH, undefined, gap);
    steps(60);
    near(speed(), 0, 1e-4);
    near(way(), 0, gap + 3e-3);
  });
}

onEveryRoute('a block of 5 cm stays as well', ({ incline, steps, length }) => {
  const { way } = incline(SLOPE, ROUGH, box(length(0.05), length(0.05)), 0.025 - 0.5);
  steps(60);
  near(way(), 0, 1e-3);
});

onEveryRoute('past the angle of repose it slides by its kinetic friction', ({ incline, steps }) => {
  const { speed } = incline(degrees(28), ROUGH);
  steps(20);
  const before = speed();
  steps(30);
  near(speed() - before, 0.5 * sliding(degrees(28)), 0.005);
});

for (const start of [1, 1.013, 1.031, 1.047, 1.06, 1.09]) {
  onEveryRoute(`sent uphill at ${start} m/s, it stops and holds`, ({ incline, steps }) => {
    const { push, speed, way } = incline(SLOPE, ROUGH);
    steps(5);
    push(-start);
    steps(30);
    near(speed(), 0, 1e-4);
    near(way(), -(start ** 2) / (2 * G * (Math.sin(SLOPE) + 0.3 * Math.cos(SLOPE))), 0.005);
  });
}

onEveryRoute('a block that is pulled ever harder lets go at mu_s N', (kit) => {
  const { body, speed } = kit.incline(0, ROUGH);
  let pull = 0.45;
  kit.steps(10);
  for (; speed() < 0.05; pull += 0.001) {
    if (pull < 0.498) near(speed(), 0, 0.01);
    body.applyForce(kit.to(pull * G * body.mass, 0));
    kit.steps(1);
  }
  near(pull, 0.505, 0.005);
});

onEveryRoute('a disc rolls by its static friction', ({ incline, steps, length }) => {
  // It needs a third of the tangent, which is 0.4.
  const angle = Math.atan(1.2);
  const { body, speed } = incline(angle, ROUGH, circle(length(0.5)));
  steps(90);
  near(speed(), 1.5 * (2 / 3) * G * Math.sin(angle), 0.03);
  near(0.5 * Math.abs(body.angularVelocity), speed(), 0.01);
});

onEveryRoute('forces() gives the friction that holds it, and then the one that slows it', (kit) => {
  const { body, push } = kit.incline(SLOPE, ROUGH);
  const friction = () => {
    const parts = body.forces().filter(({ kind }) => kind === 'friction');
    return parts.reduce((sum, { force }) => sum + Math.hypot(force.x, force.y), 0) / kit.length(G);
  };
  for (const count of [0, 10]) {
    kit.steps(count);
    near(friction(), Math.sin(SLOPE), 0.005);
  }
  push(1);
  kit.steps(5);
  near(friction(), 0.3 * Math.cos(SLOPE), 0.005);
});

it('two surfaces get the geometric mean, and one that sets none gives its friction', () => {
  for (const [pull, slides] of [
    [0.59, false],
    [0.61, true],
  ]) {
    const world = new World();
    world.addBody({ type: 'static', shape: box(20, 1), friction: 0.4 });
    const options = { position: { x: 0, y: 1 }, friction: 0.1, staticFriction: 0.9 };
    const block = world.addBody({ shape: box(1, 1), ...options });
    world.on('beforeStep', () => block.applyForce({ x: pull * G, y: 0 }));
    for (let i = 0; i < 60; i++) world.step();
    assert.equal(block.x > 0.01, slides);
  }
});

onEveryRoute(
  "a legend's tile has its own, or the map's",
  ({ add, crate, length, to, world, steps }) => {
    const legend = { i: box(1, 1, { staticFriction: null }), r: box(1, 1, { staticFriction: 2 }) };
    const map = tiles(['iii###rrr'], length(1), { legend });
    add(0, 0, map, { type: 'static', friction: 0.1, staticFriction: 0.5 });
    const crates = [1, 4, 7].map((x) => crate(x, 0.5, { friction: 0.1, staticFriction: 0.5 }));
    const moved = (tilt) => {
      world.gravity = to(tilt * G, -G);
      steps(15);
      return crates.map((each) => each.velocity.x > length(0.1));
    };
    steps(5);
    assert.deepEqual(moved(0.4), [true, false, false]);
    assert.deepEqual(moved(0.7), [true, true, false]);
  },
);

onEveryRoute('taking it away lets a sleeping block slide', ({ incline, steps }) => {
  const { body, speed } = incline(SLOPE, ROUGH);
  steps(60);
  assert.equal(body.awake, false);
  body.shapes[0].staticFriction = null;
  steps(30);
  assert.ok(speed() > 0.5);
});
