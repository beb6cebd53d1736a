import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, tiles, World } from 'carom';
import { at, near } from '../api/support.js';
import { onEveryRoute, WEIGHTLESS } from './routes.js';
import { degrees } from './support.js';

const weightless = (name, test) => onEveryRoute(name, test, WEIGHTLESS);
const setting = (terms) => (pending) => Object.assign(pending, terms);
const disable = setting({ enabled: false });

for (const source of ['world', 'wall', 'shot']) {
  weightless(`a shot at 200 m/s passes a thin wall that the ${source} switches off`, (kit) => {
    const wall = kit.slab(5, 0, 0.02, 8);
    const shot = kit.ball(0, 0, { velocity: kit.to(200, 0) }, 0.05);
    ({ world: kit.world, wall, shot })[source].on('beforeContact', disable);
    const events = ['begin', 'hit', 'end'].map((name) => kit.log(name));
    kit.steps(6);
    kit.nearPoint(shot.velocity, 200, 0);
    kit.nearPoint(shot.position, 20, 0, 1e-3);
    assert.deepEqual(events, [[], [], []]);
  });
}

weightless('it sees a pair that arises in mid-step, where it strikes', (kit) => {
  kit.slab(1, 0, 0.1, 8);
  const behind = kit.slab(-3, 0, 0.1, 40);
  const shot = kit.ball(0, 0, { velocity: kit.to(600, 300), restitution: 1, friction: 0 }, 0.05);
  const seen = kit.log('beforeContact', behind);
  behind.on('beforeContact', disable);
  kit.steps(1);
  kit.nearPoint(shot.velocity, -600, 300, 1e-2);
  assert.equal(seen.length, 1);
  const [{ a, b, shapeB, point, normal, normalVelocity, restitution }] = seen;
  assert.ok(a === behind && b === shot && shapeB === shot.shapes[0] && restitution === 1);
  kit.nearPoint(point, -2.95, 2.35, 1e-3);
  near(normal, at(1, 0), 1e-5);
  near(normalVelocity / kit.length(1), -600, 1e-2);
});

onEveryRoute('a floor that is switched off ends its contact, and holds again after', (kit) => {
  kit.slab(0, -0.5, 8, 1);
  kit.slab(0, -4.5, 8, 1);
  const stack = [0.5, 1.5, 2.5].map((y) => kit.crate(0, y));
  kit.steps(5);
  const ends = kit.log('end');
  const stop = kit.world.on('beforeContact', (pending) => {
    pending.enabled = pending.a !== kit.world.bodies.at(-5);
  });
  kit.steps(12);
  assert.equal(ends.length, 1);
  assert.equal(stack[0].contacts().length, 1);
  near(stack[0].velocity.y * kit.turn, kit.length(-9.81 / 5), kit.length(0.02));
  kit.steps(80);
  stop();
  kit.nearPoint(stack[0].position, 0, -3.5, 0.03);
});

onEveryRoute('friction holds for that step alone, over static friction too', (kit) => {
  const { body, speed } = kit.incline(degrees(20), { friction: 0.7, staticFriction: 0.9 });
  const stop = body.on('beforeContact', (pending) => {
    near(pending.friction, 0.7, 1e-6);
    pending.friction = 0;
  });
  kit.steps(30);
  near(speed(), 0.5 * 9.81 * Math.sin(degrees(20)), 0.005);
  stop();
  kit.steps(40);
  near(speed(), 0, 1e-3);
});

onEveryRoute('surfaceSpeed makes a belt', (kit) => {
  kit.slab(0, -0.5, 20, 1).on('beforeContact', setting({ surfaceSpeed: kit.length(2) }));
  const body = kit.crate(0, 0.5);
  kit.steps(40);
  kit.nearPoint(body.velocity, 2, 0, 1e-3);
});

weightless('restitution makes a bounce, of a lone ball and of a crowd', (kit) => {
  kit.slab(1.2, 0, 1, 30).on('beforeContact', setting({ restitution: 0.5 }));
  const balls = [-8, -1, 0, 1, 2].map((y) => kit.ball(0, y, { velocity: kit.to(2, 0) }));
  kit.steps(12);
  for (const ball of balls) kit.nearPoint(ball.velocity, -1, 0, 1e-3);
});

weightless('it names the tile that a shot will strike', (kit) => {
  kit.add(0, 0, tiles(['abcdefgh'], kit.length(1)), { type: 'static' });
  const shot = kit.ball(0.5, 1.1, { velocity: kit.to(300, -60) }, 0.1);
  const seen = kit.log('beforeContact', shot);
  kit.steps(2);
  assert.deepEqual(seen[0].tile, { column: 5, row: 0, value: 'f' });
});

function heap(count) {
  const world = new World();
  world.addBody({ type: 'static', shape: box(40, 1) });
  for (let i = 0; i < count; i++) {
    const position = at((i % 20) * 0.7 + (i % 3) * 0.1, 1 + Math.floor(i / 20) * 0.7);
    const surface = { restitution: (i % 4) / 4, staticFriction: i % 5 ? null : 0.9 };
    world.addBody({ position, shape: i % 2 ? circle(0.25) : box(0.5, 0.4), ...surface });
  }
  return world;
}

