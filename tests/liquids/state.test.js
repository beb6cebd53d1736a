import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, circle, World } from 'carom';
import * as rig from './rig.js';

const { at, close, pour, run, runUntilAsleep, tank } = rig;

/** A pond with a float in it, and beside it two liquids and a ball in motion. */
function busyWorld() {
  const { world, water } = tank(1, 0, { name: 'water', style: { fill: 'teal' }, data: { a: 1 } });
  const float = world.addBody({ shape: box(0.4, 0.2), position: at(0.5, 0.5), density: 0.5 });
  pour(water, 0, 0, 1, 0.5);
  runUntilAsleep(world, 20);
  rig.wall(world, [5, 3], [5, 0], [7, 0], [7, 3]);
  world.addBody({ shape: circle(0.2), position: at(6.5, 1), density: 0.4 });
  pour(water, 5, 0, 0.7, 0.8);
  pour(world.addLiquid({ density: 0.7, viscosity: 0.01, mask: 7 }), 6, 0, 0.5, 0.5);
  run(world, 0.5);
  return { world, water, float };
}

describe("a liquid's state", () => {
  it('is in the hash', () => {
    const { world, water } = tank(1, 0.2);
    const hashes = [world.hash()];
    for (const edit of [
      () => water.add(at(0.5, 1)),
      () => (water.viscosity = 1),
      () => water.drain(circle(0.1), at(0.5, 0.1)),
      () => world.addLiquid(),
    ]) {
      edit();
      hashes.push(world.hash());
    }
    assert.equal(new Set(hashes).size, 5);
  });

  it('is not changed by reading it', () => {
    const [read, left] = [busyWorld(), busyWorld()];
    run(read.world, 0.5, () => {
      read.water.outlines(0.5);
      read.water.amountIn(circle(1), at(6, 0));
      read.water.readVelocities();
    });
    read.float.forces();
    read.world.predict(read.float, 0.2);
    run(left.world, 0.5);
    assert.equal(read.world.hash(), left.world.hash());
  });

  it('rolls back bit for bit, with the liquids that were there', () => {
    const { world, water, float } = busyWorld();
    const play = () => {
      float.applyImpulse(at(0, -0.05));
      run(world, 0.5, () => water.fill(box(0.1, 0.1), at(6, 2), at(0, -2)));
      return world.hash();
    };
    const snapshot = world.snapshot();
    const first = play();
    water.density = 3;
    for (const liquid of world.liquids) liquid.remove();
    const later = world.addLiquid({ spacing: 1 });
    world.restore(snapshot);
    assert.deepEqual(
      [later.removed, water.removed, water.density, world.liquids.length],
      [true, false, 1, 2],
    );
    assert.equal(play(), first);
  });

  it('is saved, and goes on bit for bit', () => {
    const { world } = busyWorld();
    const copy = World.load(world.save());
    assert.deepEqual(copy.toJSON(), world.toJSON());
    for (const each of [world, copy]) run(each, 1);
    assert.equal(copy.hash(), world.hash());
  });

  it('is in scene JSON, particle for particle', () => {
    const { world, water } = busyWorld();
    const copy = World.fromJSON(JSON.stringify(world));
    assert.deepEqual(copy.toJSON().liquids, world.toJSON().liquids);
    const [twin, oil] = copy.liquids;
    assert.deepEqual(twin.readPositions(), water.readPositions());
    assert.deepEqual(twin.readVelocities(), water.readVelocities());
    assert.deepEqual(
      [twin.name, twin.style, twin.data, oil.viscosity, oil.mask],
      ['water', { fill: 'teal' }, { a: 1 }, 0.01, 7],
    );
  });

  it("fills a scene's areas round its bodies, and names the place of a fault", () => {
    const bodies = [{ type: 'static', shape: box(0.5, 0.5) }];
    const fill = [{ shape: box(1, 1), position: at(0, 0), velocity: at(1, 0) }];
    const [water] = World.fromJSON({ bodies, liquids: [{ spacing: 0.125, fill }] }).liquids;
    assert.deepEqual([water.count, ...water.readVelocities().slice(0, 2)], [48, 1, 0]);
    for (const [liquids, message] of [
      [[{}, { spacing: 1 }], /liquids\[1\].spacing is 1/],
      [[{ fill: [{ shape: box(99, 99) }] }], /liquids\[0\].fill\[0\].shape would take/],
      [[{ fill: [{}] }], /liquids\[0\].fill\[0\].shape is missing/],
      [[{ positions: [1, 2, 3] }], /positions must hold an x and a y/],
      [[{ positions: [1, 2], velocities: [] }], /velocities must be as many/],
    ]) {
      assert.throws(() => World.fromJSON({ liquids }), message);
    }
  });

  it('needs no more memory once it is steady', () => {
    const { world } = tank(2, 1, { world: new World({ sleep: false }) });
    run(world, 1);
    const { bytes } = world.stats;
    run(world, 2);
    assert.equal(world.stats.bytes, bytes);
  });

  it('shifts with the world, and nothing wakes', () => {
    const [moved, left] = [busyWorld(), busyWorld()];
    moved.world.shift(at(100.03, -7.77));
    for (const { world } of [moved, left]) run(world, 0.25);
    assert.equal(moved.float.awake, false);
    const there = rig.points(moved.water);
    const gaps = rig
      .points(left.water)
      .map(({ x, y }, i) => Math.hypot(there[i].x - x - 100.03, there[i].y - y + 7.77));
    close(rig.mean(gaps), 0, 0.01, 'the mean gap');
  });
});
