import assert from 'node:assert/strict';
import { it } from 'node:test';
import { World } from 'carom';
import fc from 'fast-check';
import { c } from '../../web/core/engine.js';
import { floored } from '../api/support.js';
import { callSequences, perform } from './calls.js';

function forRandomCalls(seed, numRuns, check) {
  const property = fc.property(callSequences, (calls) => {
    const { world } = floored();
    world.on('overflow', () => {});
    check(world, calls);
    world.dispose();
  });
  fc.assert(property, { seed, numRuns });
}

it('any sequence of calls leaves a sound world, in which both layers agree', () => {
  forRandomCalls(1, 150, (world, calls) => {
    for (const call of calls) {
      perform(world, call);
      assert.equal(c.carom_world_validate(world._core.handle), 0);
      const { bodies, joints } = world.stats;
      assert.deepEqual([world.bodies.length, world.joints.length], [bodies, joints]);
      assert.ok(world.readPoses().every(Number.isFinite));
    }
  });
});

it('each begin gets one end, and each enter one leave', () => {
  forRandomCalls(2, 150, (world, calls) => {
    const ids = new Map();
    const idOf = (shape) => ids.get(shape) ?? ids.set(shape, ids.size).get(shape);
    const open = new Set();
    const track = (start, stop, idsOf) => {
      const key = (event) => `${start} ${idsOf(event)}`;
      world.on(start, (event) =>
        assert.ok(open.size < open.add(key(event)).size, `a second ${start}`),
      );
      world.on(stop, (event) => assert.ok(open.delete(key(event)), `${stop} without ${start}`));
    };
    track('begin', 'end', ({ shapeA, shapeB }) => [shapeA, shapeB].map(idOf).sort());
    track('enter', 'leave', ({ sensor, visitor }) => [sensor, visitor].map(idOf));
    for (const call of calls) perform(world, call);
    for (const body of world.bodies) body.remove();
    world.step();
    assert.deepEqual([...open], []);
  });
});

it('a run can be restored at every call, and goes on the same', () => {
  forRandomCalls(3, 40, (world, calls) => {
    const state = () => `${world.hash()} ${JSON.stringify(world)}`;
    const history = calls.map((call) => {
      const before = { snapshot: world.snapshot(), state: state() };
      perform(world, call);
      return { ...before, next: world.hash() };
    });
    for (let i = calls.length - 1; i >= 0; i--) {
      world.restore(history[i].snapshot);
      assert.equal(state(), history[i].state);
      for (let j = i; j < Math.min(i + 3, calls.length); j++) {
        perform(world, calls[j]);
        assert.equal(world.hash(), history[j].next);
      }
    }
  });
});

it('a run can be saved halfway, and the copy goes on the same', () => {
  forRandomCalls(4, 100, (world, calls) => {
    const half = calls.length >> 1;
    for (const call of calls.slice(0, half)) perform(world, call);
    const copy = World.load(world.save());
    copy.on('overflow', () => {});
    for (const call of calls.slice(half)) {
      for (const each of [world, copy]) perform(each, call);
      assert.equal(copy.hash(), world.hash());
    }
    copy.dispose();
  });
});
