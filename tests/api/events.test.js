import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, chain, circle, polygon, tiles, World } from 'carom';
import {
  addBall,
  addBox,
  at,
  floored,
  L_SHAPE,
  namesIn,
  near,
  record,
  run,
  sameItems,
  space,
} from './support.js';

function headOn() {
  const world = space();
  const a = addBall(world, 0, 0, { mass: 1, velocity: at(5, 0), restitution: 0.2 });
  const b = addBall(world, 2, 0, { mass: 2 });
  return { world, a, b };
}

describe('a hit', () => {
  it('comes once, with every term of the law', () => {
    const { world } = headOn();
    const hits = record(world, 'hit');
    run(world, 60);
    assert.equal(hits.length, 1);
    const [[, hit]] = hits;
    near(hit.normalVelocity, -5);
    near(hit.restitution, 0.2);
    near(hit.impulse, 4);
    near(hit.point, at(1.5, 0), 0.02);
  });

  it("has a body's own listener's body as `a`", () => {
    const { world, a, b } = headOn();
    const logs = [record(a, 'hit'), record(b, 'hit')];
    run(world, 60);
    for (const [i, [own, other, sign]] of [
      [a, b, 1],
      [b, a, -1],
    ].entries()) {
      const [[, hit]] = logs[i];
      sameItems(
        [hit.a, hit.b, hit.shapeA, hit.shapeB],
        [own, other, own.shapes[0], other.shapes[0]],
      );
      near(hit.normal, at(sign, 0));
      near(hit.relativeVelocity, at(-5 * sign, 0));
      near(hit.normalVelocity, -5);
    }
  });
});

describe('end and leave', () => {
  const partings = {
    removed: (body) => body.remove(),
    'removed and replaced': (body, world) => {
      body.remove();
      addBall(world, 50, 50);
    },
    'stripped of its shape': (body) => body.shapes[0].remove(),
    disabled: (body) => Object.assign(body, { enabled: false }),
    teleported: (body) => Object.assign(body, { position: at(0, 50) }),
    'filtered out': (body) => Object.assign(body.shapes[0], { mask: 0 }),
  };
  for (const [name, part] of Object.entries(partings)) {
    it(`come once, naming both, when a body is ${name}`, () => {
      const { world, floor } = floored();
      const zone = addBox(world, 0, 1, { type: 'static', sensor: true });
      const crate = addBox(world, 0, 0.5);
      const [shape] = crate.shapes;
      const log = record(crate, 'begin', 'end', 'enter', 'leave');
      const others = record(floor, 'end');
      run(world, 90);
      part(crate, world);
      world.step(0);
      world.step(1e-9);
      run(world, 5);
      assert.deepEqual(namesIn(log), ['begin', 'enter', 'end', 'leave']);
      const [, , [, end], [, leave]] = log;
      sameItems([end.a, end.b, end.shapeA, end.shapeB], [crate, floor, shape, floor.shapes[0]]);
      sameItems([leave.sensor.body, leave.visitor, leave.visitor.body], [zone, shape, crate]);
      sameItems(
        others.map(([, { b }]) => b),
        [crate],
      );
    });
  }
});

describe('events are per pair of shapes', () => {
  const grounds = [
    chain(Array.from({ length: 81 }, (_, i) => at(i / 2, 0))),
    tiles(['#'.repeat(80), '# '.repeat(40)], 0.5),
  ];
  for (const shape of grounds) {
    it(`as a concave body slides over ${shape.type}`, () => {
      const world = new World();
      world.addBody({ type: 'static', shape, friction: 0 });
      const slider = world.addBody({
        position: at(1, 0),
        velocity: at(5, 0),
        shape: polygon(L_SHAPE),
      });
      const log = record(world, 'begin', 'end');
      run(world, 120);
      assert.deepEqual(namesIn(log), ['begin']);
      assert.equal(slider.contacts().length, 1);
      near(slider.x, 11, 0.1);
    });
  }
});

describe('a thin sensor', () => {
  const visitors = {
    'a small fast ball': { shape: circle(0.1), velocity: at(60, 0) },
    'a kinematic body': { type: 'kinematic', velocity: at(5, 0) },
  };
  for (const [name, options] of Object.entries(visitors)) {
    it(`gets one enter and one leave from ${name}`, () => {
      const world = space();
      const gate = world.addBody({ type: 'static', shape: box(0.1, 4), sensor: true });
      const visitor = addBall(world, -2.5, 0, options);
      const log = record(gate, 'enter', 'leave');
      run(world, 60);
      assert.deepEqual(namesIn(log), ['enter', 'leave']);
      assert.deepEqual(visitor.velocity, options.velocity);
    });
  }
});

it('sleep and wake give the body', () => {
  const { world } = floored();
  const crate = addBox(world, 0, 0.5);
  const log = record(crate, 'sleep', 'wake');
  run(world, 90);
  crate.applyImpulse(at(0, 2));
  world.step();
  assert.deepEqual(namesIn(log), ['sleep', 'wake']);
  assert.ok(log.every(([, body]) => body === crate));
});

