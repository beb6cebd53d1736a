import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { arc, box, capsule, chain, circle, polygon, tiles, World } from 'carom';
import { carve } from 'carom/cut';
import * as rig from './rig.js';

const { at, below, close, points, pour, run, runUntilAsleep, SPACING, tank } = rig;

describe('a liquid and its walls', () => {
  const bowl = Array.from({ length: 91 }, (_, i) =>
    at(-Math.cos((Math.PI * i) / 90), -Math.sin((Math.PI * i) / 90)),
  );
  const BOWLS = {
    '90 short segments': chain(bowl),
    'an arc': arc(1, Math.PI, 2 * Math.PI),
    'a smooth chain': chain(
      bowl.filter((_, i) => i % 10 === 0),
      { smooth: true },
    ),
    'a concave polygon': polygon([
      at(-1.2, 0),
      at(-1.2, -1.2),
      at(1.2, -1.2),
      at(1.2, 0),
      ...bowl.toReversed(),
    ]),
  };
  for (const [name, shape] of Object.entries(BOWLS)) {
    it(`settles in a bowl of ${name}, with no leak and no gap`, () => {
      const world = new World();
      world.addBody({ type: 'static', shape });
      for (const x of [-1, 1]) rig.wall(world, [x, 0], [x, 5]);
      const water = world.addLiquid();
      water.fill(circle(0.4), at(0.1, -0.5));
      runUntilAsleep(world, 40);
      below(Math.max(...points(water).map(({ x, y }) => Math.hypot(x, y))), 1, 'the furthest');
      const [loop, ...others] = water.outlines();
      assert.equal(others.length, 0);
      for (let i = 0; i < loop.length; i += 2) {
        if (loop[i + 1] < -0.7)
          below(1 - Math.hypot(loop[i], loop[i + 1]), 0.1 * SPACING, 'the gap');
      }
    });
  }

  it('slides over flush boxes as over one', () => {
    const slide = (pieces) => {
      const world = new World();
      for (let i = 0; i < pieces; i++) {
        const width = 12 / pieces;
        world.addBody({
          type: 'static',
          shape: box(width, 1),
          position: at((i + 0.5) * width - 2, -0.5),
        });
      }
      const water = world.addLiquid();
      pour(water, 0, 0, 1, 0.15, at(3, 0));
      let highest = 0;
      run(world, 1, () => (highest = Math.max(highest, ...points(water).map(({ y }) => y))));
      return { highest, travel: rig.mean(points(water).map(({ x }) => x)) };
    };
    const [whole, tiled] = [slide(1), slide(50)];
    close(tiled.travel, whole.travel, 0.01);
    below(tiled.highest, whole.highest + 0.005, 'the highest particle');
  });

  for (const [name, shape] of Object.entries({
    disc: circle(0.3),
    capsule: capsule(0.3, 0.1, { angle: 1 }),
  })) {
    it(`stands still round a ${name}`, () => {
      const { world, water } = tank(2, 0);
      const { shapes } = world.addBody({ type: 'static', shape, position: at(1, 0.5) });
      pour(water, 0, 0, 2, 1);
      runUntilAsleep(world, 5);
      assert.ok(points(water).every((point) => !world.queryPoint(point).includes(shapes[0])));
      close(rig.level(water, 0, 0.5), 1, 0.03);
    });
  }

  it('runs out when a tile under it is dug away', () => {
    const world = new World();
    const ground = world.addBody({
      type: 'static',
      shape: tiles(['#...#', '#...#', '#####'], 0.5),
    });
    const water = world.addLiquid();
    const count = pour(water, 0, -1.5, 2.5, 1.2);
    assert.equal(count, 30 * 14);
    runUntilAsleep(world, 3);
    ground.shapes[0].setTile(2, 2, '.');
    run(world, 3);
    below(points(water).filter(({ y }) => y > -1.5).length, 0.1 * count, 'what is left');
  });

  it('fills what is carved under it, and runs out when that goes through', () => {
    const world = new World();
    const ground = world.addBody({ type: 'static', shape: box(5, 3), position: at(0, -1.5) });
    carve(ground, circle(1.1), at(0.1, -0.1));
    const water = world.addLiquid({ spacing: 0.04 });
    const count = water.fill(box(3, 1.2), at(0, -0.8));
    runUntilAsleep(world, 10);
    const hollow = [circle(0.3), at(0.8, -1.1)];
    carve(ground, ...hollow);
    run(world, 0.1);
    runUntilAsleep(world, 40);
    close(water.amountIn(...hollow), Math.PI * 0.09, 0.02, 'the water in the hollow');
    assert.ok(points(water).every((point) => world.queryPoint(point).length === 0));
    carve(ground, capsule(2.5, 0.15, { angle: -0.2 }), at(0.6, -2.1));
    run(world, 12);
    below(points(water).filter(({ y }) => y > -3).length, 0.05 * count, 'what is left');
  });

  it('wakes when its wall is moved, removed or made a sensor, or gravity turns', () => {
    const EDITS = [
      (plug) => (plug.position = at(1, -5)),
      (plug) => plug.remove(),
      (plug) => (plug.enabled = false),
      (plug) => (plug.type = 'dynamic'),
      (plug) => (plug.shapes[0].sensor = true),
      (plug) => (plug.shapes[0].mask = 0),
      (_, world) => (world.gravity = at(0, 9)),
      (_, world) => world.addField({ type: 'uniform', strength: at(0, 20) }),
    ];
    for (const edit of EDITS) {
      const world = new World();
      rig.wall(world, [0, 0], [0, 2]);
      rig.wall(world, [1, 0], [1, 2]);
      const plug = world.addBody({
        type: 'static',
        shape: box(0.99, 0.2),
        position: at(0.5, -0.05),
      });
      const water = world.addLiquid();
      pour(water, 0, 0, 1, 0.4);
      runUntilAsleep(world, 10);
      const height = rig.meanHeight(water);
      edit(plug, world);
      run(world, 0.5);
      assert.ok(Math.abs(rig.meanHeight(water) - height) > 0.5, `${edit}`);
    }
  });

  it('lies still against a gap that is too narrow for a particle', () => {
    for (const x of [0.5, 0.53, 0.56, 0.59]) {
      const { world, water } = tank(2, 0);
      rig.wall(world, [x, 0.015], [x, 2]);
      const count = pour(water, 0, 0, x, 1);
      runUntilAsleep(world, 20);
      assert.equal(points(water).filter((point) => point.x < x).length, count);
    }
  });

  it('leaves a tipped cup in one smooth stream', () => {
    const world = new World();
    const shape = chain([at(-0.8, 0), at(-0.8, -1), at(0, -1), at(0, 0)]);
    const cup = world.addBody({ type: 'kinematic', shape, angularVelocity: -0.3 });
    const water = world.addLiquid({ spacing: 0.025 });
    pour(water, -0.8, -1, 0.8, 0.9);
    run(world, 2.4);
    let worst = 0;
    run(world, 1.2, () => {
      // The stream's middle, at each 10 cm of its fall.
      const stream = points(water).filter(({ x }) => x > 0);
      const middles = Array.from({ length: 6 }, (_, i) =>
        rig.mean(stream.filter(({ y }) => Math.floor(-y / 0.1) === i + 1).map(({ x }) => x)),
      );
      for (let i = 1; i < 5; i++)
        worst = Math.max(worst, Math.abs(middles[i] - (middles[i - 1] + middles[i + 1]) / 2));
    });
    below(worst, 0.025, 'the worst kink');
    assert.ok(cup.angle < -1);
  });

  it('stays in a closed box that is dropped, bounces and tumbles', () => {
    const world = new World();
    world.addBody({ type: 'static', shape: box(60, 1), position: at(0, -0.5) });
    const corners = [at(-0.4, -0.4), at(0.4, -0.4), at(0.4, 0.4), at(-0.4, 0.4)];
    const flask = world.addBody({
      shape: chain(corners, { loop: true }),
      position: at(0, 3),
      velocity: at(3, 0),
      angularVelocity: -4,
      mass: 0.3,
      inertia: 0.06,
      restitution: 0.4,
    });
    const water = world.addLiquid();
    water.fill(box(0.7, 0.4), at(0, 2.85), at(3, 0));
    run(world, 6);
    for (const point of points(water)) {
      const { x, y } = flask.toLocal(point);
      below(Math.max(Math.abs(x), Math.abs(y)), 0.4, "a particle's place");
    }
  });

  it('goes with a cup that is moved by setting its position', () => {
    const world = new World();
    const cup = world.addBody({
      type: 'kinematic',
      shape: chain([at(0, 2), at(0, 0), at(1, 0), at(1, 2)]),
    });
    const water = world.addLiquid();
    const count = pour(water, 0, 0, 1, 0.5);
    run(world, 2, (i) => (cup.position = at(i / 40, i / 100)));
    run(world, 1);
    close(water.amountIn(box(1, 2), at(cup.x + 0.5, cup.y + 1)), count * SPACING ** 2, 1e-6);
  });

  it('lets go of a ceiling, and is still in a sealed, full tank', () => {
    for (const depth of [1, 0.5]) {
      const { world, water } = tank(1, 0);
      rig.wall(world, [0, 1], [1, 1]);
      pour(water, 0, 1 - depth, 1, depth);
      run(world, 1.5);
      close(rig.meanHeight(water), depth / 2, 0.06);
      if (depth === 1) below(rig.rmsSpeed(water), 0.005);
    }
  });

  it('passes through what its mask leaves out, while another is held', () => {
    const { world, water } = tank(1, 0, { mask: ~2 });
    world.addBody({ type: 'static', shape: chain([at(0, 1), at(1, 1)], { category: 2 }) });
    const oil = world.addLiquid({ density: 0.8 });
    pour(water, 0, 1, 1, 0.3);
    pour(oil, 0, 1.3, 1, 0.2);
    run(world, 5);
    assert.ok(points(oil).every(({ y }) => y > 1));
    below(rig.meanHeight(water), 0.3);
  });
});
