// What machines read and set: a point's velocity, a rope's tension, anchors, and what has just broken.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle } from 'carom';
import { inBothUnits } from '../games/support.js';
import { addBall, at, near, run, space } from './support.js';

const G = 9.81;

inBothUnits(
  'velocityAt is how fast that point of the body moves',
  ({ world, to, turn, length, add, nearPoint }) => {
    const shape = circle(length(1), { offset: to(1, 0) });
    const wheel = add(2, 3, shape, { velocity: to(4, 0), angularVelocity: -4 * turn });
    nearPoint(wheel.velocityAt(to(3, 2)), 0, 0);
    nearPoint(wheel.velocityAt(to(3, 4)), 8, 0);
    nearPoint(wheel.velocityAt(to(4, 3)), 4, -4);
    assert.deepEqual(world.addBody({ type: 'static' }).velocityAt(to(1, 1)), at(0, 0));
    assert.throws(() => wheel.velocityAt(1), /TypeError: point must be a vector/);
  },
);

inBothUnits(
  'tension is a pull, a push is negative, and a slack rope has none',
  ({ world, to, length, crate, slab }) => {
    const tie = (a, anchorB, more) =>
      world.addJoint({ type: 'distance', a, anchorA: a.position, anchorB, ...more });
    const hook = slab(9, 3, 1, 1);
    const load = crate(9, 0, { mass: 2 });
    const joints = [
      [tie(crate(0, 0, { mass: 2 }), to(0, 3)), 2 * G],
      [tie(crate(3, 0, { mass: 2 }), to(3, -3)), -2 * G],
      [tie(crate(6, 0), to(6, 3), { limit: { min: 0, max: length(90) } }), 0],
      [tie(hook, load.position, { b: load }), 2 * G],
    ];
    run(world, 30);
    for (const [joint, want] of joints) near(joint.tension / length(1), want, 0.01);
    assert.equal(
      world.addJoint({ type: 'revolute', a: load, anchor: load.position }).tension,
      null,
    );
  },
);

inBothUnits("a pulley's tension is Atwood's, on the side of a", ({ world, to, length, crate }) => {
  const ropes = (x) => ({
    type: 'pulley',
    anchorA: to(x, 0),
    anchorB: to(x + 2, 0),
    groundA: to(x, 9),
    groundB: to(x + 2, 9),
  });
  const atwood = world.addJoint({
    ...ropes(0),
    a: crate(0, 0, { mass: 3 }),
    b: crate(2, 0, { mass: 1 }),
  });
  const tied = world.addJoint({ ...ropes(5), a: crate(5, 0, { mass: 3 }), ratio: 2 });
  run(world, 20);
  near(atwood.tension / length(1), (2 * 3 * 1 * G) / 4, 0.01);
  near(tied.tension / length(1), 3 * G, 0.01);
});

inBothUnits(
  "a distance joint's anchors can be moved, and its length stays",
  ({ world, to, length, crate, nearPoint }) => {
    const load = crate(0, 0, { linearDamping: 3, angularDamping: 3 });
    const limit = { min: 0, max: length(3) };
    const rope = world.addJoint({
      type: 'distance',
      a: load,
      anchorA: to(0, 0),
      anchorB: to(0, 3),
      limit,
    });
    run(world, 90);
    const [snapshot, hash] = [world.snapshot(), world.hash()];
    assert.ok(!load.awake);
    rope.anchorB = to(1, 2);
    rope.anchorA = to(0, 0.5);
    nearPoint(rope.anchorA, 0, 0.5);
    nearPoint(world.constructor.fromJSON(world.toJSON()).joints[0].anchorB, 1, 2);
    run(world, 600);
    nearPoint(load.position, 1, -1.5, 0.05);
    assert.equal(rope.length, length(3));
    world.restore(snapshot);
    assert.equal(world.hash(), hash);
  },
);

it('an anchor on a second body moves on that body, and other kinds refuse', () => {
  const world = space();
  const [a, b] = [addBall(world, 0, 0), addBall(world, 3, 0, { angle: 1 })];
  const rod = world.addJoint({ type: 'distance', a, b, anchorA: a.position, anchorB: b.position });
  const pin = world.addJoint({ type: 'revolute', a, anchor: a.position });
  rod.anchorB = at(3, 1);
  b.position = at(5, 0);
  near(rod.anchorB, at(5, 1));
  const before = world.hash();
  assert.throws(
    () => Object.assign(pin, { anchorA: at(1, 0) }),
    /TypeError: anchorA can be set only on a distance joint/,
  );
  assert.throws(() => Object.assign(rod, { anchorA: at(Number.NaN, 0) }), /anchorA\.x/);
  assert.equal(world.hash(), before);
});

inBothUnits(
  'a break listener can read the joint as it broke',
  ({ world, to, turn, length, crate, nearPoint }) => {
    const loads = [0, 3].map((x) => crate(x, 0, { mass: 2 }));
    const breakForce = length(5);
    const rod = world.addJoint({
      type: 'distance',
      a: loads[0],
      anchorA: to(0, 0),
      anchorB: to(0, 3),
      breakForce,
    });
    const weld = world.addJoint({ type: 'weld', a: loads[1], anchor: to(2, 0), breakForce });
    const seen = new Map();
    world.on('break', (joint) => {
      for (const load of loads) load.remove();
      const { anchorA, anchorB, force, torque, tension, removed } = joint;
      seen.set(joint, { anchorA, anchorB, force, torque, tension });
      assert.ok(removed);
      assert.throws(() => Object.assign(joint, { breakForce: 1 }), /was removed/);
    });
    world.step();
    nearPoint(seen.get(rod).anchorA, 0, 0, 2e-3);
    nearPoint(seen.get(rod).anchorB, 0, 3);
    nearPoint(seen.get(rod).force, 0, 5, 0.01);
    near(seen.get(rod).tension / length(1), 5, 0.01);
    // The weld holds its load from the left, so it turns it anticlockwise, if less than gravity would.
    const torque = (turn * seen.get(weld).torque) / length(length(1));
    assert.ok(torque > 0 && torque < 2 * G, String(torque));
    assert.throws(() => rod.force, /was removed/);
  },
);

it("a shatter listener can read the shape's geometry and surface", () => {
  const world = space();
  const pane = box(0.1, 2, { breakImpulse: 0.1, friction: 0.3, density: 2.5 });
  const [shape] = world.addBody({ type: 'static', shape: pane }).shapes;
  const { geometry } = shape;
  addBall(world, -1, 0, { velocity: at(20, 0) });
  const seen = [];
  world.on('shatter', () => {
    shape.body.remove();
    seen.push(shape.removed, shape.geometry, shape.friction, shape.density, shape.breakImpulse);
    assert.throws(() => Object.assign(shape, { friction: 1 }), /was removed/);
    assert.throws(() => Object.assign(shape, { geometry }), /was removed/);
  });
  run(world, 5);
  assert.deepEqual(seen, [true, geometry, 0.3, 2.5, 0.1]);
  assert.throws(() => shape.geometry, /was removed/);
});
