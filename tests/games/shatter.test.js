import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, polygon, tiles, World } from 'carom';
import { near } from '../api/support.js';
import { onEveryRoute, WEIGHTLESS } from './routes.js';

const weightless = (name, test) => onEveryRoute(name, test, WEIGHTLESS);
const shot = ({ to }, speed) => ({ mass: 20, velocity: to(speed, 0) });

for (const form of ['ball', 'crate']) {
  weightless(`a ${form} of 20 kg at 30 m/s shatters a pane of 100, and goes on at 25`, (kit) => {
    const { slab, length, steps, log, nearPoint, world } = kit;
    const pane = slab(2, 0, 0.1, 4, { breakImpulse: length(100) });
    const [glass] = pane.shapes;
    const body = kit[form](0, 0, shot(kit, 30));
    const [shatters, hits, begins, ends] = ['shatter', 'hit', 'begin', 'end'].map((e) => log(e));
    const own = [log('shatter', pane), log('shatter', body)];
    steps(10);
    nearPoint(body.velocity, 25, 0);
    assert.deepEqual(
      [shatters, hits, begins, ends, ...own].map((list) => list.length),
      [1, 1, 1, 1, 1, 1],
    );
    const [{ shape, other, point, normal, impulse, tile }] = shatters;
    assert.ok(shape === glass && other === body.shapes[0] && tile === null);
    assert.ok(glass.removed && !pane.removed && !pane.shapes.length);
    nearPoint(point, 1.95, 0, 1e-3);
    near(normal, { x: -1, y: 0 }, 1e-5);
    for (const given of [impulse, hits[0].impulse]) near(given, length(100), length(1e-3));
    assert.equal(World.load(world.save()).hash(), world.hash());
  });

  weightless(`the pane holds a ${form} at 2 m/s`, (kit) => {
    const pane = kit.slab(1, 0, 0.1, 4, { breakImpulse: kit.length(100) });
    const body = kit[form](0, 0, shot(kit, 2));
    kit.steps(30);
    kit.nearPoint(body.velocity, 0, 0);
    assert.equal(pane.shapes.length, 1);
  });
}

weightless('a shot pays for each pane in one step, and the last stops it', (kit) => {
  const limits = [100, 200, 300, 1e4];
  const panes = limits.map((most, i) =>
    kit.slab(1 + i / 2, 0, 0.05, 4, { breakImpulse: kit.length(most) }),
  );
  const body = kit.ball(0, 0, shot(kit, 300), 0.1);
  const hits = kit.log('hit');
  kit.steps(1);
  assert.deepEqual(
    panes.map(({ shapes }) => shapes.length),
    [0, 0, 0, 1],
  );
  assert.deepEqual(
    hits.map(({ impulse }) => Math.round(impulse / kit.length(1))),
    [100, 200, 300, 5400],
  );
  kit.nearPoint(body.velocity, 0, 0);
});

weightless('two panes that are struck at once each give their own', (kit) => {
  for (const [y, most] of [
    [0.3, 100],
    [-0.3, 150],
  ]) {
    kit.slab(2, y, 0.1, 0.2, { breakImpulse: kit.length(most) });
  }
  const body = kit.crate(0, 0, { ...shot(kit, 30), fixedRotation: true });
  const shatters = kit.log('shatter');
  kit.steps(10);
  assert.equal(shatters.length, 2);
  kit.nearPoint(body.velocity, 17.5, 0, 1e-3);
});

weightless(
  'a dynamic pane takes the impulse that it gives, and a light one is only pushed',
  (kit) => {
    const pane = (y, mass) =>
      kit.slab(2, y, 0.1, 2, { type: 'dynamic', mass, breakImpulse: kit.length(100) });
    const [heavy, light] = [pane(0, 50), pane(5, 1)];
    const bodies = [0, 5].map((y) => kit.ball(0, y, shot(kit, 30)));
    kit.steps(10);
    kit.nearPoint(bodies[0].velocity, 25, 0);
    kit.nearPoint(heavy.velocity, 2, 0);
    kit.nearPoint(light.velocity, 600 / 21, 0);
    assert.deepEqual([heavy.shapes.length, light.shapes.length], [0, 1]);
  },
);

weightless('a shape of many pieces gives its impulse once, and goes whole', (kit) => {
  const outline = [
    [0, -0.5],
    [3, -0.5],
    [3, 0.5],
    [0, 0.5],
    [0, 0.3],
    [1, 0.3],
    [1, -0.3],
    [0, -0.3],
  ];
  const fork = polygon(
    outline.map(([x, y]) => kit.to(x, y)),
    { breakImpulse: kit.length(100) },
  );
  const post = box(kit.length(1), kit.length(1), { offset: kit.to(0, 9) });
  const owner = kit.add(2, 0, [fork, post], { type: 'static' });
  const body = kit.crate(0, 0, shot(kit, 100), 1.2);
  const shatters = kit.log('shatter');
  kit.steps(10);
  kit.nearPoint(body.velocity, 95, 0, 1e-3);
  assert.deepEqual([shatters.length, owner.shapes.length], [1, 1]);
});

weightless('a brittle shot shatters on a wall', (kit) => {
  kit.slab(2, 0, 1, 4);
  const body = kit.ball(0, 0, { ...shot(kit, 30), breakImpulse: kit.length(100) });
  kit.steps(5);
  assert.equal(body.shapes.length, 0);
});

