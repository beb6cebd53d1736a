import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { World } from 'carom';
import { c, u8 } from '../../web/core/engine.js';
import { addBall, addBox, at, floored, run } from '../api/support.js';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

/** Finalizers run in a later task than the collection. */
async function collect() {
  for (let i = 0; i < 3; i++) {
    await setTimeout(1);
    gc();
  }
  return { engine: c.carom_memory_used(), pages: u8.length, heap: process.memoryUsage().heapUsed };
}

async function staysFlat(round, rounds) {
  for (let i = 0; i < rounds / 10; i++) await round(i);
  const before = await collect();
  for (let i = 0; i < rounds; i++) await round(i);
  let after = await collect();
  // The collector promises no time, and a compilation in the background can hold the last world.
  for (let i = 0; i < 100 && after.engine > before.engine; i++) after = await collect();
  assert.ok(
    after.engine <= before.engine,
    `the engine grew by ${after.engine - before.engine} bytes`,
  );
  assert.ok(after.pages <= 2 * before.pages, `its memory grew to ${after.pages} bytes`);
  assert.ok(after.heap < before.heap + 1e6, `the heap grew by ${after.heap - before.heap} bytes`);
}

function smallWorld() {
  const { world } = floored();
  for (let i = 0; i < 10; i++) addBox(world, 0, 0.5 + i).on('hit', () => world);
  run(world, 2);
  return world;
}

it('memory stays flat over 1,000 rounds of 1,000 bodies, stepped or not', async () => {
  const { world } = floored();
  const first = world.snapshot();
  world.on('end', () => {});
  await staysFlat((round) => {
    const balls = Array.from({ length: 1000 }, (_, i) =>
      addBall(world, 2 * (i % 50), 0.5 + 2 * Math.floor(i / 50)),
    );
    if (round < 200) world.step();
    for (const ball of balls) ball.remove();
  }, 1000);
  world.restore(first);
  world.dispose();
});

it('memory stays flat over 1,000 worlds that are disposed', () =>
  staysFlat(() => smallWorld().dispose(), 1000));

it('memory stays flat over 1,000 worlds that are left to the collector', () =>
  staysFlat(async () => {
    for (let i = 0; i < 50; i++) World.load(smallWorld().save());
    await collect();
  }, 10));

it('a world lives for as long as one of its bodies is held', async () => {
  const body = smallWorld().bodies[1];
  await collect();
  body.position = at(3, 4);
  assert.deepEqual(body.position, at(3, 4));
});

it('500 worlds live at once, each on its own', () => {
  const worlds = Array.from({ length: 500 }, smallWorld);
  worlds[250].bodies[5].applyImpulse(at(1, 0));
  for (const world of worlds) run(world, 5);
  const hashes = worlds.map((world) => world.hash());
  assert.equal(hashes.filter((hash) => hash === hashes[0]).length, 499);
  for (const world of worlds) world.dispose();
});

it('a steady step, advance and readPoses allocate nothing', () => {
  const { world } = floored({}, { sleep: false });
  const a = addBox(world, 0, 0.5);
  world.addJoint({ type: 'revolute', a, b: addBall(world, 0, 2), anchor: at(0, 2) });
  world.on('afterStep', () => {});
  const poses = world.readPoses();
  const young = () =>
    getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;
  const frames = 5000;
  const play = () => {
    for (let i = 0; i < frames; i++) {
      world.step();
      world.advance(1 / 60);
      world.readPoses(poses);
    }
  };
  play();
  const engine = c.carom_memory_used();
  // Until the code is optimised, the interpreter boxes its numbers.
  let least = Infinity;
  for (let attempt = 0; attempt < 40 && least >= frames; attempt++) {
    gc();
    const before = young();
    play();
    least = Math.min(least, Math.abs(young() - before));
  }
  assert.ok(least < frames, `${least / frames} bytes a frame`);
  assert.equal(c.carom_memory_used(), engine);
});

it('a body with its shape takes under 350 bytes of heap', async () => {
  const world = new World();
  const before = await collect();
  for (let i = 0; i < 20000; i++) addBall(world, 2 * i, 0, { friction: 0.3 });
  const after = await collect();
  const each = (after.heap - before.heap) / world.stats.bodies;
  assert.ok(each < 350, `${each} bytes`);
});
