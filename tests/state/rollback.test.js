import assert from 'node:assert/strict';
import { it } from 'node:test';
import { circle } from 'carom';
import { everyFeature } from '../api/every-feature.js';
import { addBall, addBox, at, floored, namesIn, record, run, sameItems } from '../api/support.js';

function hashesOf(world, steps) {
  const hashes = [];
  run(world, steps, () => hashes.push(world.hash()));
  return hashes;
}

it('goes on bit for bit from any step, in any order', () => {
  const { world } = everyFeature();
  const snapshots = [];
  const hashes = [];
  run(world, 150, () => {
    snapshots.push(world.snapshot());
    hashes.push(world.hash());
  });
  assert.equal(new Set(hashes).size, 150);
  for (let i = 0; i < 140; i++) {
    const from = (i * 37) % 140;
    world.restore(snapshots[from]);
    assert.deepEqual([world.hash(), ...hashesOf(world, 10)], hashes.slice(from, from + 11));
  }
});

it('brings removed objects back as themselves, in their order, and removes newer ones', () => {
  const { world } = everyFeature();
  const lists = () =>
    [
      world.bodies,
      world.joints,
      world.characters,
      world.bodies.flatMap((body) => [...body.shapes, ...body.joints]),
    ].flat();
  run(world, 20);
  const [before, scene, snapshot] = [lists(), world.toJSON(), world.snapshot()];
  world.bodies.find(({ shapes }) => shapes.length > 1).shapes[0].remove();
  world.joints.at(-3).remove();
  for (const body of world.bodies) if (body.index % 3 === 0) body.remove();
  const a = addBall(world, 0, 30);
  const newer = [
    a,
    world.bodies[0].addShape(circle(1)),
    world.addJoint({ type: 'weld', a, b: world.bodies[0], anchor: a }),
    world.addCharacter({ position: at(0, 40), width: 1, height: 2 }),
  ];
  const [after, later] = [lists(), world.snapshot()];

  world.restore(snapshot);
  sameItems(lists(), before);
  assert.deepEqual(world.toJSON(), scene);
  assert.ok(newer.every(({ removed }) => removed) && !before.some(({ removed }) => removed));
  world.restore(later);
  sameItems(lists(), after);
});

it('keeps apart two bodies that get the same handle on two branches', () => {
  const { world } = floored();
  const start = world.snapshot();
  const first = addBall(world, 1, 5);
  const branch = world.snapshot();
  world.restore(start);
  const second = addBox(world, 2, 5);
  assert.throws(() => first.x, /removed/);
  first.remove();
  assert.equal(second.x, 2);
  world.restore(branch);
  assert.deepEqual([first.x, second.removed], [1, true]);
  assert.ok(world.queryPoint(at(1, 5))[0].body === first);
});

it('restores the values that were set, exactly, but leaves labels and data', () => {
  const { world } = floored();
  const body = addBall(world, 0, 5, { linearDamping: 0.1, friction: 0.3 });
  const joint = world.addJoint({
    type: 'revolute',
    a: body,
    anchor: body,
    limit: { min: -0.1, max: 0.1 },
  });
  const values = () => [
    world.gravity,
    body.linearDamping,
    body.mass,
    body.shapes[0].friction,
    joint.limit,
  ];
  const [before, snapshot] = [values(), world.snapshot()];
  const changes = [
    [world, { gravity: at(0.1, 0) }],
    [body, { linearDamping: 0.2, mass: 0.3, name: 'new', data: 5 }],
    [body.shapes[0], { friction: 0.9 }],
    [joint, { limit: null }],
  ];
  for (const [target, change] of changes) {
    Object.assign(target, change);
    world.restore(snapshot);
    assert.deepEqual(values(), before);
  }
  assert.deepEqual([body.name, body.data], ['new', 5]);
});

it("keeps a body's listeners, though its slot was another's meanwhile", () => {
  const { world } = floored();
  const ball = addBall(world, 0, 1);
  const log = record(ball, 'begin');
  const snapshot = world.snapshot();
  ball.remove();
  addBall(world, 5, 50);
  world.restore(snapshot);
  run(world, 40);
  assert.deepEqual(namesIn(log), ['begin']);
});

it('gives the same events again, also the end that a removal left waiting', () => {
  const { world, floor } = floored();
  const crate = addBox(world, 0, 0.5);
  const log = record(floor, 'end');
  run(world, 5);
  crate.remove();
  const snapshot = world.snapshot();
  run(world, 5);
  world.restore(snapshot);
  run(world, 5);
  sameItems(
    log.map(([, { b }]) => b),
    [crate, crate],
  );
});

it('mends a broken joint, which then breaks again', () => {
  const { world } = floored();
  const a = addBox(world, 0, 5);
  const joint = world.addJoint({ type: 'weld', a, anchor: a, breakForce: 1 });
  const [snapshot, log] = [world.snapshot(), record(world, 'break')];
  run(world, 5);
  world.restore(snapshot);
  sameItems(a.joints, [joint]);
  run(world, 5);
  sameItems(
    log.map(([, broken]) => broken),
    [joint, joint],
  );
});

it('restores forces that wait, the time, and what advance() has left over', () => {
  const { world } = everyFeature();
  world.advance(0.025);
  world.find('roller').applyForce(at(30, 0));
  const snapshot = world.snapshot();
  const play = () => [world.advance(0.01), world.time, world.hash()];
  const first = play();
  world.restore(snapshot);
  assert.deepEqual(play(), first);
});

it('uses an old snapshot again as the world grows and shrinks', () => {
  const { world } = everyFeature();
  const snapshot = world.snapshot();
  const small = world.snapshot();
  for (const count of [0, 300, 10, 0]) {
    world.restore(small);
    for (let i = 0; i < count; i++) addBall(world, i - 20, 12);
    run(world, 3);
    assert.ok(world.snapshot(snapshot) === snapshot);
    assert.equal(snapshot.byteLength, world.snapshot().byteLength);
    const hashes = hashesOf(world, 5);
    world.find('floor').remove();
    world.restore(snapshot);
    assert.deepEqual(hashesOf(world, 5), hashes);
  }
});

it('works from inside a listener', () => {
  const { world } = everyFeature();
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  world.on('afterStep', () => world.restore(snapshot));
  world.advance(0.1);
  assert.equal(world.hash(), hash);
});

it('other worlds, listeners, queries and snapshots never change a result', () => {
  const want = hashesOf(everyFeature().world, 120);
  const { world } = everyFeature();
  const other = everyFeature().world;
  record(world, 'begin', 'end', 'hit', 'enter', 'leave', 'sleep', 'wake');
  world.on('afterStep', () => {
    addBall(other, 0, 9);
    other.step();
    world.castRayAll(at(-40, 1), at(40, 2));
    world.queryShape(circle(5), at(0, 0));
    world.contacts();
    world.readPoses();
    world.snapshot();
    world.save();
  });
  assert.deepEqual(hashesOf(world, 120), want);
  assert.match(want[0], /^[\da-f]{16}$/);
});