weightless('a tile map loses the cells that are struck, one by one', (kit) => {
  const map = tiles(['####', '####', '####'], kit.length(1), { breakImpulse: kit.length(100) });
  const [wall] = kit.add(2, 1.5, map, { type: 'static' }).shapes;
  for (const again of [false, true]) {
    if (again) wall.geometry = map;
    const body = kit.ball(0, 0, shot(kit, 150), 0.3);
    const [shatters, hits] = [kit.log('shatter'), kit.log('hit')];
    kit.steps(4);
    kit.nearPoint(body.velocity, 130, 0, 1e-3);
    assert.deepEqual(wall.geometry.rows, ['####', '    ', '####']);
    const cells = [0, 1, 2, 3].map((column) => ({ column, row: 1, value: '#' }));
    for (const events of [shatters, hits])
      assert.deepEqual(
        events.map(({ tile }) => tile),
        cells,
      );
    body.remove();
  }
});

weightless("a legend's tile may be the only one that shatters", (kit) => {
  const legend = { 2: box(1, 1, { breakImpulse: kit.length(100) }) };
  const map = tiles([[2, 2, 1]], kit.length(1), { legend });
  const [wall] = kit.add(2, 0.5, map, { type: 'static' }).shapes;
  const body = kit.ball(0, 0, shot(kit, 30), 0.3);
  kit.steps(20);
  assert.deepEqual(wall.geometry.rows, [[0, 0, 1]]);
  kit.nearPoint(body.position, 3.7, 0, 0.01);
});

onEveryRoute('a steady weight does not break it, and a fall does', (kit) => {
  const panes = [0, 5].map((x) => kit.slab(x, -0.05, 3, 0.1, { breakImpulse: kit.length(100) }));
  for (let i = 0; i < 3; i++) kit.crate(0, 0.5 + i, { mass: 1000 });
  kit.crate(5, 0.6, { mass: 1000 });
  kit.steps(60);
  assert.deepEqual(
    panes.map(({ shapes }) => shapes.length),
    [1, 0],
  );
});

onEveryRoute('what stood on it wakes and falls', (kit) => {
  kit.slab(0, -0.05, 6, 0.1, { breakImpulse: kit.length(100) });
  const sleeper = kit.crate(2, 0.5);
  kit.steps(45);
  assert.equal(sleeper.awake, false);
  kit.ball(-2, 1, { mass: 20, velocity: kit.to(0, -30) });
  kit.steps(30);
  assert.ok(sleeper.y * kit.turn < 0);
});

for (const [speed, breaks] of [
  [30, true],
  [2, false],
]) {
  onEveryRoute(`a blow at ${speed} m/s comes to it through a crowd`, (kit) => {
    kit.slab(0, -0.5, 60, 1, { friction: 0 });
    const pane = kit.slab(0.55, 2, 0.1, 4, { breakImpulse: kit.length(100), friction: 0 });
    const row = [0, 1, 2, 3].flatMap((x) =>
      [0.5, 1.5].map((y) => kit.crate(-x, y, { friction: 0 })),
    );
    kit.steps(10);
    row.push(kit.crate(-4.2, 0.5, { ...shot(kit, speed), friction: 0 }));
    kit.steps(30);
    assert.equal(pane.shapes.length, breaks ? 0 : 1);
    const momentum = row.reduce((sum, body) => sum + body.mass * body.velocity.x, 0);
    if (breaks) near(momentum / kit.length(1), 500, 25);
  });
}

onEveryRoute('a crate that leans on it and is then thrown breaks it', (kit) => {
  kit.slab(0, -0.5, 60, 1, { friction: 0 });
  kit.slab(0.55, 2, 0.1, 4, { breakImpulse: kit.length(100), friction: 0 });
  const body = kit.crate(0, 0.5, { mass: 20 });
  kit.steps(10);
  body.velocity = kit.to(30, 0);
  kit.steps(2);
  near(body.velocity.x / kit.length(1), 25, 0.01);
});

it('a snapshot and a prediction bring it back, and it needs no listener', () => {
  const world = new World(WEIGHTLESS);
  const [glass] = world.addBody({ type: 'static', shape: box(0.1, 4), breakImpulse: 100 }).shapes;
  const options = { position: { x: -2, y: 0 }, velocity: { x: 30, y: 0 }, mass: 20 };
  const body = world.addBody({ shape: circle(0.5), ...options });
  const start = world.snapshot();
  const path = world.predict(body, 0.2);
  for (let again = 0; again < 2; again++) {
    assert.equal(glass.removed, false);
    for (const point of path) {
      world.step();
      assert.deepEqual(body.position, point);
    }
    assert.equal(glass.removed, true);
    world.restore(start);
  }
});

it('two shapes that shatter each other both say so', () => {
  const world = new World(WEIGHTLESS);
  for (const side of [-1, 1]) {
    const motion = { position: { x: side, y: 0 }, velocity: { x: -side * 40, y: 0 } };
    world.addBody({ shape: circle(0.5), breakImpulse: 1, ...motion });
  }
  const events = [];
  world.on('shatter', (event) => events.push(event));
  world.step();
  assert.ok(events.length === 2 && events[0].shape === events[1].other);
});

it('bad values are refused by name', () => {
  const [shape] = new World().addBody({ shape: circle(1) }).shapes;
  for (const key of ['breakImpulse', 'kick', 'staticFriction']) {
    const before = shape[key];
    for (const value of [-1, Number.NaN, '1', 1e30]) {
      assert.throws(() => Object.assign(shape, { [key]: value }), new RegExp(key));
    }
    assert.equal(shape[key], before);
  }
});
