import assert from 'node:assert/strict';
import { polygon } from 'carom';
import { carve, subdivide } from 'carom/cut';
import {
  addHills,
  close,
  closeTo,
  cornersOf,
  hillAt,
  lesson,
  massOf,
  SPACE,
  seeded,
  sum,
  within,
} from './support.js';

const CRATER = Math.PI * 0.5 ** 2;

const addCrate = (bench, x, y, options) =>
  bench.world.addBody({ shape: bench.box(0.5, 0.5), position: bench.at(x, y), ...options });

/** Digs craters in the hills between these two x, and calls `each` with the call that digs one. */
function bombard(bench, terrain, { from, to, count }, each = (dig) => dig()) {
  const random = seeded(12345);
  for (let i = 0; i < count; i++) {
    const x = random(from, to);
    const at = bench.at(x, hillAt(x) - random(0, 7));
    each(() => carve(terrain, bench.circle(random(0.15, 0.4)), at));
  }
}

lesson("a crater takes its circle's area, and wholly inside leaves a hole", SPACE, (bench) => {
  const { world, at } = bench;
  for (const type of ['static', 'kinematic', 'dynamic']) {
    const block = world.addBody({ type, shape: bench.box(4, 2), position: at(5, 1), angle: 0.3 });
    assert.deepEqual(carve(block, bench.circle(0.5), block.toWorld(at(1, 1))), [block]);
    within(8 - block.mass, CRATER / 2, 1e-3);
    assert.equal(block.shapes[0].geometry.holes, undefined);
    const middle = block.toWorld(at(-1, 0));
    carve(block, bench.circle(0.5), middle);
    within(8 - block.mass, 1.5 * CRATER, 1e-3);
    assert.equal(block.shapes[0].geometry.holes.length, 1);
    assert.deepEqual(world.queryShape(bench.circle(0.49), middle), []);
    block.remove();
  }
});

lesson('any shape with an inside carves its own area', SPACE, (bench) => {
  const { world, at, metre } = bench;
  const placed = { offset: at(0.3, -0.2), angle: 0.6 };
  const triangle = (size) => [at(-size, -size), at(0, size), at(size, -size)];
  for (const shape of [
    bench.box(2, 1, placed),
    bench.box(2, 1, { cornerRadius: 0.4 * metre, ...placed }),
    { type: 'capsule', length: metre, radius: 0.3 * metre, ...placed },
    polygon(triangle(1), { holes: [triangle(0.3)], ...placed }),
    { type: 'tiles', rows: ['#.', '##'], size: 0.5 * metre, ...placed },
  ]) {
    const block = world.addBody({ type: 'static', shape: bench.box(8, 8), angle: 1 });
    carve(block, shape, at(1, 0.5));
    const plug = world.addBody({ shape, position: at(1, 0.5) });
    within(64 - block.mass, plug.mass, 1e-4, shape.type);
    const random = seeded(777);
    const counts = Array.from({ length: 300 }, () =>
      world.queryPoint(at(random(-0.5, 2.5), random(-1, 2))),
    );
    assert.ok(counts.filter(({ length }) => length !== 1).length <= 1, shape.type);
    for (const body of [block, plug]) body.remove();
  }
});

lesson(
  'a dynamic body falls apart, a static one does not, and an emptied one goes',
  SPACE,
  (bench) => {
    const { world, at } = bench;
    const [loose, fixed] = ['dynamic', 'static'].map((type) =>
      world.addBody({ type, shape: bench.box(4, 0.2), angularVelocity: 2 * bench.turn, mass: 8 }),
    );
    const parts = carve(loose, bench.box(1, 1), at(0.5, 0));
    closeTo(bench, parts[0].velocity, 0, -2);
    closeTo(bench, parts[1].velocity, 0, 3);
    within(parts[0].mass, 4, 1e-4);
    within(parts[1].mass, 2, 1e-4);
    assert.deepEqual(carve(fixed, bench.box(1, 1), at(0.5, 0)), [fixed]);
    assert.equal(fixed.shapes.length, 2);
    for (const body of [loose, fixed]) {
      assert.deepEqual(carve(body, bench.circle(1000), at(0, 0)), []);
      assert.ok(body.removed);
    }
  },
);

