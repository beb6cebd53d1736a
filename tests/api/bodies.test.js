import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, circle, World } from 'carom';
import { addBall, addBox, at, floored, near, run, sameItems, space } from './support.js';

describe('a body', () => {
  it('has the stated defaults', () => {
    const body = new World().addBody({ shape: box(2, 3), mass: undefined, typo: undefined });
    const want = {
      type: 'dynamic',
      position: at(0, 0),
      angle: 0,
      velocity: at(0, 0),
      angularVelocity: 0,
      mass: 6,
      linearDamping: 0,
      angularDamping: 0,
      gravityScale: 1,
      fixedRotation: false,
      enabled: true,
      awake: true,
      name: undefined,
      style: {},
      data: undefined,
      index: 0,
      removed: false,
      joints: [],
    };
    for (const [key, value] of Object.entries(want)) assert.deepEqual(body[key], value, key);
    near(body.inertia, 6.5);
  });

  it('reads back what it was given, and what is set', () => {
    const values = {
      position: at(1.5, -2),
      angle: 0.25,
      velocity: at(3, 4),
      mass: 0.1,
      linearDamping: 1 / 3,
      angularDamping: 0.7,
      gravityScale: -0.3,
      angularVelocity: -2,
      name: 'crate',
      style: { fill: 'red' },
      data: [1],
      enabled: false,
    };
    const world = new World();
    for (const body of [addBox(world, 0, 0, values), Object.assign(addBox(world, 0, 0), values)]) {
      for (const [key, value] of Object.entries(values)) assert.deepEqual(body[key], value, key);
    }
  });

  it('sets x and y apart', () => {
    const body = addBox(new World(), 1, 2);
    body.x = 5;
    assert.deepEqual(body.position, at(5, 2));
    body.y += 1;
    assert.deepEqual(body.position, at(5, 3));
  });

  it('gives frozen vectors, and takes any object with x and y', () => {
    const world = new World();
    const first = addBox(world, 1, 2);
    for (const vector of [first.position, first.velocity, first.centerOfMass, world.gravity]) {
      assert.throws(() => {
        vector.x = 1;
      }, TypeError);
    }
    const second = world.addBody({ position: first, velocity: { x: 3, y: 4, z: 5 } });
    assert.deepEqual([second.position, second.velocity], [at(1, 2), at(3, 4)]);
  });

  it('reads its angle as -pi to pi', () => {
    const body = addBox(new World(), 0, 0, { angle: 7 });
    near(body.angle, 7 - 2 * Math.PI);
    body.angle = Math.PI;
    near(Math.abs(body.angle), Math.PI);
    assert.ok(Math.abs(body.angle) <= Math.PI);
  });

  it('converts points', () => {
    const body = addBox(new World(), 1, 2, { angle: Math.PI / 2 });
    near(body.toWorld(at(1, 0)), at(1, 3));
    near(body.toLocal(at(0, 2)), at(0, 1));
  });

  it('scales its inertia with a mass of its own', () => {
    const body = addBox(new World(), 0, 0, { mass: 12 });
    near(body.inertia, 2);
    body.mass = 6;
    near(body.inertia, 1);
  });

  it('made static, then dynamic, has its mass and falls', () => {
    const world = new World();
    const ball = addBall(world, 0, 0, { type: 'static' });
    run(world, 10);
    assert.equal(ball.y, 0);
    ball.type = 'dynamic';
    near(ball.mass, Math.PI / 4);
    run(world, 60);
    near(ball.y, -9.81 / 2, 0.03);
  });
});

describe('forces', () => {
  for (const substeps of [1, 4, 9]) {
    it(`4 N on 2 kg for 1 s gives 2 m/s with ${substeps} sub-steps`, () => {
      const world = space({ substeps });
      const body = addBox(world, 0, 0, { mass: 2 });
      world.on('beforeStep', () => body.applyForce(at(4, 0)));
      run(world, 60);
      near(body.velocity, at(2, 0));
    });
  }

  it('last for one step', () => {
    const world = space();
    const body = addBox(world, 0, 0, { mass: 6 });
    body.applyForce(at(0, 360), at(1, 0));
    body.applyTorque(-300);
    run(world, 5);
    near(body.velocity, at(0, 1));
    near(body.angularVelocity, 1);
  });

  it('impulses act at once', () => {
    const body = addBox(space(), 0, 0, { mass: 6 });
    body.applyImpulse(at(6, 0), at(0, 0.5));
    near(body.velocity, at(1, 0));
    near(body.angularVelocity, -3);
    body.applyAngularImpulse(4);
    near(body.angularVelocity, 1);
  });

  it('there is no hidden cap on speed or spin', () => {
    const world = space();
    const shot = addBox(world, 0, 0, { velocity: at(10000, 0) });
    const top = addBox(world, 0, 50, { angularVelocity: 200 });
    run(world, 60);
    assert.deepEqual([shot.velocity.x, top.angularVelocity], [10000, 200]);
    near(shot.x, 10000, 0.5);
  });

  it('damping is per second, and gravity can be scaled and set', () => {
    const world = space();
    const slowed = addBall(world, 0, 0, { velocity: at(10, 0), linearDamping: 1, gravityScale: 0 });
    const lifted = addBall(world, 0, 50, { gravityScale: -2 });
    world.gravity = at(0, -0.1);
    run(world, 60);
    assert.deepEqual(world.gravity, at(0, -0.1));
    near(slowed.velocity, at(10 / Math.E, 0), 0.05);
    near(lifted.velocity, at(0, 0.2));
  });

  it('moveTo takes a kinematic body there in one step', () => {
    const world = new World();
    const platform = addBox(world, 0, 0, { type: 'kinematic', angle: 0.5 });
    platform.moveTo(at(1, 2));
    run(world, 3);
    near(platform.position, at(1, 2));
    near(platform.angle, 0.5);
  });
});

