import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, circle, World } from 'carom';
import * as rig from './rig.js';

const { at, below, close, G, mean, meanHeight, points, pour, rmsSpeed, run, tank } = rig;

describe('how a liquid flows', () => {
  it('nothing bursts when a tank that holds a crate and some water is filled', () => {
    const { world, water } = tank(2, 0);
    const crate = world.addBody({ shape: box(0.53, 0.41), position: at(1.4, 0.205), density: 3 });
    pour(water, 0, 0, 0.8, 0.8);
    run(world, 20);
    const { x, y } = crate;
    pour(water, 0, 0, 2, 1.2);
    close(water.count * 0.05 ** 2, 2.4 - 0.53 * 0.41, 0.07, 'the amount');
    run(world, 2, () => below(rmsSpeed(water), 0.2, 'the speed'));
    below(Math.max(...points(water).map((point) => point.y)), 1.25, 'the highest');
    close(Math.hypot(crate.x - x, crate.y - y), 0, 0.005, "the crate's move");
  });

  it('a tank that is filled tile by tile is the same as one fill', () => {
    const whole = tank(2.1, 0.99).water;
    const { water } = tank(2.1, 0);
    for (let i = 0; i < 21; i++) pour(water, 0.3 * (i % 7), 0.33 * Math.floor(i / 7), 0.3, 0.33);
    const places = (liquid) =>
      points(liquid)
        .map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`)
        .sort();
    assert.deepEqual(places(water), places(whole));
  });

  for (const speed of [1, 2.3, 7]) {
    it(`a tap gives its width times its speed of ${speed} m/s`, () => {
      const world = new World({ gravity: at(0, 0) });
      const water = world.addLiquid();
      run(world, 0.1, () => water.fill(box(0.2, 0.2), at(0, 0), at(0, -speed)));
      const { count } = water;
      run(world, 2, () => water.fill(box(0.2, 0.2), at(0, 0), at(0, -speed)));
      close((water.count - count) * 0.05 ** 2, 0.4 * speed, 0.02 * speed);
    });
  }

  it('oil that is poured under water ends on top', () => {
    const { world, water } = tank(1.5, 0);
    const oil = world.addLiquid({ density: 0.8 });
    pour(oil, 0, 0, 1.5, 0.4);
    pour(water, 0, 0.4, 1.5, 0.6);
    rig.runUntilAsleep(world, 60);
    below(oil.amountIn(box(2, 1.1), at(0.75, 0)), 0.01, 'the oil below');
    close(meanHeight(oil), 0.8, 0.02);
  });

  it('a body floats between two liquids', () => {
    const { world, water } = tank(2, 0, { density: 2 });
    const block = world.addBody({ shape: box(0.8, 0.4), position: at(1, 0.7), density: 1.5 });
    pour(water, 0, 0, 2, 0.6);
    pour(world.addLiquid(), 0, 0, 2, 1.3);
    run(world, 8);
    close(
      rig.meanOver(world, 3, () => block.y - rig.level(water, 0, 0.3)),
      0,
      0.04,
    );
  });

  it('stays calm while the step varies', () => {
    const random = rig.seeded(3);
    const { world, water } = tank(3, 1, { world: new World({ sleep: false }) });
    for (let i = 0; i < 400; i++) world.step(random(1 / 200, 1 / 30));
    world.step();
    below(rmsSpeed(water), 0.005);
    close(meanHeight(water), 0.5, 0.005);
  });

  it('stays calm in the longest steps, and with particles of 5 mm', () => {
    for (const [size, dt] of [
      [1, 0.25],
      [0.1, 1 / 30],
    ]) {
      const { world, water } = tank(size, size / 2, {
        world: new World({ sleep: false }),
        spacing: size / 20,
      });
      for (let i = 0; i < 40; i++) world.step(dt);
      close(meanHeight(water), size / 4, size / 200);
      below(Math.max(...water.readVelocities().map(Math.abs)), 0.02);
    }
  });

  it('a floor 10 km wide costs no memory, and holds', () => {
    const bytes = [10, 10000].map((width) => {
      const world = new World();
      world.addBody({ type: 'static', shape: box(width, 1), position: at(0, -0.5) });
      const water = world.addLiquid();
      pour(water, 0, 0, 1, 0.5);
      run(world, 1);
      assert.ok(points(water).every(({ y }) => y > 0));
      return world.stats.bytes;
    });
    below(bytes[1], 1.1 * bytes[0]);
  });

  it('a pool and dry bodies have the same bits, whatever else is in the world', () => {
    const play = ({ wet = true, pool = false, crowd = 0 }) => {
      const { world, water } = tank(2, 0);
      const float = world.addBody({ shape: box(0.5, 0.2), position: at(1.5, 0.8), density: 0.5 });
      const dry = world.addBody({ shape: box(0.3, 0.3), position: at(-1, 3), angularVelocity: 2 });
      rig.wall(world, [-3, 0], [0, 0]);
      if (wet) pour(water, 0, 0, 1, 1);
      const { count } = water;
      if (pool) {
        rig.wall(world, [50, 0], [50, -9], [53, -9], [53, 0]);
        pour(world.addLiquid({ density: 3, viscosity: 0.1 }), 50, -9, 1, 2);
      }
      for (let i = 0; i < crowd; i++)
        world.addBody({ shape: circle(0.1), position: at(100 + i, 0) });
      run(world, 2);
      return {
        pool: [float.x, float.y, ...water.readPositions().slice(0, 2 * count)],
        dry: [dry.x, dry.y, dry.angle],
      };
    };
    const alone = play({});
    assert.deepEqual(play({ pool: true }), alone, 'beside a second pool');
    assert.deepEqual(play({ wet: false }).dry, alone.dry, 'with no water');
    assert.deepEqual(play({ crowd: 1000 }).pool, alone.pool, 'beside a crowd');
  });

  for (const viscosity of [3, 30]) {
    it(`a viscosity of ${viscosity} gives Poiseuille's speed between two walls`, () => {
      const world = new World();
      rig.wall(world, [0, -20], [0, 20]);
      rig.wall(world, [1, -20], [1, 20]);
      const honey = world.addLiquid({ viscosity });
      pour(honey, 0, 0, 1, 5);
      run(world, 0.5);
      const expected = G / (12 * viscosity);
      close(
        -mean(rig.velocities(honey).map(({ y }) => y)),
        expected,
        0.15 * expected,
        'the mean speed',
      );
    });
  }

  it('any viscosity is stable, and a thicker liquid slumps and lets a ball sink more slowly', () => {
    const results = [0, 0.1, 10, 1e12].map((viscosity) => {
      const { world, water } = tank(4, 0, { viscosity });
      const ball = world.addBody({ shape: circle(0.15), position: at(0.5, 0.7), density: 3 });
      pour(water, 0, 0, 1, 1);
      const start = rig.energy(world);
      run(world, 0.6, () => below(rig.energy(world), 1.01 * start, 'the energy'));
      return [meanHeight(water), ball.y];
    });
    for (let i = 1; i < 4; i++)
      assert.ok(
        results[i].every((value, k) => value > results[i - 1][k]),
        `${results}`,
      );
    close(results[3][0], 0.49, 0.03);
  });

  it('a point field gathers it round a planet', () => {
    const world = new World({ gravity: at(0, 0) });
    world.addBody({ type: 'static', shape: circle(1) });
    world.addField({ type: 'point', strength: 10 });
    const water = world.addLiquid();
    water.fill(circle(1.3), at(0.1, 0));
    rig.runUntilAsleep(world, 60);
    for (const { x, y } of points(water)) close(Math.hypot(x, y), 1.16, 0.17);
  });

  it('a blast under water throws it up, unless a wall shelters it', () => {
    const rise = (options) => {
      const { world, water } = tank(3, 1);
      rig.wall(world, [3.2, -1], [3.2, 3]);
      rig.runUntilAsleep(world, 3);
      world.explode({ radius: 1.5, impulse: 10, ...options });
      run(world, 0.3);
      return Math.max(...points(water).map(({ y }) => y)) - 1;
    };
    assert.ok(rise({ position: at(1.5, 0.5) }) > 0.4);
    assert.ok(rise({ position: at(3.3, 0.5) }) > 0.02);
    below(rise({ position: at(3.3, 0.5), occlude: true }), 0);
    below(rise({ position: at(1.5, 0.5), mask: 2 }), 0);
  });
});
