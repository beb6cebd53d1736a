// Predictions, blasts, the nearest shape, predicates, and contacts in every direction.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, chain, circle, polygon, tiles, World } from 'carom';
import { seededRandom } from '../../bench/sim.js';
import {
  addBall,
  addBox,
  at,
  floored,
  near,
  outline,
  record,
  run,
  sameItems,
  space,
} from '../api/support.js';
import { inBothUnits } from './support.js';

inBothUnits('a prediction is what then happens, bit for bit, and no listener runs', (kit) => {
  const { world, to, length } = kit;
  kit.slab(0, -0.5, 40, 1);
  kit.crate(4, 0.5);
  const ball = kit.add(0, 3, circle(length(0.3)), { restitution: 0.8, velocity: to(3, 0) });
  const pin = world.addJoint({
    type: 'weld',
    a: kit.crate(-5, 5),
    anchor: to(-5, 5),
    breakForce: length(1),
  });
  const log = record(world, 'beforeStep', 'afterStep', 'hit', 'begin', 'break', 'sleep');
  ball.applyForce(to(9, 0));
  const hash = world.hash();
  const path = world.predict(ball, 2);
  assert.deepEqual([path.length, log.length, world.hash(), pin.removed], [120, 0, hash, false]);
  run(world, 120, (i) => assert.deepEqual(ball.position, path[i]));
  assert.ok(pin.removed && log.some(([name]) => name === 'hit'));
  assert.deepEqual(world.predict(ball, 0), []);
  assert.throws(() => world.predict(ball, 1e9), /RangeError: seconds must be from 0/);
});

it('a prediction from a listener leaves the events of that step alone', () => {
  const { world } = floored();
  const ball = addBall(world, 0, 1, { restitution: 0.5 });
  const counts = [false, true].map((predicts) => {
    const start = world.snapshot();
    let count = 0;
    const stop = world.on('hit', () => count++ && predicts && world.predict(ball, 0.5));
    run(world, 90);
    stop();
    world.restore(start);
    return count;
  });
  assert.ok(counts[0] > 2 && counts[0] === counts[1]);
});

inBothUnits('a wall shelters a body from a blast with occlude', (kit) => {
  const { world, to, length } = kit;
  kit.slab(0, -1, 40, 1);
  kit.slab(2, 0, 0.2, 4, { category: 2 });
  kit.slab(-1, 3, 2, 0.2);
  const [hidden, open, half] = [kit.crate(4, 0), kit.crate(-4, 0), kit.crate(0, 4)];
  const blast = { position: to(0, 0), radius: length(7), impulse: length(10), mask: 1 };
  const pushed = world.explode({ ...blast, occlude: true });
  sameItems(
    pushed.map(({ body }) => body),
    [open, half],
  );
  kit.nearPoint(pushed[0].impulse, -5, 0);
  kit.nearPoint(open.velocity, -5, 0);
  kit.nearPoint(pushed[1].impulse, 0, 2.5);
  kit.nearPoint(hidden.velocity, 0, 0);
  assert.equal(world.explode(blast).length, 3);
  assert.equal(world.explode({ ...blast, mask: 2 }).length, 0);
});

inBothUnits('a blast at the point of a hit on a wall does not pass that wall', (kit) => {
  const { world, to, length } = kit;
  kit.add(0, 0, tiles(['..#..', '..#..', '#####'], length(1)), { type: 'static' });
  const [before] = [kit.crate(0.5, -1.5), kit.crate(3.6, -1.5)];
  for (const position of [to(2, -1.5), to(2.01, -1), to(1.5, -2.01), to(2, -2)]) {
    const pushed = world.explode({ position, radius: length(5), impulse: 1, occlude: true });
    sameItems(
      pushed.map(({ body }) => body),
      [before],
    );
  }
});

