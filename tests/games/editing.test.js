// Shapes that change in place, bodies that ignore each other, and sensors that see sensors.
import assert from 'node:assert/strict';
import { it } from 'node:test';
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
} from '../api/support.js';
import { inBothUnits } from './support.js';

inBothUnits('a resting ball that grows rises, is not thrown, and stays in touch', (kit) => {
  const { world, length } = kit;
  kit.slab(0, -0.5, 20, 1);
  const ball = kit.add(0, 0.5, circle(length(0.5)));
  run(world, 90);
  const log = record(world, 'begin', 'end');
  run(world, 120, (i) => {
    ball.shapes[0].geometry = circle(length(0.5 + Math.min(i + 1, 60) / 120));
    assert.ok(Math.abs(ball.y) < length(1.01));
  });
  kit.nearPoint(ball.position, 0, 1, 0.01);
  near(ball.mass, Math.PI);
  assert.deepEqual(namesIn(log), []);
});

for (const anew of [false, true]) {
  const name = anew ? 'the same but for a far corner' : 'itself';
  inBothUnits(`a crate stays on a slope whose geometry is set to ${name} in each step`, (kit) => {
    const { world, to, length, turn } = kit;
    const wedge = (depth) =>
      polygon([to(-9, -0.5), to(0, -depth), to(9, -0.5), to(9, 0), to(-9, 0)]);
    const [slope] = kit.add(0, 0, wedge(2), { type: 'static', angle: 0.3 * turn }).shapes;
    const crate = world.addBody({
      position: slope.body.toWorld(to(0, 0.5)),
      angle: 0.3 * turn,
      shape: box(length(1), length(1)),
    });
    run(world, 20);
    const { position } = crate;
    const log = record(world, 'begin', 'end');
    run(world, 600, (i) => {
      const { geometry } = slope;
      slope.geometry = anew ? wedge(2 + (i % 2)) : geometry;
    });
    near(crate.position, position, length(1e-3));
    assert.deepEqual(namesIn(log), []);
  });
}

it('a shape can take any other form, with no event while it still touches', () => {
  const { world, floor } = floored();
  const crate = addBox(world, 0.5, 0.5);
  run(world, 90);
  const log = record(world, 'begin', 'end');
  const [shape] = floor.shapes;
  const offset = at(-2, 0.5);
  for (const form of [
    tiles(['####', '# # '], 1, { offset }),
    box(9, 1),
    tiles(['#'], 9, { offset }),
  ]) {
    shape.geometry = form;
    assert.equal(shape.geometry.type, form.type);
    run(world, 60);
    near(crate.y, 0.5, 0.01);
  }
  assert.deepEqual(namesIn(log), []);
  shape.geometry = circle(0.1, { offset: at(9, 0), friction: 0.1 });
  run(world, 30);
  assert.deepEqual(namesIn(log), ['end']);
  assert.ok(crate.y < -0.5 && shape.friction === 0.1);
});

it('geometry goes into snapshots and saved worlds, and a bad one changes nothing', () => {
  const world = space();
  const ball = addBall(world, 0, 0);
  const [shape] = ball.shapes;
  const [snapshot, hash, geometry] = [world.snapshot(), world.hash(), shape.geometry];
  assert.throws(() => Object.assign(shape, { geometry: circle(-1) }), /geometry\.radius/);
  assert.throws(
    () => Object.assign(shape, { geometry: polygon([at(0, 0), at(1, 1), at(2, 2)]) }),
    /geometry has no area/,
  );
  assert.equal(world.hash(), hash);
  shape.geometry = polygon(L_SHAPE);
  near(ball.centerOfMass, at(5 / 6, 5 / 6));
  const copy = World.load(world.save());
  assert.deepEqual(copy.bodies[0].shapes[0].geometry, shape.geometry);
  for (const each of [world, copy]) each.step();
  assert.equal(copy.hash(), world.hash());
  world.restore(snapshot);
  assert.deepEqual([world.hash(), shape.geometry], [hash, geometry]);
});

it('the mass is right after shapes of very different weights come and go', () => {
  const body = addBox(space(), 0, 0);
  const added = Array.from({ length: 200 }, (_, i) =>
    body.addShape(box(10 ** (i % 5), 1, { offset: at(1000 * i, i), density: 10 ** (i % 9) })),
  );
  for (const shape of added) shape.remove();
  assert.deepEqual([body.mass, body.centerOfMass], [1, at(0, 0)]);
  near(body.inertia, 1 / 6, 1e-6);
});

it('adding, changing and removing a shape wakes only what is near it', () => {
  const { world, floor } = floored();
  const ledge = floor.addShape(box(2, 1, { offset: at(0, 5) }));
  const [low, high] = [addBox(world, 0, 0.5), addBox(world, 0, 5.5)];
  run(world, 90);
  floor.addShape(circle(1, { offset: at(50, 2) })).remove();
  assert.equal(world.stats.awake, 0);
  ledge.friction = 0.1;
  assert.deepEqual([low.awake, high.awake], [false, true]);
  run(world, 90);
  ledge.remove();
  assert.deepEqual([low.awake, high.awake], [false, true]);
});

