import assert from 'node:assert/strict';
import { fracture } from 'carom/cut';
import {
  assertLargestFirst,
  close,
  closeTo,
  conserving,
  cornersOf,
  lesson,
  massOf,
  SPACE,
  seeded,
  sum,
  U,
  within,
} from './support.js';

/** Shoots a ball along +x at this height, and fractures what shatters, in the listener. */
function shoot(bench, y, ballOptions, options, onShards) {
  const { world, at } = bench;
  const shards = [];
  const stop = world.on('shatter', (event) => {
    const made = fracture(event, options);
    shards.push(...made);
    onShards?.(made, event);
  });
  const ball = bench.ball(-2, y, {
    shape: bench.circle(0.15),
    mass: 1,
    velocity: at(15, 0),
    ...ballOptions,
  });
  bench.run(0.5);
  stop();
  return { ball, shards };
}

const addPane = (bench, options) =>
  bench.world.addBody({ shape: bench.box(0.2, 3), breakImpulse: 0.5 * bench.metre, ...options });

lesson('a ball goes through a pane, and shards fill its outline', {}, (bench) => {
  const { world, at } = bench;
  bench.floor({ position: at(0, -2) });
  for (const type of ['static', 'dynamic']) {
    const pane = addPane(bench, { type, friction: 0.2, data: 'glass' });
    let calls = 0;
    const { ball, shards } = shoot(bench, 0.5, {}, {}, (made) => {
      calls++;
      within(massOf(made), 0.6, 1e-4);
      assertLargestFirst(made);
      for (const shard of made) {
        assert.deepEqual(
          [shard.type, shard.data, shard.shapes[0].friction],
          ['dynamic', 'glass', 0.2],
        );
      }
      if (type === 'dynamic') return;
      const random = seeded(99);
      for (let i = 0; i < 200; i++) {
        const found = world.queryPoint(at(random(-0.1, 0.1), random(-1.5, 1.5)));
        assert.equal(found.filter(({ body }) => made.includes(body)).length, 1);
      }
    });
    assert.deepEqual([calls, shards.length, pane.removed], [1, 12, true]);
    assert.ok(bench.si(ball.velocity).x > 10 && bench.si(ball.position).x > 3, 'the ball goes on');
    for (const body of [ball, ...shards]) body.remove();
  }
});

lesson('a light ball loses only the break impulse, which the shards get', SPACE, (bench) => {
  const { world, at } = bench;
  for (const type of ['static', 'dynamic']) {
    for (const speed of [6, 8, 20, 40]) {
      addPane(bench, { type, breakImpulse: 0.03 * bench.metre });
      const { ball, shards } = shoot(bench, 0.5, { mass: 0.03, velocity: at(speed, 0) });
      close(bench.si(ball.velocity).x, speed - 1, 1e-3);
      within(
        sum(shards, ({ momentum }) => momentum.x),
        0.03 * bench.metre,
        1e-3,
      );
      assert.ok(bench.joules(world.energy.total) < 0.015 * speed ** 2);
      for (const body of world.bodies) body.remove();
    }
  }
});

lesson('the shards of a bottle lie on the table that it broke on', {}, (bench) => {
  const { world, at } = bench;
  bench.floor();
  world.addBody({ shape: bench.box(12, 1), position: at(0, 0.5) });
  addPane(bench, {
    shape: bench.box(0.4, 0.6),
    position: at(0, 3),
    breakImpulse: 0.3 * bench.metre,
  });
  const shards = [];
  world.on('shatter', (event) => shards.push(...fracture(event)));
  bench.run(1.5);
  assert.equal(shards.filter(({ position }) => bench.si(position).y > 1).length, 12);
});

lesson('the same seed gives the same shards, and another seed others', SPACE, (bench) => {
  const [first, again, other] = [5, 5, 6].map((seed) => {
    addPane(bench, { type: 'static' });
    let outlines;
    shoot(bench, 0.5, {}, { seed }, (made) => {
      outlines = made.map(({ shapes }) => cornersOf(shapes[0]));
    });
    for (const body of bench.world.bodies) body.remove();
    return outlines;
  });
  assert.deepEqual(first, again);
  assert.notDeepEqual(first, other);
});