lesson('a crater that misses changes nothing', SPACE, (bench) => {
  const ball = bench.world.addBody({ shape: bench.circle(1), awake: false });
  const hash = bench.world.hash();
  assert.deepEqual(carve(ball, bench.circle(0.3), bench.at(0.95, 0.95)), [ball]);
  assert.deepEqual([bench.world.hash(), ball.shapes[0].geometry.type], [hash, 'circle']);
});

lesson('a joint goes if its anchor is carved away', {}, (bench) => {
  const { world, at } = bench;
  const roof = world.addBody({ type: 'static', shape: bench.box(10, 1), position: at(0, 3) });
  const [lost, kept] = [-2, 2].map((x) =>
    world.addJoint({
      type: 'distance',
      a: roof,
      b: addCrate(bench, x, 0),
      anchorA: at(x, 2.5),
      anchorB: at(x, 0),
    }),
  );
  bench.run(1);
  carve(roof, bench.circle(0.3), at(-2.1, 2.5));
  bench.run(0.5);
  assert.deepEqual([lost.removed, kept.removed, kept.b.awake], [true, false, false]);
  assert.ok(bench.si(lost.b.position).y < -1);
});

lesson(
  'a crater costs the same on terrain ten times as wide, and after 1,000 others',
  {},
  (bench) => {
    // The work is that of the shapes that a crater replaces, so count their corners.
    const [narrow, wide] = [1920, 19200].map((width) => {
      const terrain = addHills(bench, width);
      subdivide(terrain);
      const costs = [];
      const known = new WeakSet(terrain.shapes.map(({ geometry }) => geometry));
      bombard(bench, terrain, { from: 0, to: width / 50, count: 1000 }, (dig) => {
        dig();
        const made = terrain.shapes.filter(({ geometry }) => !known.has(geometry));
        for (const { geometry } of made) known.add(geometry);
        costs.push(sum(made, (shape) => cornersOf(shape).length));
      });
      terrain.remove();
      return {
        first: sum(costs.slice(0, 200), Number) / 200,
        last: sum(costs.slice(-200), Number) / 200,
      };
    });
    for (const cost of [narrow.first, narrow.last, wide.first, wide.last])
      close(cost, 100, 60, 'the corners');
  },
);

lesson('far crates sleep on, and a crate over a crater falls', {}, (bench) => {
  const { world, at } = bench;
  const terrain = addHills(bench);
  const [near, ...far] = [9, 3, 4, 5, 6].map((x) => addCrate(bench, x, 9.26));
  const touching = new Map();
  const count =
    (change) =>
    ({ a, b }) => {
      const crate = a === terrain ? b : a;
      touching.set(crate, (touching.get(crate) ?? 0) + change);
    };
  world.on('begin', count(1));
  world.on('end', count(-1));
  bench.run(2);
  assert.equal(world.stats.awake, 0);
  const woken = new Set();
  world.on('wake', (body) => woken.add(body));
  bombard(bench, terrain, { from: 12, to: 38, count: 300 }, (dig) => {
    dig();
    world.step();
  });
  assert.equal(woken.size, 0);
  carve(terrain, bench.circle(0.8), at(9, 9));
  bench.run(2);
  assert.deepEqual([...woken], [near]);
  close(bench.si(near.position).y, 8.5, 0.06, 'the height in the crater');
  // A sleeper that lies across a new seam begins to touch the second shape when it wakes.
  for (const crate of far) assert.ok(touching.get(crate) >= 1);
  for (const crate of far) crate.awake = true;
  world.step();
  for (const crate of [near, ...far]) {
    assert.equal(touching.get(crate), crate.contacts().length, 'begins less ends');
  }
});

