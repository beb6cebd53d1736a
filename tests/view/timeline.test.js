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
    const { end } = timeline;
    assert.ok(end <= 1800 && end * world.snapshot().byteLength <= 17e6, `${end} moments`);
    const times = Array.from({ length: end + 1 }, (_, back) => {
      timeline.seek(end - back);
      assert.equal(world.hash(), hashes.get(world.time));
      return world.time;
    }).reverse();
    assert.equal(times[0], 0);
    assert.deepEqual(times.slice(-4), [...hashes.keys()].slice(-4));
    assert.ok(times.every((time, place) => place === 0 || time > times[place - 1]));
  });
}

it('a step from the past replaces the future', () => {
  const { world, timeline } = record(1, 30);
  timeline.seek(10);
  assert.equal(timeline.end, 30);
  world.step();
  assert.deepEqual([timeline.position, timeline.end], [11, 11]);
});