describe('sleep', () => {
  function sleepingStack() {
    const { world } = floored();
    const boxes = [0, 1, 2, 3, 4].map((i) => addBox(world, 0, 0.5 + i));
    run(world, 180);
    assert.equal(world.stats.awake, 0);
    return { world, boxes };
  }

  const changes = {
    removed: (body) => body.remove(),
    moved: (body) => Object.assign(body, { x: 10 }),
    disabled: (body) => Object.assign(body, { enabled: false }),
    'filtered out': (body) => Object.assign(body.shapes[0], { mask: 0 }),
  };
  for (const [name, change] of Object.entries(changes)) {
    it(`a stack falls at once when its lowest box is ${name}`, () => {
      const { world, boxes } = sleepingStack();
      change(boxes[0]);
      run(world, 6);
      for (const upper of boxes.slice(1)) near(upper.velocity.y, -0.981, 0.3);
    });
  }

  it('a kinematic platform wakes and pushes sleeping bodies', () => {
    const { world, boxes } = sleepingStack();
    const ram = addBox(world, -3, 0.55, { type: 'kinematic', velocity: at(2, 0) });
    run(world, 90);
    assert.ok(boxes[0].awake);
    assert.ok(boxes[0].x > ram.x + 0.95);
  });

  it('a pile 5 km from the origin stands and falls asleep', () => {
    const { world } = floored({ position: at(5000, 4999.5) });
    const pile = [0, 1, 2, 3, 4].flatMap((row) =>
      Array.from({ length: 5 - row }, (_, i) => at(5000 + 1.05 * (i + row / 2), 5000.5 + row)),
    );
    const boxes = pile.map(({ x, y }) => addBox(world, x, y));
    run(world, 240);
    assert.equal(world.stats.awake, 0);
    for (const [i, body] of boxes.entries()) near(body.position, pile[i], 0.05);
  });

  it('can be switched off, and set', () => {
    const { world } = floored({}, { sleep: false });
    const restless = addBox(world, 0, 0.5);
    run(world, 120);
    assert.ok(restless.awake);
    const other = new World();
    const hanging = addBox(other, 0, 5, { awake: false });
    run(other, 10);
    assert.equal(hanging.y, 5);
    hanging.awake = true;
    run(other, 10);
    assert.ok(hanging.y < 5);
  });
});

it('500 bodies added at one point part, none faster than 10 m/s', () => {
  const world = space();
  const balls = Array.from({ length: 500 }, () => addBall(world, 0, 0, { shape: circle(0.1) }));
  run(world, 240, () => {
    for (const { velocity } of balls) assert.ok(Math.hypot(velocity.x, velocity.y) <= 10);
  });
  assert.ok(world.contacts().every(({ depth }) => depth < 0.1));
  assert.ok(world.queryPoint(at(0, 0)).length <= 3);
});

describe("the world's lists", () => {
  it('are frozen, oldest first, and the same until they change', () => {
    const world = new World();
    const [a, b, c] = [0, 1, 2].map((x) => addBall(world, x, 0));
    const before = world.bodies;
    world.step();
    assert.ok(
      Object.isFrozen(before) && world.bodies === before && a.shapes === world.bodies[0].shapes,
    );
    a.remove();
    const d = addBall(world, 0, 0);
    sameItems(before, [a, b, c]);
    sameItems(world.bodies, [b, c, d]);
    assert.equal(d.index, 0);
    for (const body of world.bodies) body.remove();
    assert.equal(world.stats.bodies, 0);
  });

  it('find goes by name', () => {
    const world = new World();
    const ball = addBall(world, 0, 0, { name: 'ball' });
    assert.ok(world.find('ball') === ball);
    ball.name = 'sphere';
    assert.equal(world.find('ball'), undefined);
    ball.remove();
    assert.equal(world.find('sphere'), undefined);
  });
});

it('removal takes shapes and joints along, and keeps data', () => {
  const world = new World();
  const [a, b] = [addBall(world, 0, 0, { data: 'a' }), addBall(world, 2, 0)];
  const [shape] = a.shapes;
  const joint = world.addJoint({ type: 'weld', a, b, anchor: at(1, 0), data: 'j' });
  sameItems(b.joints, [joint]);
  a.remove();
  for (const gone of [a, shape, joint]) {
    assert.ok(gone.removed);
    gone.remove();
  }
  assert.deepEqual([a.data, joint.data, b.joints, world.joints], ['a', 'j', [], []]);
  assert.equal(world.stats.joints, 0);
});
