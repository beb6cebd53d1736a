import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { arc, box, chain, circle, polygon, World } from 'carom';
import * as rig from './rig.js';

const { at, close, points, pour, run, tank } = rig;

describe("a liquid's calls", () => {
  it('have defaults, and options that can be set', () => {
    const world = new World({ unitsPerMeter: 100 });
    const water = world.addLiquid();
    const read = () =>
      ['spacing', 'density', 'viscosity', 'category', 'mask'].map((key) => water[key]);
    assert.deepEqual(read(), [5, 1, 0, 1, 2 ** 32 - 1]);
    assert.deepEqual([water.count, water.awake, water.style, water.outlines()], [0, false, {}, []]);
    Object.assign(water, { density: 2, viscosity: 3, category: 4, mask: 5, name: 'tea' });
    water.style = { fill: 'brown' };
    assert.deepEqual(
      [...read(), water.name, water.style],
      [5, 2, 3, 4, 5, 'tea', { fill: 'brown' }],
    );
    assert.throws(() => (water.spacing = 1), /spacing cannot change/);
    assert.deepEqual(world.liquids, [water]);
  });

  it('list particles oldest first, through steps and drains', () => {
    const world = new World();
    const [water, oil] = [world.addLiquid(), world.addLiquid()];
    for (const x of [5, 1, 4, 2, 3]) {
      water.add(at(x, 0), at(0, x));
      oil.add(at(-x, 0));
    }
    world.step();
    assert.equal(water.drain(box(1, 9), at(4, 0)), 1);
    assert.deepEqual(
      points(water).map(({ x }) => x),
      [5, 1, 2, 3],
    );
    assert.equal(oil.count, 5);
    close(rig.velocities(water)[0].y, 5 - 9.81 / 60, 1e-5);
    close(water.readPositions(undefined, 0.5)[1], points(water)[0].y / 2, 1e-6);
    const out = new Float32Array(10).fill(7);
    assert.equal(water.readPositions(out), out);
    assert.deepEqual([...out.slice(8)], [0, 0]);
    assert.equal(water.readPositions(new Float32Array(2)).length, 8);
  });

  it('fill, measure and outline any area', () => {
    const ring = polygon([at(-2, -2), at(2, -2), at(2, 2), at(-2, 2)], {
      holes: [[at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)]],
    });
    for (const [shape, area, loops] of [
      [ring, 12, 2],
      [circle(1), Math.PI, 1],
      [box(2, 1, { angle: 0.5, offset: at(1, 0) }), 2, 1],
    ]) {
      const water = new World().addLiquid();
      const count = water.fill(shape, at(3.21, -7));
      close(count * 0.05 ** 2, area, 0.01 * area);
      close(water.amountIn(box(30, 30), at(0, 0)), count * 0.05 ** 2, 1e-9);
      assert.equal(water.fill(shape, at(3.21, -7)), 0);
      assert.equal(water.outlines().length, loops);
      let enclosed = 0;
      for (const loop of water.outlines()) {
        for (let i = 0; i < loop.length; i += 2)
          enclosed += (loop.at(i - 2) * loop[i + 1] - loop[i] * loop.at(i - 1)) / 2;
      }
      close(enclosed, area, 0.02 * area, "the outlines' area");
    }
  });

  it('outline a lone drop wherever it is, and fill a tap that is finer than the spacing', () => {
    const water = new World().addLiquid();
    for (let i = 0; i < 100; i++) water.add(at(i * 1.005, Math.floor(i / 10) * 0.005));
    assert.equal(water.outlines().length, 100);
    assert.equal(water.fill(circle(0.01), at(0, 5)), 1);
  });

  it('give a twin in pixels the same motion', () => {
    const play = (metre, turn) => {
      const place = (x, y) => at(x * metre, y * metre * turn);
      const world = new World({ unitsPerMeter: metre, yDown: turn < 0 });
      world.addBody({
        type: 'static',
        shape: chain([place(0, 2), place(0, 0), place(2, 0), place(2, 2)]),
      });
      const float = world.addBody({
        shape: circle(0.2 * metre),
        position: place(1.5, 1),
        density: 0.5,
      });
      const water = world.addLiquid({ viscosity: 0.01 * metre ** 2 });
      water.fill(box(metre, metre), place(0.5, 0.5), place(1, 0));
      run(world, 1);
      const drained = water.drain(circle(0.2 * metre), place(1, 0.2));
      const back = (numbers) =>
        [...numbers].map((value, i) => value / metre / (i % 2 ? turn : 1) + 0);
      const amount = water.amountIn(box(metre, metre), place(0.5, 0.5)) / metre ** 2;
      const lists = [
        [float.x, float.y],
        water.readPositions(),
        water.readVelocities(),
        ...water.outlines(),
      ];
      return [drained, amount, ...lists.map(back)];
    };
    assert.deepEqual(play(64, -1), play(1, 1));
  });

  it('end with the liquid, and the next may have another spacing', () => {
    const { world, water } = tank(1, 0.5);
    const oil = world.addLiquid();
    pour(oil, 0, 0.5, 1, 0.2);
    run(world, 0.2);
    water.remove();
    water.remove();
    assert.throws(() => water.count, /This liquid was removed/);
    run(world, 1);
    close(rig.meanHeight(oil), 0.1, 0.05);
    oil.remove();
    assert.equal(world.addLiquid({ spacing: 0.2 }).spacing, 0.2);
    const [last] = world.liquids;
    world.dispose();
    assert.throws(() => last.outlines(), /disposed/);
  });

  const REFUSALS = [
    [
      (water) => water.fill(box(1000, 1000), at(0, 0)),
      /shape would take the world past its limit of 1000000 particles/,
    ],
    [(water) => water.fill(box(1e6, 0.001), at(0, 0)), /past its limit/],
    [(water) => water.fill(box(50, 50), at(0, 40)), /past its limit/],
    [
      (_, world) => world.addLiquid({ spacing: 0.1 }),
      /spacing is 0.1, but all liquids of a world have the first one's, which is 0.05/,
    ],
    [(_, world) => world.addLiquid({ spacing: 0 }), /spacing must be from/],
    [(_, world) => world.addLiquid({ viscosty: 1 }), /Did you mean "viscosity"/],
    [
      (_, world) => world.addLiquid({ style: { stroke: 'red' } }),
      /style.stroke is an unknown option/,
    ],
    [(water) => (water.density = 0), /density must be from/],
    [(water) => (water.viscosity = -1), /viscosity must be from/],
    [(water) => water.add(at(Number.NaN, 0)), /position.x must be finite/],
    [(water) => water.fill(box(1, 1), at(0, 5), 3), /velocity must be a vector/],
    [(water) => water.fill(box(1, 1)), /position must be a vector/],
    [(water) => water.fill(chain([at(0, 0), at(1, 0)]), at(0, 0)), /shape is a line/],
    [(water) => water.drain(arc(1, 0, 1), at(0, 0)), /shape is a line/],
    [
      (water) => water.amountIn(polygon([at(0, 0), at(1, 1), at(2, 2)]), at(0, 0)),
      /shape has no area/,
    ],
    [(water) => water.readPositions([]), /out must be a Float32Array/],
    [(water) => water.outlines(2), /blend must be from 0 to 1/],
  ];
  for (const [call, message] of REFUSALS) {
    it(`refuse ${`${call}`.replace(/^.*?=> /, '')}`, () => {
      const { world, water } = tank(1, 0.5);
      const before = [world.hash(), JSON.stringify(world)];
      assert.throws(() => call(water, world), message);
      assert.deepEqual([world.hash(), JSON.stringify(world)], before);
    });
  }

  it('refuse a 64th liquid', () => {
    const world = new World();
    for (let i = 0; i < 63; i++) world.addLiquid({ density: 1 + i }).add(at(i / 50, 0));
    assert.throws(() => world.addLiquid(), /at most 63 liquids/);
    world.step();
    assert.ok(world.liquids.every((liquid) => points(liquid)[0].y < 0.05 && liquid.count === 1));
  });

  it('part particles that were added at one spot, without a burst', () => {
    const { world, water } = tank(2, 0);
    for (let i = 0; i < 400; i++) water.add(at(1, 0.2));
    run(world, 6, () =>
      rig.below(Math.max(...points(water).map(({ y }) => y)), 1.5, 'the highest'),
    );
    close(rig.meanHeight(water), 0.25, 0.03);
  });
});