inBothUnits('with perLength a chip gets a tenth of what a crate does', (kit) => {
  kit.crate(2.05, 0, {}, 0.1);
  kit.crate(-2.5, 0);
  const blast = { position: kit.to(0, 0), radius: kit.length(4), impulse: 8, perLength: true };
  const [chip, crate] = kit.world.explode(blast);
  kit.nearPoint(chip.impulse, 0.4, 0);
  kit.nearPoint(crate.impulse, -4, 0);
});

inBothUnits('nearest gives the nearest point of the nearest shape within reach', (kit) => {
  const { world, to, length } = kit;
  const [crate, ball] = [kit.crate(3, 0), kit.add(0, 6, circle(length(1)))];
  kit.crate(-1, 0, { sensor: true });
  const found = world.nearest(to(0, 0.2), length(9));
  assert.ok(found.body === crate && found.shape === crate.shapes[0]);
  kit.nearPoint(found.point, 2.5, 0.2);
  near(found.distance, length(2.5), length(1e-5));
  assert.equal(world.nearest(to(0, 0), length(2.4)), null);
  assert.equal(world.nearest(to(2, 1), length(0.6)), null);
  kit.nearPoint(
    world.nearest(to(0, 0), length(9), { where: ({ body }) => body === ball }).point,
    0,
    5,
  );
  near(world.nearest(to(0, 0), length(9), { sensors: true }).distance, length(0.5));
  const inside = world.nearest(to(3.1, 0), 0);
  kit.nearPoint(inside.point, 3.1, 0);
  assert.equal(inside.distance, 0);
});

it('every query takes a predicate, which may itself use the world', () => {
  const world = space();
  const bodies = [2, 4, 6].map((x) => addBox(world, x, 0, { data: x }));
  const filter = {
    where: ({ body }) => world.queryPoint(body.position).length > 0 && body.data > 2,
  };
  const [from, to] = [at(0, 0), at(9, 0)];
  assert.ok(world.castRay(from, to, filter).body === bodies[1]);
  sameItems(
    world.castRayAll(from, to, filter).map(({ body }) => body),
    bodies.slice(1),
  );
  near(world.castShape(circle(0.5), from, to, filter).fraction, 1 / 3);
  assert.equal(world.queryPoint(at(2, 0), filter).length, 0);
  assert.equal(world.queryShape(box(20, 1), from, filter).length, 2);
  assert.equal(world.castRay(from, to, { where: () => false }), null);
  assert.throws(() => world.castRay(from, to, { where: true }), /filter\.where must be a function/);
});

inBothUnits("a box that presses into a tile map's wall has the floor and the wall", (kit) => {
  const { world, to, length } = kit;
  // The floor has a seam under the box, and the wall one beside it.
  const rows = [`${' '.repeat(32)}##`, `${' '.repeat(32)}#`, `${'#'.repeat(31)}=##`];
  const shape = tiles(rows, length(1), { legend: { '=': box(1, 1) } });
  const map = world.addBody({ type: 'static', shape });
  const crate = kit.crate(31.25, -1.25, {}, 1.5);
  world.on('beforeStep', () => crate.applyForce(to(30, 0)));
  run(world, 120, () => {
    const normals = crate
      .contacts({ all: true })
      .map(({ normal }) => normal)
      .sort((a, b) => a.x - b.x);
    assert.equal(normals.length, 2);
    near(normals[0], at(0, -kit.turn), 0.01);
    near(normals[1], at(1, 0), 0.01);
    assert.deepEqual(
      [crate.contacts(), map.contacts({ all: true }), world.contacts({ all: true })].map(
        ({ length }) => length,
      ),
      [1, 2, 2],
    );
  });
  const impulses = crate.contacts({ all: true }).map(({ impulse }) => impulse);
  near(impulses[0] + impulses[1], crate.contacts()[0].impulse, length(1e-4));
});

it('a box that slides over seams has one contact, whichever way it is asked', () => {
  const world = new World();
  world.addBody({
    type: 'static',
    shape: tiles(['#='.repeat(9)], 1, { legend: { '=': box(1, 1) } }),
  });
  const crate = addBox(world, 0.5, 0.5, { friction: 0, velocity: at(1.5, 0) });
  run(world, 240, () => assert.equal(crate.contacts({ all: true }).length, 1));
});

