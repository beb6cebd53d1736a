// What only looks at a world, or has nothing to do with it, never changes a result.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, World } from 'carom';
import { browserSuite } from '../support/browser.js';
import { play } from './scene.js';

const steps = 1200;
const EVENTS = ['begin', 'end', 'hit', 'enter', 'leave', 'sleep', 'wake'];
const undisturbed = play({ steps });

const assertUndisturbed = (hooks) => assert.deepEqual(play({ steps, ...hooks }), undisturbed);

function pile(count) {
  const world = new World({ substeps: 7 });
  world.addBody({ type: 'static', shape: box(100, 1) });
  for (let i = 0; i < count; i++) {
    world.addBody({ position: { x: i % 40, y: 1 + i / 40 }, shape: circle(0.55) });
  }
  world.step();
  return world;
}

it('the smallest nudge does change the hashes', () => {
  const onStep = (world, step) => step === 500 && world.bodies.at(-1).applyAngularImpulse(1e-5);
  const nudged = play({ steps, onStep });
  assert.deepEqual(nudged.slice(0, 4), undisturbed.slice(0, 4));
  assert.notEqual(nudged.at(-1), undisturbed.at(-1));
});

it('other worlds, stepped and disposed in between', () => {
  const others = [pile(20)];
  assertUndisturbed({
    onStep(_, step) {
      if (step % 50 === 0) others.push(pile(step % 170));
      if (step % 70 === 69) others.shift().dispose();
      others[0].step();
    },
  });
  for (const other of others) other.dispose();
});

it('earlier allocations, which leave the memory used and full of holes', () => {
  const earlier = Array.from({ length: 30 }, (_, i) => pile(1 + 3 * i * i));
  for (const world of earlier.filter((_, i) => i % 3)) world.dispose();
  assertUndisturbed();
  for (const world of earlier.filter((_, i) => i % 3 === 0)) world.dispose();
});

it('listeners on the world', () => {
  const heard = new Set();
  const names = [...EVENTS, 'break', 'beforeStep', 'afterStep'];
  const onStart = (world) => names.map((name) => world.on(name, () => heard.add(name)));
  assertUndisturbed({ onStart });
  for (const name of ['begin', 'end', 'hit', 'enter', 'leave', 'sleep']) assert.ok(heard.has(name));
});

it('listeners on bodies, which come and go', () => {
  let heard = 0;
  const stops = [];
  assertUndisturbed({
    onStep({ bodies }, step) {
      stops.push(bodies[step % bodies.length].on(EVENTS[step % EVENTS.length], () => heard++));
      if (stops.length > 100) stops.shift()();
    },
  });
  assert.ok(heard > 0);
});

it('queries', () => {
  let found = 0;
  assertUndisturbed({
    onStep(world, step) {
      const from = { x: (step % 37) - 18, y: 25 };
      const to = { x: (step % 23) - 11, y: -1 };
      found += world.castRayAll(from, to, { sensors: true }).length + world.contacts().length;
      world.castRay(to, from);
      world.castShape(box(1, 2), from, to);
      world.queryPoint(to);
      world.queryShape(circle(3), to);
      world.bodies[step % world.bodies.length].contacts();
      world.readPoses(undefined, 0.5);
    },
  });
  assert.ok(found > steps);
});

it('saving, refused calls, and steps that are rolled back', () => {
  assertUndisturbed({
    onStep(world, step) {
      if (step % 100 === 0) World.load(world.save()).dispose();
      if (step % 7) return;
      assert.throws(() => world.addBody({ shape: [box(1, 1), circle(-1)] }), RangeError);
      const snapshot = world.snapshot();
      world.bodies.at(-1).remove();
      world.addBody({ shape: circle(2) });
      world.step(1 / 30);
      world.restore(snapshot);
    },
  });
});

browserSuite('drawing', ({ open }) => {
  it('with every layer, at every blend', async () => {
    const { page, errors } = await open('/tests/support/canvas.html');
    const script = `import('/tests/determinism/drawn.js').then((m) => m.playDrawn(${steps}))`;
    assert.deepEqual(await page.evaluate(script), undisturbed);
    assert.deepEqual(errors, []);
  });
});
