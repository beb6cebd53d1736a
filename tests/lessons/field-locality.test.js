// What a field does to a body depends on neither the other bodies nor the other fields.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, circle, tiles, World } from 'carom';
import { close, SPACE, within } from './units.js';

const at = (x, y) => ({ x, y });
const run = (world, steps, each) => {
  for (let i = 0; i < steps; i++) {
    world.step();
    each?.();
  }
};

/** A planet that circles a fixed sun twice a second, after `specks` that are 50 km away. */
function orbit(specks, field) {
  const world = new World(SPACE);
  world.addField({ type: 'mutual', strength: 1, ...field });
  for (let i = 0; i < specks; i++) {
    world.addBody({ position: at(5e4 + 10 * i, 0), mass: 1e-6, shape: circle(0.01) });
  }
  world.addBody({ type: 'static', mass: 40, shape: circle(0.05) });
  const planet = world.addBody({
    position: at(1, 0),
    velocity: at(0, 4),
    mass: 1e-3,
    shape: circle(0.01),
  });
  run(world, 90);
  return planet;
}

describe('a mutual field', () => {
  it('gives a pair the same orbit among 1,000 members as alone', () => {
    const alone = orbit(0);
    within(alone.speed ** 2 / 2 - 40 / Math.hypot(alone.x, alone.y), -32, 0.02);
    for (const specks of [62, 63, 998]) {
      const planet = orbit(specks);
      close(planet.x, alone.x, 1e-4);
      close(planet.y, alone.y, 1e-4);
    }
  });

  it('gives the same bits whatever is outside its area', () => {
    assert.deepEqual(orbit(37, { area: box(9, 9) }).position, orbit(0).position);
  });

  it('softens the pull between two bodies by their own sizes', () => {
    const pulls = [false, true].map((dusty) => {
      const world = new World(SPACE);
      world.addField({ type: 'mutual', strength: 1 });
      const [a] = [0, 0.5].map((x) =>
        world.addBody({ position: at(x, 0), mass: 1, group: -1, shape: circle(1) }),
      );
      if (dusty) world.addBody({ position: at(0, 1e4), mass: 1e-6, shape: circle(0.01) });
      return a.forces()[0].force.x;
    });
    for (const pull of pulls) within(pull, 0.5, 1e-5);
  });

  it('keeps the members of separate areas apart', () => {
    const world = new World(SPACE);
    const pairs = [0, 5, 10].map((x) => {
      world.addField({ type: 'mutual', strength: 1 + x, area: box(4, 4), position: at(x, 0) });
      return [-1, 1].map((side) => world.addBody({ position: at(x + side, 0), mass: 1 }));
    });
    world.step();
    for (const [i, [left, right]] of pairs.entries()) {
      within(left.velocity.x, (1 + 5 * i) / 4 / 60, 1e-3);
      within(right.velocity.x, -left.velocity.x, 1e-5);
    }
  });
});

describe('fields with areas', () => {
  const pool = (x) => ({ type: 'fluid', density: 2, area: box(4, 4), position: at(x, 0) });
  const crate = (world, x) =>
    world.addBody({ position: at(x, 2.6), angle: 0.3, shape: box(0.5, 0.5) });

  it('give a float the same bits beside 200 other fields', () => {
    const [alone, among] = [0, 200].map((others) => {
      const world = new World();
      const types = ['fluid', 'drag', 'uniform', 'point', 'mutual'];
      const laws = [{ density: 1 }, { linear: 1 }, { strength: at(1, 0) }, { strength: 1 }];
      for (let i = 0; i < others; i++) {
        const area = { area: box(4, 4), position: at(10 + 5 * i, 0) };
        world.addField({ type: types[i % 5], ...laws[Math.min(i % 5, 3)], ...area });
      }
      world.addField(pool(0));
      const body = crate(world, 0);
      run(world, 120);
      return [body.position, body.angle];
    });
    assert.deepEqual(among, alone);
  });

  it('are found after they move, change, go and come back', () => {
    const world = new World();
    const pools = Array.from({ length: 30 }, (_, i) => world.addField(pool(5 * i)));
    const crates = pools.map((_, i) => crate(world, 5 * i));
    const sunk = () => {
      run(world, 240);
      return crates.flatMap(({ y }, i) => (y < 1 ? [i] : []));
    };
    assert.deepEqual(sunk(), []);
    const before = world.snapshot();
    pools[3].remove();
    pools[7].position = at(-20, 0);
    pools[11].area = tiles(['# ', '##'], 0.1);
    assert.deepEqual(sunk(), [3, 7, 11]);
    world.restore(before);
    assert.deepEqual(sunk(), []);
  });

  it('act within the step on a body that a blow sends into them', () => {
    const world = new World(SPACE);
    world.addField({ type: 'drag', linear: 60, area: box(4, 1), position: at(2.5, 0) });
    const ball = { shape: circle(0.05), mass: 1, restitution: 1 };
    const struck = world.addBody(ball);
    world.addBody({ ...ball, position: at(-0.2, 0), velocity: at(120, 0) });
    world.step();
    within(struck.velocity.x, 120 - 60 * (struck.x - 0.5), 0.2);
    assert.ok(struck.velocity.x < 90);
  });
});