it('casts and characters meet no seam in a floor of any tilt and size', () => {
  const random = seededRandom(5);
  for (let round = 0; round < 60; round++) {
    const size = 10 ** random(-2, 1);
    const angle = round % 3 ? random(-0.78, 0.78) : Math.PI / 4;
    const [along, up] = [0, Math.PI / 2].map((turn) =>
      at(Math.cos(angle + turn), Math.sin(angle + turn)),
    );
    const place = (x, y, { x: dx, y: dy } = at(0, 0)) =>
      at(size * (x * along.x + y * up.x + dx), size * (x * along.y + y * up.y + dy));
    const world = new World({ timeStep: Math.sqrt(size) / 60 });
    const seams = Array.from({ length: 41 }, (_, i) => i / 4 - 5);
    if (round % 2) world.addBody({ type: 'static', shape: chain(seams.map((x) => place(x, 0))) });
    for (const x of round % 2 ? [] : seams) {
      const position = place(x + 1 / 8, -0.5);
      world.addBody({ type: 'static', position, angle, shape: box(size / 4, size) });
    }
    const [width, height] = [0.5 * size, 1.8 * size];
    const fromCorner = at(-0.25 * Math.sign(angle), 0.9);
    for (let i = 0; i < 60; i++) {
      const x = random(-1, 1) * 10 ** random(-6, -2);
      const [way, dip] = [i % 2 ? 1 : -1, i % 5 && 10 ** random(-2.5, 0.5)];
      const ends = [place(x - way, dip, fromCorner), place(x + way, -dip, fromCorner)];
      const hit = world.castShape(box(width, height), ...ends);
      if (dip) near(hit.normal, up, 1e-3);
      else assert.equal(hit, null);
    }
    const position = place(-4, 0.01, fromCorner);
    const hero = world.addCharacter({ position, width, height, outline: 'box', stepHeight: 0 });
    run(world, 10);
    const start = hero.position.x;
    hero.velocity = at(3 * Math.sqrt(size), 0);
    run(world, 100, () => near(hero.groundNormal, up, 1e-3));
    near((hero.position.x - start) / size, 5, 2e-3);
    world.dispose();
  }
});

const FLOORS = {
  'separate bodies': (add) => {
    for (let x = 0; x < 12; x++) add(box(1, 1, { offset: at(x, -0.5) }));
  },
  'the shapes of one body': (add) =>
    add(Array.from({ length: 12 }, (_, x) => box(1, 1, { offset: at(x, -0.5) }))),
  'a chain': (add) => add(chain(Array.from({ length: 13 }, (_, x) => at(x - 0.5, 0)))),
  tiles: (add) =>
    add(tiles(['#='.repeat(6)], 1, { offset: at(-0.5, 0), legend: { '=': box(1, 1) } })),
};

for (const [kind, build] of Object.entries(FLOORS)) {
  it(`a cast that lands on a seam between ${kind} meets the top`, () => {
    const world = space();
    build((shape) => world.addBody({ type: 'static', shape }));
    const wedge = polygon(outline([-0.4, -0.5], [0.4, -0.5], [0, 0.5]));
    for (const [shape, corner] of [
      [box(0.8, 1), 0.4],
      [wedge, 0.4],
      [circle(0.5), 0],
    ]) {
      for (const slope of [0.002, 0.02, 0.3, 4]) {
        for (const miss of [-1e-3, -1e-4, -1e-5, 0, 1e-5, 1e-4, 1e-3]) {
          for (const way of [1, -1]) {
            const x = 4.5 - way * corner + miss;
            const hit = world.castShape(shape, at(x - way, 0.5 + slope), at(x + way, 0.5 - slope));
            near(hit.normal, at(0, 1), 0.02);
            near((hit.fraction - 0.5) * slope, 0, 1e-3);
          }
        }
      }
    }
    near(world.castRay(at(3.5, 1), at(5.5, -1)).normal, at(0, 1));
  });
}