lesson('a body breaks into about that many shards, with the motion that it had', SPACE, (bench) => {
  const { world, at } = bench;
  for (const shape of [bench.box(2, 1), bench.box(5, 0.01), bench.circle(0.1), bench.polygon(U)]) {
    for (const count of [1, 2, 3, 12, 60]) {
      const body = world.addBody({
        shape,
        position: at(2, 1),
        velocity: at(3, 1),
        angularVelocity: 4,
        mass: 5,
      });
      const shards = conserving(bench, () => fracture(body, { count, seed: count }));
      assert.equal(shards[0], body);
      close(shards.length, count, shape.type === 'polygon' ? 1 + count / 5 : 0, 'the count');
      assertLargestFirst(shards);
      for (const shard of shards) shard.remove();
    }
  }
});

lesson('shards are finest near the blow', SPACE, (bench) => {
  for (let seed = 0; seed < 10; seed++) {
    const at = bench.at(seed % 2 ? 1.5 : -2, 0.5);
    const shards = fracture(bench.world.addBody({ shape: bench.box(4, 2) }), {
      at,
      count: 20,
      seed,
    });
    const distance = ({ centerOfMass: { x, y } }) => Math.hypot(x - at.x, y - at.y);
    shards.sort((a, b) => distance(a) - distance(b));
    assert.ok(massOf(shards.slice(0, 5)) < massOf(shards.slice(-5)) / 3, `seed ${seed}`);
    for (const shard of shards) shard.remove();
  }
});

lesson('the shards of a resting block are not thrown', {}, (bench) => {
  bench.floor();
  const block = bench.world.addBody({
    type: 'static',
    shape: bench.box(2, 1),
    position: bench.at(0, 0.5),
  });
  const shards = fracture(block);
  assert.ok(shards.every(({ type }) => type === 'dynamic'));
  const before = bench.joules(bench.world.energy.total);
  bench.run(1, () => assert.ok(bench.joules(bench.world.energy.total) < before * 1.002));
});

lesson('a cell of a tile map gives its own shards, and the map stays', SPACE, (bench) => {
  const { world, at, metre } = bench;
  const legend = {
    g: { type: 'box', width: 0.2, height: 1, breakImpulse: 0.5 * metre, friction: 0.1 },
  };
  const shape = { type: 'tiles', rows: ['#', 'g', '#'], size: metre, legend };
  const wall = world.addBody({ type: 'static', shape, position: at(0, 1.5) });
  const { ball, shards } = shoot(bench, 0, {}, { count: 6 }, (made) => {
    const moment = (axis) => sum(made, (shard) => shard.mass * shard.centerOfMass[axis]) / 0.2;
    closeTo(bench, { x: moment('x'), y: moment('y') }, 0.5, 0);
    assert.equal(made[0].shapes[0].friction, 0.1);
  });
  assert.equal(shards.length, 6);
  within(massOf(shards), 0.2, 1e-4);
  assert.deepEqual([wall.type, wall.shapes.length], ['static', 1]);
  assert.ok(bench.si(ball.position).x > 3);
});

lesson('a window leaves its frame, with its share of the mass and its joint', SPACE, (bench) => {
  const { world, at, metre } = bench;
  const glass = bench.box(0.2, 1, { breakImpulse: 0.2 * metre });
  const frame = world.addBody({ shape: [glass, bench.box(0.2, 3, { offset: at(0, 2) })], mass: 4 });
  const [onGlass, onFrame] = [-0.45, 3].map((y) =>
    world.addJoint({ type: 'distance', a: frame, anchorA: at(0, y), anchorB: at(0, 9 * y) }),
  );
  const { shards } = shoot(bench, 0.2);
  within(massOf(shards), 1, 1e-4);
  within(frame.mass, 3, 1e-4);
  assert.ok(shards.includes(onGlass.a) && onFrame.a === frame);
});

lesson('events can be kept until after the step, even two that empty one body', SPACE, (bench) => {
  const { world, at } = bench;
  const shape = [-1, 1].map((y) => bench.box(0.2, 1, { offset: at(0, y) }));
  const panes = addPane(bench, { type: 'static', shape, friction: 0.3 });
  for (const y of [-1, 1]) bench.ball(-1, y, { mass: 1, velocity: at(15, 0) });
  const events = [];
  world.on('shatter', (event) => events.push(event));
  bench.run(0.2);
  const shards = events.flatMap((event) => fracture(event));
  assert.deepEqual([shards.length, panes.removed, shards[23].shapes[0].friction], [24, true, 0.3]);
  within(massOf(shards), 0.4, 1e-4);
  assert.throws(() => fracture(events[0]), /has had its shards already/);
});
