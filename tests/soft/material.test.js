// A soft body's numbers against the textbook's.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, circle, World } from 'carom';
import {
  addJelly,
  addWall,
  at,
  close,
  floored,
  follow,
  G,
  near,
  outlineOf,
  run,
  shapeError,
  space,
  timeToSleep,
} from './support.js';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** A cantilever that Timoshenko's theory has sag by that share of its length. */
function cantilever(share, options) {
  const [length, depth, poissonRatio] = [2, 0.25, 0.3];
  const [moment, load, shear] = [depth ** 3 / 12, G * depth, (2 * (1 + poissonRatio)) / (5 / 6)];
  const sag = share * length;
  const modulus =
    ((load * length ** 4) / (8 * moment) + (load * length ** 2 * shear) / (2 * depth)) / sag;
  const euler = (3.516 / (2 * Math.PI)) * Math.sqrt((modulus * moment) / (depth * length ** 4));
  const frequency = euler / Math.sqrt(1 + (4.648 * (1 + shear) * moment) / (depth * length ** 2));
  const world = new World({ sleep: false });
  const shape = box(length, depth);
  const beam = world.addSoftBody({ shape, position: at(1, 0), modulus, poissonRatio, ...options });
  beam.attach(addWall(world, -0.5, 0, 1, 2), box(1, 2), at(-0.5, 0));
  return { world, tip: follow(beam, 1, 0), sag, frequency };
}

/** The sags of its tip, and the times at which it passes down through `level`. */
function swing({ world, tip }, rate, seconds, level) {
  const sags = [0];
  const passes = [];
  while (world.time < seconds) {
    world.step(1 / rate);
    const [before, now] = [sags.at(-1), -tip().y];
    if (before < level && now >= level)
      passes.push(world.time - (now - level) / (now - before) / rate);
    sags.push(now);
  }
  return { sags, passes };
}

describe('a beam', () => {
  for (const share of [0.05, 0.005]) {
    for (const rate of [30, 60, 120]) {
      it(`sags by ${100 * share}% and swings as Timoshenko's, at ${rate} steps a second`, () => {
        const damped = cantilever(share);
        close(mean(swing(damped, rate, 4, 0).sags.slice(-rate / 2)), damped.sag, 0.02);
        const free = cantilever(share, { damping: 0 });
        const { passes } = swing(free, rate, 2.2, free.sag);
        close(3 / (passes[3] - passes[0]), free.frequency, 0.02);
      });
    }
  }

  it('loses its swing at the rate that its damping gives', () => {
    const damping = 0.005;
    const beam = cantilever(0.01, { damping });
    const { sags, passes } = swing(beam, 240, 2, beam.sag);
    const peak = (i) => Math.max(...sags.slice(240 * passes[i], 240 * passes[i + 1])) - beam.sag;
    close(Math.log(peak(0) / peak(2)) / (4 * Math.PI), damping * Math.PI * beam.frequency, 0.1);
  });
});