lesson('a box slides over what is left with no snag', {}, (bench) => {
  const { world, at } = bench;
  const terrain = addHills(bench);
  const random = seeded(4242);
  for (let i = 0; i < 150; i++) {
    const radius = random(0.1, 0.3);
    carve(terrain, bench.circle(radius), at(random(2, 10), 8.98 - radius - random(0, 1) ** 2));
  }
  const surface = (x) => world.castRay(at(x, 10), at(x, 0)).shape;
  assert.ok(new Set([3, 4, 5, 6, 7, 8, 9].map(surface)).size > 3, 'it crosses seams');
  for (const speed of [0.8, 3, -12]) {
    const box = addCrate(bench, speed > 0 ? 2.5 : 9.5, 9.25, {
      friction: 0,
      velocity: at(speed, 0),
    });
    bench.run(7 / Math.abs(speed), () => {
      closeTo(bench, box.velocity, speed, 0, 0.02, 'the velocity');
      close(box.angle, 0, 2e-3, 'the angle');
    });
    box.remove();
  }
});

lesson('a character keeps its ground while the terrain is divided under it', {}, (bench) => {
  const { world, at, metre } = bench;
  const terrain = addHills(bench);
  const hero = world.addCharacter({ position: at(5, 9.6), width: 0.5 * metre, height: metre });
  bench.run(1);
  carve(terrain, bench.circle(0.5), at(30, 8));
  assert.equal(hero.ground?.body ?? hero.ground, terrain);
  carve(terrain, bench.circle(1), at(5, 9));
  bench.run(1);
  close(bench.si(hero.position).y, 8.5, 0.03);
});

lesson('subdivide keeps the area, and wakes nothing', {}, (bench) => {
  const terrain = addHills(bench, 3840);
  addCrate(bench, 5, 9.26);
  bench.run(2);
  const { mass } = terrain;
  subdivide(terrain);
  within(terrain.mass, mass, 1e-6);
  assert.ok(terrain.shapes.length > 2);
  assert.ok(terrain.shapes.every((shape) => cornersOf(shape).length <= 80));
  bench.run(0.1, () => assert.equal(bench.world.stats.awake, 0));
});

lesson(
  'a tile map loses the cells that a crater meets, and keeps the rest of them',
  {},
  (bench) => {
    const { world, at, metre } = bench;
    const legend = {
      '/': polygon(
        [
          { x: -0.5, y: -0.5 * bench.turn },
          { x: 0.5, y: -0.5 * bench.turn },
          { x: 0.5, y: 0.5 * bench.turn },
        ],
        { friction: 0.1 },
      ),
      o: { type: 'circle', radius: 0.4, sensor: true },
    };
    const shape = {
      type: 'tiles',
      rows: ['..o/......', '##########', '##########'],
      size: metre,
      legend,
    };
    const level = world.addBody({ type: 'static', shape, position: at(0, 1) });
    const crate = addCrate(bench, 8, 0.26);
    bench.run(2);
    const { mass } = level;
    carve(level, bench.circle(0.5), at(3, 0));
    within(mass - level.mass, (5 / 8) * CRATER, 1e-3);
    assert.deepEqual(level.shapes[0].geometry.rows, ['..o ......', '##  ######', '##########']);
    assert.equal(world.queryPoint(at(3.8, 0.3))[0].friction, 0.1);
    carve(level, bench.circle(0.5), at(3, -1));
    within(mass - massOf([level]), (13 / 8) * CRATER, 1e-3);
    bench.run(0.1);
    assert.equal(crate.awake, false);
  },
);

lesson(
  'a corner that touches an edge stays valid when rounding moves that edge',
  SPACE,
  (bench) => {
    const { world, at } = bench;
    const outline = [at(-8, -4), at(8, -4), at(8, 4)];
    const holes = [[at(0, 0), at(-0.5, -1), at(0.5, -1)]];
    const random = seeded(31);
    for (let i = 0; i < 30; i++) {
      const type = i % 2 ? 'static' : 'dynamic';
      const wedge = world.addBody({ type, shape: polygon(outline, { holes }) });
      const x = random(2, 6);
      assert.deepEqual(carve(wedge, bench.circle(0.5), at(x, x / 2)), [wedge]);
      within(63.5 - wedge.mass, CRATER / 2, 1e-3);
      wedge.remove();
    }
  },
);
