import assert from 'node:assert/strict';
import { it } from 'node:test';
import { circle, polygon, World } from 'carom';
import { c } from '../../web/core/engine.js';
import { everyFeature } from './every-feature.js';
import { addBall, at, floored, ring, run } from './support.js';

const OUT_OF_MEMORY = /RangeError: Out of memory/;

function withSpare(bytes, work) {
  c.carom_memory_limit(c.carom_memory_used() + bytes);
  try {
    return work();
  } finally {
    c.carom_memory_limit(0);
  }
}

const calls = {
  addBody: (world) => addBall(world, 0, 20),
  addShape: (world) => world.find('roller').addShape(circle(0.1)),
  addJoint: (world) => world.addJoint({ type: 'weld', a: world.find('roller'), anchor: at(0, 0) }),
  addCharacter: (world) => world.addCharacter({ position: at(0, 20), width: 1, height: 2 }),
  'a large polygon': (world) => world.addBody({ shape: polygon(ring(5000, 50)) }),
  save: (world) => world.save(),
  'new World': () => new World(),
};

for (const [name, call] of Object.entries(calls)) {
  it(`${name} throws when memory cannot grow, and changes nothing`, () => {
    for (const spare of [0, 2000]) {
      const { world } = everyFeature();
      run(world, 30);
      let before;
      const fill = () => {
        for (let i = 0; i < 10000; i++) {
          before = [world.hash(), world.bodies.length, world.joints.length];
          call(world);
        }
      };
      assert.throws(() => withSpare(spare, fill), OUT_OF_MEMORY);
      assert.deepEqual([world.hash(), world.bodies.length, world.joints.length], before);
      assert.equal(c.carom_world_validate(world._core.handle), 0);
      call(world);
      world.step();
      world.dispose();
    }
  });
}

it('a step that runs out of memory throws, and the world goes on later', () => {
  const { world } = floored();
  const balls = Array.from({ length: 400 }, (_, i) =>
    addBall(world, (i % 20) - 10, 0.5 + Math.floor(i / 20)),
  );
  assert.throws(() => withSpare(0, () => run(world, 60)), OUT_OF_MEMORY);
  assert.equal(c.carom_world_validate(world._core.handle), 0);
  run(world, 60);
  assert.ok(balls.every(({ y }) => y > 0.4));
});

it('joints that break in a step that runs out of memory are removed all the same', () => {
  let brokeWhileStarved = 0;
  for (let spare = 0; spare < 100000; spare += 1000) {
    const world = new World();
    for (let i = 0; i < 300; i++) {
      const a = addBall(world, 2 * i, 0);
      world.addJoint({ type: 'weld', a, anchor: a, breakForce: 100 });
    }
    world.step();
    world.gravity = at(0, -1000);
    try {
      withSpare(spare, () => world.step());
    } catch (error) {
      assert.match(String(error), OUT_OF_MEMORY);
      if (world.stats.joints < 300) brokeWhileStarved++;
    }
    assert.equal(world.joints.length, world.stats.joints);
    // It takes the slot of a broken joint, whose event may still be on its way.
    const a = addBall(world, -5, 0);
    const strong = world.addJoint({ type: 'weld', a, anchor: a });
    world.step();
    assert.deepEqual([world.joints.length, world.stats.joints, strong.removed], [1, 1, false]);
    world.dispose();
  }
  assert.ok(brokeWhileStarved > 0);
});

it('a load that runs out of memory keeps none', () => {
  const bytes = everyFeature().world.save();
  const used = () => c.carom_memory_used();
  World.load(bytes).dispose();
  const before = used();
  let refusals = 0;
  for (let spare = 0; spare < 400000; spare += 4000) {
    try {
      withSpare(spare, () => World.load(bytes)).dispose();
    } catch (error) {
      assert.match(String(error), OUT_OF_MEMORY);
      refusals++;
    }
    assert.equal(used(), before);
  }
  assert.ok(refusals > 0);
});