it('a listener that sets nothing changes nothing, and hears each touching pair once a step', () => {
  for (const count of [6, 45, 500]) {
    const [plain, heard] = [heap(count), heap(count)];
    const nameOf = ({ a, b }) => [a.index, b.index].sort().join();
    const pairs = new Set();
    heard.on('beforeContact', (pending) => {
      assert.ok(!pairs.has(nameOf(pending)));
      pairs.add(nameOf(pending));
    });
    heard.on('hit', (hit) => assert.ok(pairs.has(nameOf(hit))));
    for (let i = 0; i < 50; i++) {
      pairs.clear();
      plain.step();
      heard.step();
    }
    assert.equal(heard.hash(), plain.hash());
  }
});

it('a body hears only its own pairs, and both bodies have a say', () => {
  const world = heap(3);
  const [floor, first] = world.bodies;
  floor.on('beforeContact', (pending) => {
    assert.ok(pending.a === floor && pending.normal.y > 0);
    pending.friction = 0.25;
  });
  let calls = 0;
  first.on('beforeContact', ({ a, normal, friction }) => {
    assert.ok(a === first && normal.y < 0 && friction === 0.25);
    calls++;
  });
  for (let i = 0; i < 30; i++) world.step();
  assert.ok(calls > 5);
});

it('it may read the world, and each call that would change it throws', () => {
  const [world, twin, other] = [heap(4), heap(4), heap(4)];
  const [floor, body] = world.bodies;
  const [lift] = [world, twin].map((each) => each.addBody({ type: 'kinematic' }));
  const snapshot = world.snapshot();
  const changes = [
    () => body.remove(),
    () => body.applyImpulse(at(1, 0)),
    () => body.addShape(circle(1)),
    () => body.ignore(floor),
    () => lift.moveTo(at(1, 1)),
    () => body.forces(),
    () => body.shapes[0].remove(),
    () => Object.assign(body, { velocity: at(1, 0) }),
    () => Object.assign(body.shapes[0], { kick: 1 }),
    () => Object.assign(body.shapes[0], { geometry: circle(1) }),
    () => Object.assign(world, { gravity: at(0, 0) }),
    () => world.addBody({ shape: circle(1) }),
    () => world.addJoint({ type: 'revolute', a: body, anchor: at(0, 0) }),
    () => world.addCharacter({ position: at(0, 9), width: 1, height: 2 }),
    () => world.explode({ position: at(0, 0), radius: 5, impulse: 5 }),
    () => world.restore(snapshot),
    () => world.snapshot(),
    () => world.save(),
    () => world.predict(body, 1),
    () => world.step(),
    () => world.dispose(),
  ];
  let calls = 0;
  other.on('beforeContact', () => assert.throws(changes[0], /beforeContact/));
  body.on('beforeContact', () => {
    for (const change of changes) assert.throws(change, /listener/, `${change}`);
    assert.equal(world.castRay(at(-9, 5), at(-9, -5)).body, floor);
    assert.deepEqual(world.queryPoint(body.position), body.shapes);
    assert.ok(world.contacts().length + world.stats.bodies + world.time + body.velocity.y > 0);
    other.step();
    calls++;
  });
  for (let i = 0; i < 40; i++) {
    world.step();
    twin.step();
  }
  assert.ok(calls > 5);
  assert.equal(world.hash(), twin.hash());
  assert.deepEqual(world.toJSON(), twin.toJSON());
});

it('an exception or a bad value comes out of step(), and the world goes on', () => {
  const faults = [
    [() => assert.fail('mine'), /mine/],
    [setting({ friction: -1 }), /friction must be/],
    [setting({ restitution: 2 }), /restitution must be/],
    [setting({ surfaceSpeed: Number.NaN }), /surfaceSpeed must be/],
    [setting({ enabled: 0 }), /enabled must be/],
    [setting({ enable: false }), /enable/],
  ];
  const [world, twin] = [heap(4), heap(4)];
  for (let i = 0; i < 25; i++) for (const each of [world, twin]) each.step();
  for (const [listener, message] of faults) {
    const stop = world.on('beforeContact', listener);
    assert.throws(() => world.predict(world.bodies[1], 0.1), message);
    assert.throws(() => world.step(), message);
    stop();
    twin.step();
    assert.equal(world.hash(), twin.hash());
  }
  world.step();
});

it('predict runs it, and no other listener', () => {
  const world = heap(1);
  const [floor, body] = world.bodies;
  floor.on('beforeContact', disable);
  const stops = ['beforeStep', 'afterStep', 'begin'].map((name) => world.on(name, assert.fail));
  const path = world.predict(body, 1);
  for (const stop of stops) stop();
  for (const point of path) {
    world.step();
    assert.deepEqual(body.position, point);
  }
  assert.ok(body.y < -3);
});