// An edit walks the shorter of the shape's pieces and the body's contacts, so both are tried.
for (const lines of [1, 3, 200]) {
  it(`an edit to a shelf of ${lines} lines reaches all on it, and nothing else on its body`, () => {
    const world = new World();
    const points = Array.from({ length: lines + 1 }, (_, i) => at((12 * i) / lines, 0));
    const shape = [0, 1, 2, 3].map((i) => chain(points, { offset: at(0, 5 * i) }));
    const level = world.addBody({ type: 'static', shape });
    const balls = [[], [], [], []];
    // One at a time and shelf by shelf, so that the shelves' contacts are made in turns.
    for (let i = 0; i < 20; i++) {
      balls[i % 4].push(addBall(world, 1 + i / 2, 5 * (i % 4) + 0.5));
      world.step();
    }
    const awakeAfter = (edit) => {
      run(world, 90);
      edit();
      return balls.map((row) => row.filter((ball) => ball.awake).length);
    };
    const [bottom, middle, upper] = level.shapes;
    assert.deepEqual(
      awakeAfter(() => Object.assign(upper, { friction: 0.1 })),
      [0, 0, 5, 0],
    );
    assert.deepEqual(
      awakeAfter(() => Object.assign(bottom, { mask: 0 })),
      [5, 0, 0, 0],
    );
    assert.deepEqual(
      awakeAfter(() => middle.remove()),
      [5, 5, 0, 0],
    );
    run(world, 90);
    assert.deepEqual(
      balls.map((row) => row.filter((ball) => ball.y > 0).length),
      [0, 0, 5, 5],
    );
    assert.equal(World.load(world.save()).hash(), world.hash());
  });
}

it('a body that is unpinned from a level of many shapes lands on it', () => {
  const { world, floor } = floored();
  floor.addShape(box(1, 1, { offset: at(30, 0) }));
  const crate = addBox(world, 0, 0.5);
  const pin = world.addJoint({ type: 'revolute', a: floor, b: crate, anchor: at(0, 0.5) });
  run(world, 90);
  pin.remove();
  run(world, 60);
  near(crate.y, 0.5, 1e-3);
});

it('two bodies that ignore each other pass, and meet again afterwards', () => {
  const { world, floor } = floored();
  const [low, high] = [addBox(world, 0, 0.5), addBox(world, 0, 1.5)];
  low.addShape(circle(0.1, { sensor: true }));
  run(world, 90);
  const log = record(low, 'begin', 'end', 'enter');
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  low.ignore(high);
  assert.notEqual(world.hash(), hash);
  assert.deepEqual(world.toJSON().ignored, [[1, 2]]);
  for (const each of [World.fromJSON(world.toJSON()), World.load(world.save()), world]) {
    run(each, 60);
    near(each.bodies[2].y, 0.5, 0.01);
  }
  assert.deepEqual(namesIn(log), ['end']);
  high.ignore(low, false);
  run(world, 120);
  assert.ok(Math.hypot(high.x - low.x, high.y - low.y) > 0.98);
  world.restore(snapshot);
  assert.equal(world.toJSON().ignored, undefined);

  floor.ignore(low);
  low.remove();
  const heir = addBox(world, 5, 0.5);
  run(world, 30);
  near(heir.y, 0.5, 0.01);
  assert.throws(() => heir.ignore(heir), /RangeError: other is the same body/);
  assert.throws(() => heir.ignore(low), /removed/);
  assert.throws(() => World.fromJSON({ bodies: [{}], ignored: [[0, 'x']] }), /ignored\[0\]\[1\]/);
});

it('a sensor with detectSensors reports other sensors, and each leave matches an enter', () => {
  const world = space();
  const [hit] = addBall(world, 0, 0, { sensor: true }).shapes;
  const [hurt] = addBall(world, 0.5, 0, { sensor: true }).shapes;
  const log = record(world, 'enter', 'leave');
  const stepped = (...wanted) => {
    run(world, 60);
    const got = log.splice(0).flatMap(([name, { sensor, visitor }]) => [name, sensor, visitor]);
    sameItems(got, wanted);
  };
  stepped();
  hit.detectSensors = true;
  stepped('enter', hit, hurt);
  hurt.detectSensors = true;
  stepped('enter', hurt, hit);
  hit.detectSensors = false;
  stepped('leave', hit, hurt);
  const copy = World.fromJSON(world.toJSON());
  const entered = record(copy, 'enter');
  copy.step();
  assert.equal(entered.length, 1);
  hit.body.remove();
  stepped('leave', hurt, hit);
});