describe('a block', () => {
  for (const poissonRatio of [0.3, 0.45]) {
    it(`bulges by Poisson's ratio of ${poissonRatio}, and holds Hooke's energy`, () => {
      const world = space();
      addWall(world, 0, -1, 10, 1);
      const plate = addWall(world, 0, 1, 10, 1, { type: 'kinematic', velocity: at(0, -0.1) });
      const block = world.addSoftBody({ shape: box(1, 1), poissonRatio, friction: 0 });
      run(world, 60);
      plate.velocity = at(0, 0);
      run(world, 60);
      close(follow(block, 0.5, 0)().x - follow(block, -0.5, 0)().x - 1, 0.1 * poissonRatio, 0.01);
      close(block.area, 0.9 * (1 + 0.1 * poissonRatio), 1e-3);
      close(world.energy.elastic, 0.5 * 200 * 0.1 ** 2, 0.02);
      for (const stress of block.readStresses()) close(stress, 200 * 0.1, 0.02);
    });
  }

  for (const [modulus, times] of [
    [400, 10],
    [2000, 10],
    [2e4, 10],
    [1e5, 100],
  ]) {
    it(`of modulus ${modulus} carries ${times} times its mass as Hooke says, and both sleep`, () => {
      const { world } = floored({ friction: 0 });
      world.addSoftBody({ shape: box(1, 0.5), position: at(0, 0.25), modulus, poissonRatio: 0 });
      const crate = world.addBody({ shape: box(1.2, 0.5), position: at(0, 0.75), mass: times / 2 });
      assert.ok(timeToSleep(world, 10) < 10);
      const sag = ((times / 2 + 0.25) * G * 0.5) / modulus;
      close(0.75 - crate.y, sag, 0.05);
    });
  }

  it('carries a heavy crate on a light tray without letting it sink in', () => {
    const { world } = floored();
    const block = world.addSoftBody({ shape: box(1, 0.5), position: at(0, 0.25), modulus: 2e4 });
    const tray = world.addBody({ shape: box(1.2, 0.05), position: at(0, 0.525) });
    world.addBody({ shape: box(1.2, 0.5), position: at(0, 0.8), mass: 20 });
    assert.ok(timeToSleep(world, 10) < 10);
    near(follow(block, 0, 0.25)().y, tray.y - 0.025, 2e-3);
  });
});

describe('a disc', () => {
  for (const modulus of [20, 200, 1e4, 1e5]) {
    it(`of modulus ${modulus} gets its shape back after a crush to a tenth`, () => {
      for (const angle of [0, 0.25, 0.52]) {
        const world = space();
        addWall(world, 0, -0.5, 100, 1);
        const plate = addWall(world, 0, 1, 100, 1, { type: 'kinematic', velocity: at(0, -0.45) });
        const disc = addJelly(world, 0, 0.25, { modulus, angle });
        run(world, 60);
        plate.velocity = at(0, 0);
        run(world, 60);
        for (const { y } of outlineOf(disc)) near(y, 0.025, 0.027);
        plate.velocity = at(0, 2);
        run(world, 180);
        assert.ok(shapeError(disc) < 0.005);
      }
    });
  }

  it('keeps its momentum and its angular momentum while it spins', () => {
    for (const modulus of [200, 1e4]) {
      const world = space();
      addJelly(world, 0, 0, { modulus, velocity: at(1, 0), angularVelocity: 10 });
      const { momentum, angularMomentum, energy } = world;
      run(world, 600);
      close(world.momentum.x, momentum.x, 2e-4);
      close(world.angularMomentum, angularMomentum, 1e-3);
      assert.ok(world.energy.total <= 1.001 * energy.total);
    }
  });

  it('has 36 nodes and the mass of its circle, and flies on the parabola', () => {
    const world = new World();
    const disc = addJelly(world, 0, 0, { density: 3, velocity: at(2, 5) });
    assert.equal(disc.nodeCount, 36);
    assert.equal(disc.modulus, 600);
    close(disc.body.mass, (3 * Math.PI) / 16, 1e-3);
    run(world, 60);
    near(disc.body.centerOfMass, at(2, 5 - G / 2), 1e-3);
    assert.ok(shapeError(disc) < 1e-5);
  });

  it('moves alike in pixels with y down, and far from the origin', () => {
    const heights = [
      [1, false, 0],
      [50, true, 0],
      [1, false, 2000],
    ].map(([unit, yDown, x]) => {
      const world = new World({ unitsPerMeter: unit, yDown });
      const up = yDown ? -unit : unit;
      addWall(world, x, -0.5 * up, 10 * unit, unit);
      const disc = world.addSoftBody({ shape: circle(0.25 * unit), position: at(x, up) });
      assert.ok(timeToSleep(world, 10) < 10);
      return disc.body.centerOfMass.y / up;
    });
    for (const height of heights) near(height, heights[0], 1e-4);
  });
});
