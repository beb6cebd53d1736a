// world.shift(), for levels that have no end.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, circle, World } from 'carom';
import { everyFeature } from '../api/every-feature.js';
import { addBall, addBox, at, floored, namesIn, near, record, run, space } from '../api/support.js';
import { inBothUnits } from '../games/support.js';

const EVENTS = ['begin', 'end', 'hit', 'enter', 'leave', 'wake', 'sleep', 'break', 'shatter'];
const plus = (a, b) => at(a.x + b.x, a.y + b.y);

for (const options of [{}, { unitsPerMeter: 50, yDown: true }]) {
  describe(`a world with every feature, ${JSON.stringify(options)},`, () => {
    const played = () => {
      const kit = everyFeature(options);
      run(kit.world, 20);
      return kit;
    };

    it('has the offset added to every position', () => {
      const { world, to, length } = played();
      const positions = () =>
        [
          ...world.bodies.flatMap((body) => [body.position, body.centerOfMass]),
          ...world.joints.flatMap((joint) => [
            joint.anchorA,
            joint.anchorB,
            joint.target,
            joint.groundA,
            joint.groundB,
            ...(joint.points ?? []),
          ]),
          ...world.fields.map((field) => field.position),
          ...world.bodies.map(({ index }) =>
            at(...world.readPoses(undefined, 0.3).subarray(3 * index)),
          ),
          world.origin,
        ].filter(Boolean);
      const before = positions();
      const offset = to(-100.1, 30);
      world.shift(offset);
      for (const [i, got] of positions().entries())
        near(got, plus(before[i], offset), length(1e-4));
      assert.equal(world.castRay(to(-75, 30.5), to(-75, 29))?.body.name, 'floor');
    });

    it('goes on as its twin that stayed, but for rounding', () => {
      const [{ world, to, length }, { world: twin }] = [played(), played()];
      const offset = to(64, -32);
      world.shift(offset);
      for (const each of [world, twin]) run(each, 15);
      for (const [i, body] of world.bodies.entries())
        near(body.position, plus(twin.bodies[i].position, offset), length(2e-3));
    });

    it('is shifted back by a restore, and is saved as shifted', () => {
      const { world, to } = played();
      const state = (each) => [each.hash(), each.toJSON(), each.origin];
      const [snapshot, before] = [world.snapshot(), state(world)];
      world.shift(to(500, 0));
      assert.deepEqual(state(World.load(world.save())), state(world));
      world.restore(snapshot);
      assert.deepEqual(state(world), before);
    });
  });
}

inBothUnits(
  'a run of 100 km, shifted by 1 km 100 times, disturbs nothing',
  ({ world, to, length, add, slab, crate }) => {
    // The run is a ride, on a train that keeps its speed. A shift follows each kilometre of it.
    const velocity = to(1000, 0);
    slab(0, -0.5, 40, 1, { type: 'kinematic', velocity });
    const hero = world.addCharacter({
      position: to(0, 0.9),
      width: length(0.6),
      height: length(1.8),
      carry: velocity,
    });
    // These stand still, and so end 100 km behind.
    slab(0, -50.5, 10, 1);
    const pile = [crate(0, -49.5), crate(0, -48.5)];
    add(0, -49, circle(length(2)), { type: 'static', sensor: true });
    run(world, 60);
    const { ground } = hero;
    assert.ok(ground && pile.every((body) => !body.awake));
    const log = record(world, ...EVENTS);
    for (let i = 0; i < 100; i++) {
      world.shift(to(-1000, 0));
      assert.ok(hero.ground === ground && pile.every((body) => !body.awake));
      run(world, 60, () => assert.ok(hero.ground === ground));
    }
    assert.deepEqual(namesIn(log), []);
    near((hero.body.x - world.origin.x) / length(1), 101_000, 1);
    near((hero.body.x - ground.x) / length(1), 0, 0.05);
  },
);

inBothUnits('a pendulum swings on through 100 shifts', ({ world, to, length, add }) => {
  const bob = add(1, 0, circle(length(0.1)));
  const rod = world.addJoint({
    type: 'distance',
    a: bob,
    anchorA: bob.position,
    anchorB: to(0, 2),
  });
  const twin = World.load(world.save());
  for (let i = 0; i < 100; i++) {
    world.shift(to(i % 2 ? 1000 : -1000, 0));
    for (const each of [world, twin]) run(each, 3);
    near(rod.position, rod.length, length(1e-3));
    near(bob.position, plus(twin.bodies[0].position, world.origin), length(0.02));
  }
});

it('bodies whose boxes only rounding brings together still meet', () => {
  // Somewhere in this range of gaps, the boxes in the broad phase are about to touch.
  const world = space();
  const pairs = Array.from({ length: 400 }, (_, i) => [
    addBall(world, 0, 3 * i),
    addBall(world, 1.02 + i / 400, 3 * i),
  ]);
  world.step();
  world.shift(at(2 ** 17, 0));
  world.shift(at(-(2 ** 17), 0));
  for (const [left] of pairs) left.velocity = at(1, 0);
  run(world, 120);
  for (const [left, right] of pairs) assert.ok(right.x - left.x > 0.98);
});

it('a shift in a listener, or before a move that is pending, loses nothing', () => {
  const world = space();
  const lift = addBox(world, 0, 0, { type: 'kinematic' });
  lift.moveTo(at(1, 0));
  const stop = world.on('beforeStep', () => world.shift(at(10, 0)));
  world.step();
  stop();
  near(lift.position, at(11, 0));
});

it('a shift past the limit is refused, but a field with no place of its own does not count', () => {
  const { world, floor } = floored();
  const wind = world.addField({ type: 'drag', linear: 1 });
  world.shift(at(-9e6, 0));
  const before = world.hash();
  assert.throws(() => world.shift(at(-9e6, 0)), /RangeError: offset would take something further/);
  assert.throws(() => world.shift(at(Number.NaN, 0)), /offset\.x/);
  assert.throws(() => world.shift(1, 2), /TypeError: offset must be a vector/);
  world.shift(at(0, 0));
  assert.deepEqual([world.hash(), world.origin], [before, at(-9e6, 0)]);
  floor.remove();
  world.addBody({ shape: box(1, 1) });
  world.shift(at(-9e6, 0));
  assert.equal(wind.position.x, -9e6);
  assert.equal(World.load(world.save()).hash(), world.hash());
});

it('a soft body that is glued to the world hangs on through shifts', () => {
  const world = new World();
  const beam = world.addSoftBody({ shape: box(2, 0.5), modulus: 5000 });
  beam.attach(null, box(0.2, 1), at(-1, 0));
  run(world, 20);
  const twin = World.load(world.save());
  world.shift(at(100.3, -20));
  for (const each of [world, twin]) run(each, 20);
  near(beam.body.position, plus(twin.bodies[0].position, world.origin), 2e-3);
});