it('a joint that breaks is removed, listener or none', () => {
  for (const listening of [true, false]) {
    const world = new World();
    const a = addBox(world, 0, 0, { mass: 10 });
    const joint = world.addJoint({ type: 'weld', a, anchor: at(0, 0), breakForce: 50 });
    const log = listening ? record(world, 'break') : [];
    run(world, 10);
    sameItems(
      log.map(([, broken]) => broken),
      listening ? [joint] : [],
    );
    assert.ok(joint.removed && joint.a === a);
    assert.deepEqual([world.joints, a.joints], [[], []]);
  }
});

describe('a listener', () => {
  function rain() {
    const { world, floor } = floored();
    const balls = [0, 2, 4].map((x) => addBall(world, x, 1, { name: `ball ${x}` }));
    return { world, floor, balls };
  }

  it('may remove bodies, add them, push them and query, and later events are safe to read', () => {
    const { world, floor, balls } = rain();
    const seen = [];
    let added;
    floor.on('begin', ({ b, shapeB, normal }) => {
      for (const ball of balls) ball.remove();
      added ??= addBall(world, 0, 50, { gravityScale: 0, mass: 1 });
      added.applyForce(at(60, 0));
      world.castRayAll(at(0, 60), at(0, -5));
      seen.push([b.name, shapeB.body === b, Math.round(normal.y)]);
    });
    const ends = record(world, 'end');
    run(world, 40);
    assert.deepEqual(
      seen,
      [0, 2, 4].map((x) => [`ball ${x}`, true, 1]),
    );
    assert.equal(ends.length, 3);
    near(added.velocity, at(3, 0));
  });

  it('runs in a fixed order', () => {
    const { world, a, b } = headOn();
    const order = [];
    const note = (name) => () => order.push(name);
    b.on('hit', note('b'));
    a.on('hit', note('a'));
    world.on('afterStep', note('after'));
    world.on('hit', note('world 1'));
    world.on('hit', note('world 2'));
    world.on('beforeStep', note('before'));
    world.step(0.25);
    assert.deepEqual(order, ['before', 'world 1', 'world 2', 'a', 'b', 'after']);
  });

  it('that throws lets the others run, and leaves the world usable', () => {
    const { world } = rain();
    const stop = world.on('beforeStep', () => {
      throw new Error('first');
    });
    world.on('afterStep', () => {
      if (world.time < 0.02) throw new Error('second');
    });
    const steps = record(world, 'afterStep');
    assert.throws(() => world.step(), /first/);
    stop();
    world.step();
    assert.equal(steps.length, 2);
    near(world.time, 2 / 60);
  });

  it('stops at once when unsubscribed, and only its own subscription', () => {
    const { world } = rain();
    let calls = 0;
    const count = () => calls++;
    world.on('begin', () => stop());
    const stop = world.on('begin', count);
    world.on('begin', count);
    run(world, 40);
    assert.equal(calls, 3);
  });

  it('may dispose of the world', () => {
    const { world } = rain();
    let calls = 0;
    const stop = world.on('afterStep', () => {
      calls++;
      world.dispose();
    });
    world.advance(0.1);
    stop();
    assert.deepEqual([calls, world.disposed], [1, true]);
  });

  it('may step another world', () => {
    const [first, second] = [rain(), rain()];
    const logs = [first, second].map(({ world }) => record(world, 'begin'));
    first.world.on('begin', () => run(second.world, 20));
    run(first.world, 40);
    assert.deepEqual(
      logs.map((log) => log.length),
      [3, 3],
    );
  });

  it("is not inherited by the next body in its body's slot", () => {
    const { world, balls } = rain();
    const log = record(balls[0], 'begin');
    balls[0].remove();
    addBall(world, 0, 1);
    run(world, 40);
    assert.equal(log.length, 0);
  });
});

describe('a body that would overflow', () => {
  function runaway() {
    const world = space();
    const rocket = addBall(world, 9.9e6, 0, { velocity: at(9e6, 0), name: 'rocket' });
    const neighbour = addBall(world, 0, 0, { velocity: at(60, 0) });
    return { world, rocket, neighbour };
  }

  it('is stopped, and step() names it once the step is complete', () => {
    const { world, rocket, neighbour } = runaway();
    assert.throws(() => world.step(), /RangeError: The body "rocket" was stopped/);
    assert.deepEqual(rocket.velocity, at(0, 0));
    world.step();
    near(neighbour.x, 2);
  });

  it('goes to a listener instead, if there is one', () => {
    const { world, rocket } = runaway();
    const log = record(world, 'overflow');
    run(world, 3);
    sameItems(
      log.map(([, body]) => body),
      [rocket],
    );
  });
});
