import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { World } from 'carom';
import { addBall, at, near, record, space } from './support.js';

describe('step', () => {
  it("takes the world's time step, or its own", () => {
    const world = new World({ timeStep: 0.01 });
    const steps = record(world, 'afterStep');
    world.step();
    world.step(0.25);
    assert.deepEqual(
      steps.map(([, dt]) => dt),
      [0.01, 0.25],
    );
    near(world.time, 0.26, 1e-12);
  });

  it('of 0 changes nothing', () => {
    const world = new World();
    addBall(world, 0, 0).applyForce(at(1, 0));
    const events = record(world, 'beforeStep', 'afterStep');
    const hash = world.hash();
    world.step(0);
    assert.deepEqual([world.hash(), events], [hash, []]);
  });
});

describe('advance', () => {
  for (const rate of [30, 59.94, 144, 240]) {
    it(`runs 600 steps in 10 s at ${rate} Hz, and blended poses move evenly`, () => {
      const world = space();
      addBall(world, 0, 0, { velocity: at(1, 0) });
      const steps = record(world, 'afterStep');
      for (let frame = 1; frame <= Math.round(10 * rate); frame++) {
        const [x] = world.readPoses(undefined, world.advance(1 / rate));
        if (steps.length) near(x, frame / rate - 1 / 60, 1e-3);
      }
      near(steps.length, 600, 1);
    });
  }

  it('runs exactly one step for each frame of that length, rounded either way', () => {
    const world = new World();
    const steps = record(world, 'afterStep');
    for (let frame = 1; frame <= 1000; frame++) {
      world.advance(frame / 60 - (frame - 1) / 60);
      assert.equal(steps.length, frame);
    }
  });

  it('runs a few steps for a frame of 120 s, and does not make up for it later', () => {
    const world = new World();
    const steps = record(world, 'afterStep');
    const blend = world.advance(120);
    assert.ok(blend >= 0 && blend < 1);
    assert.equal(steps.length, 7);
    world.advance(1 / 60);
    assert.equal(steps.length, 8);
  });

  it('keeps up with a short time step', () => {
    const world = new World({ timeStep: 0.001 });
    world.advance(0.05);
    near(world.time, 0.05, 1e-9);
  });
});

describe('readPoses', () => {
  it('puts each body at its index, and 0 in unused places', () => {
    const world = new World();
    const [, gone] = [1, 2, 3].map((x) => addBall(world, x, -x, { angle: x / 4 }));
    gone.remove();
    const poses = world.readPoses();
    assert.equal(poses.length, 9);
    for (const [i, want] of [1, -1, 0.25, 0, 0, 0, 3, -3, 0.75].entries())
      near(poses[i], want, 1e-6);
  });

  it('fills `out` if it is long enough', () => {
    const world = new World();
    assert.equal(world.readPoses().length, 0);
    addBall(world, 1, 2);
    const long = new Float32Array(5).fill(9);
    assert.ok(world.readPoses(long) === long);
    assert.deepEqual([...long], [1, 2, 0, 0, 0]);
    assert.deepEqual([...world.readPoses(new Float32Array(2))], [1, 2, 0]);
  });

  it('gives copies that outlast growing memory and other worlds', () => {
    const world = new World();
    addBall(world, 1, 2);
    const poses = world.readPoses();
    const large = new World();
    for (let i = 0; i < 50000; i++) addBall(large, 2 * i, 7);
    assert.equal(large.readPoses()[3 * 49999], 99998);
    assert.deepEqual([...poses, ...world.readPoses()], [1, 2, 0, 1, 2, 0]);
  });

  it('does not blend across a teleport', () => {
    const world = space();
    const ball = addBall(world, 0, 0, { velocity: at(1, 0) });
    world.step();
    ball.position = at(50, 0);
    assert.equal(world.readPoses(undefined, 0.5)[0], 50);
  });
});
