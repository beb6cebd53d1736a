import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, World } from 'carom';
import { Timeline } from '../../web/element/timeline.js';

function record(balls, steps) {
  const world = new World();
  world.addBody({ type: 'static', shape: box(2 * balls, 1) });
  for (let x = 0; x < balls; x++) {
    world.addBody({ position: { x, y: 3 }, shape: circle(0.4), restitution: 1 });
  }
  const timeline = new Timeline(world);
  const hashes = new Map([[world.time, world.hash()]]);
  for (let step = 0; step < steps; step++) {
    world.step();
    hashes.set(world.time, world.hash());
  }
  return { world, timeline, hashes };
}

for (const [balls, steps] of [
  [1, 5000],
  [1000, 150],
]) {
  it(`a timeline of ${balls} balls is bounded, exact, and keeps the first and last steps`, () => {
    const { world, timeline, hashes } = record(balls, steps);
    assert.equal(timeline.end, steps);
    const times = [world.time];
    while (timeline.position > 0) {
      timeline.seek(timeline.position - 1);
      assert.equal(world.hash(), hashes.get(world.time));
      times.unshift(world.time);
    }
    const { length } = times;
    assert.ok(length <= 1801 && length * world.snapshot().byteLength <= 17e6, `${length} moments`);
    assert.equal(times[0], 0);
    assert.deepEqual(times.slice(-4), [...hashes.keys()].slice(-4));
    for (const time of times.slice(1)) {
      timeline.seek(timeline.position + 1);
      assert.equal(world.time, time);
    }
  });
}

it('after 100 s, every part of the run is within a tenth of a second', () => {
  const { world, timeline } = record(1, 6000);
  for (let time = 0; time < 100; time += 0.37) {
    timeline.seek(timeline.positionAt(time));
    assert.ok(Math.abs(world.time - time) < 0.1, `${world.time} for ${time}`);
  }
});

it('steps from the past keep the future, where it is thinned out too', () => {
  const { world, timeline, hashes } = record(1, 2500);
  for (const position of [2400, 100]) {
    timeline.seek(position);
    for (let step = 0; step < 20; step++) world.step();
    assert.deepEqual([timeline.position, timeline.end], [position + 20, 2500]);
    assert.equal(world.hash(), hashes.get(world.time));
  }
  timeline.seek(2500);
  assert.equal(world.hash(), [...hashes.values()].at(-1));
});

it('a step from a past that was changed replaces the future', () => {
  const { world, timeline } = record(1, 30);
  timeline.seek(10);
  world.bodies[1].velocity = { x: 1, y: 0 };
  world.step();
  assert.deepEqual([timeline.position, timeline.end], [11, 11]);
  timeline.seek(10);
  assert.equal(world.bodies[1].velocity.x, 1);
});

it('a review visits the past, and leaves the world as it was', () => {
  const { world, timeline, hashes } = record(1, 30);
  assert.deepEqual([...timeline.review(() => world.hash()), world.hash()], [...hashes.values()]);
});

/** Plays `steps` with a change before each of those listed, and returns the hash at each position. */
function recordWithChanges(world, steps, changesAt) {
  const hashes = [];
  for (let step = 0; step <= steps; step++) {
    if (changesAt(step)) world.bodies[1].velocity = { x: step % 2 ? 0.01 : -0.01, y: 1 };
    hashes.push(world.hash());
    if (step < steps) world.step();
  }
  return hashes;
}

for (const steps of [40, 4000]) {
  it(`a replay of ${steps} steps repeats each change at its moment`, () => {
    const { world, timeline } = record(1, 0);
    const hashes = recordWithChanges(world, steps, (step) => [7, 8, 21, steps].includes(step));
    timeline.seek(0);
    for (const hash of hashes.slice(1)) {
      world.step();
      assert.deepEqual([world.hash(), timeline.end], [hash, steps]);
    }
  });
}

it('a long run with more changes than it can keep is bounded, and its replay ends alike', () => {
  const { world, timeline } = record(1, 0);
  const hashes = recordWithChanges(world, 4000, (step) => step % 2);
  timeline.seek(0);
  for (let step = 0; step < 4000; step++) world.step();
  assert.deepEqual([world.hash(), timeline.end], [hashes.at(-1), 4000]);
  assert.ok(timeline.review(() => 0).length <= 1800);
});

it("a replay does a listener's work once, and ends where the listener does something else", () => {
  const { world, timeline } = record(1, 0);
  let shift = 0.01;
  world.on('afterStep', () => {
    world.bodies[1].x += shift;
  });
  const hashes = recordWithChanges(world, 30, (step) => step === 5);
  timeline.seek(0);
  for (let step = 0; step < 10; step++) world.step();
  assert.deepEqual([world.hash(), timeline.end], [hashes[10], 30]);
  shift = 0.02;
  world.step();
  assert.equal(timeline.end, 11);
});

it('a change where the past is thinned out replaces the future at once', () => {
  const { world, timeline } = record(1, 4000);
  timeline.seek(0);
  world.step();
  world.bodies[1].x = 0.5;
  world.step();
  assert.equal(timeline.end, 2);
});
