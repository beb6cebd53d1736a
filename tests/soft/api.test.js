import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { arc, box, capsule, chain, circle, polygon, tiles, World } from 'carom';
import { slice } from 'carom/cut';
import fc from 'fast-check';
import { ring } from '../api/support.js';
import {
  addJelly,
  addWall,
  assertValid,
  at,
  close,
  floored,
  follow,
  G,
  hoop,
  namesIn,
  near,
  outlineOf,
  record,
  run,
  shapeError,
  space,
  timeToSleep,
  U_SHAPE,
} from './support.js';

/** The signed areas of its triangles at rest. */
const triangleAreas = ({ restNodes: rest, triangles }) =>
  Array.from({ length: triangles.length / 3 }, (_, i) => {
    const [a, b, c] = triangles.subarray(3 * i, 3 * i + 3).map((node) => 2 * node);
    const cross = (p, q) => (rest[p] - rest[a]) * (rest[q + 1] - rest[a + 1]);
    return (cross(b, c) - cross(c, b)) / 2;
  });

describe('a mesh', () => {
  const shapes = {
    box: [box(2, 0.25, { offset: at(1, 2), angle: 0.3 }), 1],
    'rounded box': [box(1, 0.6, { cornerRadius: 0.2 }), 1],
    capsule: [capsule(0.8, 0.15), 1],
    U: [U_SHAPE, 1],
    hoop: [hoop(0.5, 0.3), 2],
    'traced circle': [polygon(ring(5000, 1)), 1],
    'plate with holes': [
      polygon(ring(4, 2), {
        holes: [-0.7, 0.7].map((x) => ring(16, 0.3).map((point) => at(point.x + x, point.y))),
      }),
      3,
    ],
    tiles: [tiles(['###', '# #', '####'], 0.5), 2],
  };
  for (const [name, [shape, loops]] of Object.entries(shapes)) {
    it(`fills a ${name}`, () => {
      const world = space();
      const soft = world.addSoftBody({ shape });
      const twin = world.addBody({ shape, enabled: false });
      close(soft.area, twin.mass, 0.01);
      near(soft.body.centerOfMass, twin.centerOfMass, 0.005);
      assert.equal(soft.loops.length, loops);
      assert.ok(soft.nodeCount < 200);
      assert.ok(triangleAreas(soft).every((area) => area > 0));
      run(world, 10);
      assert.ok(shapeError(soft) < 1e-5);
      assertValid(world);
    });
  }

  it('fills any star at any spacing', () => {
    const radii = fc.array(fc.integer({ min: 10, max: 100 }), { minLength: 4, maxLength: 24 });
    const property = fc.property(
      radii,
      fc.constantFrom(undefined, 0.05, 0.2, 5),
      (list, spacing) => {
        const points = ring(list.length, 0.01).map(({ x, y }, i) => at(x * list[i], y * list[i]));
        const world = space();
        const soft = world.addSoftBody({ shape: polygon(points), spacing });
        close(soft.area, world.addBody({ shape: polygon(points), enabled: false }).mass, 0.08);
        run(world, 3);
        assert.ok(shapeError(soft) < 0.005);
        world.dispose();
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('has its nodes about a spacing apart, and three across a thin part', () => {
    const world = space();
    close(world.addSoftBody({ shape: box(2, 2), spacing: 0.1 }).nodeCount, 21 * 21, 0.2);
    const { restNodes } = world.addSoftBody({ shape: box(4, 0.1) });
    assert.equal(
      new Set(restNodes.filter((_, i) => i % 2).map((y) => Math.round(1e4 * y + 1e3))).size,
      3,
    );
  });

  it('is read into the array that is given, between the last two steps', () => {
    const world = space();
    const jelly = addJelly(world, 1, 2, { velocity: at(6, 0) });
    world.step();
    const out = new Float32Array(100);
    assert.equal(jelly.readNodes(out, 0.5), out);
    near(at(out[0], out[1]), at(1.05 + jelly.restNodes[0], 2 + jelly.restNodes[1]));
    near(jelly.readVelocities()[10], 6);
  });
});

describe('its body', () => {
  it('stands for it in lists, and moves the whole', () => {
    const world = space();
    const jelly = addJelly(world, 0, 0, { name: 'plum', mass: 2 });
    assert.ok(world.find('plum') === jelly.body && world.softBodies[0] === jelly);
    close(jelly.modulus, (200 * 2) / jelly.area, 1e-5);
    Object.assign(jelly.body, { position: at(5, 5), angle: 1 });
    jelly.body.applyImpulse(at(4, 0));
    jelly.body.applyForce(at(0, 120));
    run(world, 30);
    near(jelly.body.velocity, at(2, 1));
    near(jelly.body.angle, 1);
    for (const { x, y } of outlineOf(jelly)) near(Math.hypot(x - 6, y - 5.4917), 0.25, 1e-3);
    jelly.body.remove();
    assert.deepEqual([jelly.removed, world.softBodies.length], [true, 0]);
    assert.throws(() => jelly.readNodes(), /was removed/);
  });

  it('hangs from a joint', () => {
    const world = new World();
    const { body } = addJelly(world, 1, 0, { linearDamping: 3, angularDamping: 3 });
    world.addJoint({ type: 'distance', a: body, anchorA: at(0.8, 0), anchorB: at(0, 0) });
    assert.ok(timeToSleep(world, 15) < 15);
    near(body.position, at(0, -1), 0.01);
  });

  it('weighs what its shape’s density says, however it is deformed', () => {
    const { world } = floored();
    const jelly = addJelly(world, 0, 0.25, { modulus: 30 });
    const { mass } = jelly.body;
    run(world, 60);
    jelly.body.shapes[0].density = 3;
    close(jelly.body.mass, 3 * mass, 1e-6);
  });

  it('has its weight and its support in its diagram, and so has what it carries', () => {
    const { world } = floored();
    const block = world.addSoftBody({ shape: box(1, 0.5), position: at(0, 0.25), modulus: 2000 });
    const crate = world.addBody({ shape: box(0.5, 0.5), position: at(0, 0.75), mass: 2 });
    run(world, 180);
    for (const body of [block.body, crate]) {
      near(
        body.forces().reduce((sum, { force }) => sum + force.y, 0),
        0,
        0.1,
      );
    }
    close(crate.forces().find(({ kind }) => kind === 'normal').force.y, 2 * G, 0.01);
  });
});

describe('events and queries', () => {
  it('give one begin, one hit and one end when two jellies touch', () => {
    const world = space();
    const pair = [-1, 1].map((side) => addJelly(world, side, 0, { velocity: at(-2 * side, 0) }));
    const log = record(world, 'begin', 'hit', 'end');
    let touched = 0;
    run(world, 120, () => {
      for (const { a, b, normal } of pair[1].body.contacts()) {
        assert.ok(a === pair[1].body && b === pair[0].body && normal.x < -0.9);
        touched++;
      }
    });
    assert.deepEqual(namesIn(log), ['begin', 'hit', 'end']);
    assert.ok(touched > 0);
    near(log[0][1].point, at(0, 0), 0.05);
    near(log[1][1].normalVelocity, -4, 0.2);
  });

  it('give one begin on a floor of many pieces, and an end when it is removed', () => {
    const world = new World();
    const points = Array.from({ length: 40 }, (_, i) => at(0.1 * i - 1, 0));
    const floor = world.addBody({ type: 'static', shape: chain(points) });
    const jelly = addJelly(world, 0, 0.25, { velocity: at(1, 0) });
    const log = record(floor, 'begin', 'end');
    run(world, 120);
    jelly.remove();
    world.step();
    assert.deepEqual(namesIn(log), ['begin', 'end']);
  });

  it('give the end of a touch to a body whose shape is removed', () => {
    const { world, floor } = floored();
    addJelly(world, 0, 0.25);
    run(world, 30);
    const log = record(floor, 'begin', 'end');
    floor.shapes[0].remove();
    world.step();
    assert.deepEqual(namesIn(log), ['end']);
  });

  it('ask beforeContact once in a step, and pass through what it switches off', () => {
    for (const soft of [false, true]) {
      const world = space();
      const thrown = addJelly(world, -1, 0, { velocity: at(3, 0) }).body;
      const target = soft ? addJelly(world, 0, 0).body : addWall(world, 0, 0, 0.5, 2);
      const log = record(world, 'begin', 'hit');
      const asked = [];
      thrown.on('beforeContact', (contact) => {
        const { a, b, point, normal, normalVelocity } = contact;
        asked.push({ a, b, point, normal, normalVelocity, time: world.time });
        contact.enabled = false;
      });
      run(world, 60);
      assert.deepEqual(log, []);
      near(thrown.position, at(2, 0), 1e-3);
      assert.equal(new Set(asked.map(({ time }) => time)).size, asked.length);
      const [{ a, b, point, normal, normalVelocity }] = asked;
      assert.ok(a === thrown && b === target && normal.x > 0.95);
      near(point, at(-0.25, 0), 0.1);
      near(normalVelocity, -3, 0.1);
    }
  });

  it('take the friction and the surface speed that beforeContact sets', () => {
    const { world } = floored({ friction: 0 });
    const { body } = world.addSoftBody({ shape: box(0.6, 0.3), position: at(0, 0.15) });
    world.on('beforeContact', (contact) =>
      Object.assign(contact, { friction: 0.1, surfaceSpeed: 2 }),
    );
    run(world, 60);
    close(body.velocity.x, 0.1 * G, 0.03);
    run(world, 120);
    close(body.velocity.x, 2, 0.01);
  });

  it('give a begin and an end on a shape that shatters as the touch begins', () => {
    const world = new World();
    const pane = world.addBody({ type: 'static', shape: box(8, 1), position: at(0, -0.5) });
    pane.shapes[0].breakImpulse = 0.01;
    world.addBody({ shape: box(0.5, 0.5), position: at(2, 0.25), velocity: at(0, -5) });
    const jelly = addJelly(world, 0, 0.25);
    const log = record(jelly.body, 'begin', 'end');
    world.step();
    assert.equal(pane.shapes.length, 0);
    run(world, 5);
    assert.deepEqual(namesIn(log), ['begin', 'end']);
  });

  it('meet its present outline', () => {
    const { world } = floored();
    const block = world.addSoftBody({ shape: box(1, 1), position: at(0, 0.5), modulus: 40 });
    run(world, 180);
    const top = follow(block, 0.1, 0.5)();
    assert.ok(top.y < 0.9);
    const hit = world.castRay(at(top.x, 3), at(top.x, 0));
    assert.ok(hit.body === block.body);
    near(hit.point, top);
    assert.equal(world.queryPoint(at(0, 0.95)).length, 0);
    assert.ok(world.queryPoint(at(0, 0.5))[0].body === block.body);
  });

  it('set off a sensor once', () => {
    const world = new World();
    const log = record(addWall(world, 0, -2, 2, 1, { sensor: true }), 'enter', 'leave');
    addJelly(world, 0, 0);
    run(world, 60);
    assert.deepEqual(namesIn(log), ['enter', 'leave']);
  });

  it('follow masks, groups and ignore()', () => {
    const { world, floor } = floored({ category: 2, group: -1 });
    const falling = [{ mask: 1 }, { group: -1 }, {}].map((more, x) =>
      addJelly(world, x, 0.3, more),
    );
    falling[2].body.ignore(floor);
    run(world, 60);
    assert.ok(falling.every(({ body }) => body.y < -3));
  });
});

describe('a sleeper', () => {
  const changes = {
    'its floor is removed': ({ floor }) => floor.remove(),
    'its floor is moved': ({ floor }) => Object.assign(floor, { y: -3 }),
    'its floor becomes a sensor': ({ floor }) => Object.assign(floor.shapes[0], { sensor: true }),
    'its modulus is set': ({ block }) => Object.assign(block, { modulus: 40 }),
    'its crate is struck': ({ crate }) => crate.applyImpulse(at(0, 2)),
    'a ball comes': ({ world }) =>
      world.addBody({ shape: circle(0.2), position: at(-2, 0.25), velocity: at(9, 0), mass: 3 }),
    'a jelly comes': ({ world }) => addJelly(world, -2, 0.25, { velocity: at(9, 0), mass: 3 }),
    'a wall is put in it': ({ world }) => addWall(world, 0.9, 0.25, 1, 0.5),
    'a blast reaches it': ({ world }) =>
      world.explode({ position: at(-1, 0), radius: 2, impulse: 2 }),
  };
  for (const [name, change] of Object.entries(changes)) {
    it(`wakes with what it carries when ${name}`, () => {
      const { world, floor } = floored();
      const block = world.addSoftBody({ shape: box(1, 0.5), position: at(0, 0.25) });
      const crate = world.addBody({ shape: box(0.5, 0.5), position: at(0, 0.75) });
      assert.ok(timeToSleep(world, 10) < 10);
      const log = record(world, 'wake');
      const before = crate.position;
      run(world, 5);
      assert.equal(log.length, 0);
      change({ world, floor, block, crate });
      run(world, 25);
      assert.equal(log.length, 2);
      assert.ok(Math.hypot(crate.x - before.x, crate.y - before.y) > 0.01);
    });
  }

  it('is not one that drifts', () => {
    const world = space();
    addJelly(world, 0, 0, { velocity: at(0.005, 0) });
    assert.equal(timeToSleep(world, 3), Infinity);
  });
});

describe('grips', () => {
  it('hold it until they are removed, or their body is', () => {
    for (const end of [(attachment) => attachment.remove(), ({ to }) => to.remove()]) {
      const world = new World();
      const jelly = addJelly(world, 0, 0);
      const attachment = jelly.attach(addWall(world, 0, 0.7, 1, 1), box(1, 0.2), at(0, 0.25));
      assert.ok(timeToSleep(world, 10) < 10);
      near(jelly.body.y, -0.01, 0.01);
      end(attachment);
      assert.deepEqual([attachment.removed, jelly.attachments.length], [true, 0]);
      run(world, 30);
      assert.ok(jelly.body.y < -1);
    }
  });

  it('keep the momenta of a soft body and the rigid one that it is glued to', () => {
    const world = space();
    const handle = world.addBody({
      shape: box(0.4, 0.4),
      position: at(-0.7, 0),
      velocity: at(0, 3),
    });
    world
      .addSoftBody({ shape: box(1, 0.2), modulus: 2000 })
      .attach(handle, box(0.1, 1), at(-0.5, 0));
    const { momentum, angularMomentum } = world;
    run(world, 300);
    near(world.momentum, momentum, 1e-3);
    close(world.angularMomentum, angularMomentum, 0.01);
  });

  it('let one that is pinned by a single node swing', () => {
    const world = new World();
    const jelly = addJelly(world, 0, 0, { angle: Math.PI / 2, angularDamping: 9 });
    jelly.attach(null, circle(0.01), at(0.25, 0));
    run(world, 400);
    near(jelly.body.centerOfMass, at(0.25, -0.28), 0.03);
  });

  it('pull the material at a point, with no more than their force', () => {
    const { world } = floored();
    const jelly = addJelly(world, 0, 0.25);
    const pull = jelly.pull(at(0.05, 0.45));
    pull.target = at(1, 2);
    run(world, 300);
    near(pull.point, at(1, 2), 0.05);
    assert.ok(jelly.body.y < 1.85);
    pull.maxForce = 0.5 * G * jelly.body.mass;
    run(world, 120);
    assert.ok(jelly.body.y < 0.4);
    pull.remove();
    assert.throws(() => pull.target, /was removed/);
  });
});

describe('with the rest of the world', () => {
  it('floats in a fluid as Archimedes says, and orbits in a field', () => {
    const pool = new World();
    pool.addField({ type: 'fluid', density: 1, drag: 3, area: box(10, 4), position: at(0, -2) });
    const raft = pool.addSoftBody({ shape: box(2, 0.5), position: at(0, 1), density: 0.4 });
    assert.ok(timeToSleep(pool, 20) < 20);
    near(raft.body.y, 0.05, 0.005);
    const sky = space();
    sky.addField({ type: 'point', strength: 8 });
    const moon = addJelly(sky, 2, 0, { velocity: at(0, 2) });
    run(sky, 400, () => near(Math.hypot(moon.body.x, moon.body.y), 2, 0.02));
  });

  for (const density of [0.3, 0.7, 2]) {
    it(`of density ${density} floats or sinks in a liquid, which stays out of it`, () => {
      const { world } = floored();
      for (const x of [-1.5, 1.5]) addWall(world, x, 1.5, 1, 3);
      const water = world.addLiquid();
      water.fill(box(2, 1), at(0, 0.5));
      const raft = world.addSoftBody({ shape: box(1, 0.4), position: at(0, 1.25), density });
      run(world, 360);
      const heights = [];
      run(world, 120, () => heights.push(raft.body.y));
      const mean = heights.reduce((sum, y) => sum + y) / heights.length;
      const level = 1 + (0.4 * density) / 2;
      near(mean, density > 1 ? 0.2 : level + 0.2 - 0.4 * density, 0.04);
      assert.ok(shapeError(raft) < 0.05);
    });
  }

  it('bears a character, who dents it, walks on it and jumps off it', () => {
    const { world } = floored();
    const bed = world.addSoftBody({ shape: box(4, 0.6), position: at(0, 0.3), modulus: 400 });
    const hero = world.addCharacter({ position: at(-1, 1.2), width: 0.5, height: 1, mass: 3 });
    run(world, 120);
    assert.ok(hero.ground === bed.body);
    assert.ok(hero.position.y > 0.9 && hero.position.y < 1.085, `${hero.position.y}`);
    run(world, 60, () => Object.assign(hero, { velocity: at(2, hero.velocity.y) }));
    near(hero.position.x, 1, 0.2);
    hero.jump(5);
    run(world, 25);
    assert.ok(hero.position.y > 2);
  });

  it('is pushed along by a character', () => {
    const { world } = floored();
    const block = world.addSoftBody({ shape: box(0.8, 0.8), position: at(1, 0.4), friction: 0.1 });
    const hero = world.addCharacter({ position: at(0, 0.5), width: 0.5, height: 1, mass: 3 });
    run(world, 120, () => Object.assign(hero, { velocity: at(1.5, hero.velocity.y) }));
    assert.ok(block.body.x > 2.5 && hero.position.x < block.body.x - 0.5, `${block.body.x}`);
  });
});

describe('bad input', () => {
  const far = at(9, 9);
  const calls = [
    [(world) => addJelly(world, 0, 0, { spacing: 1e-3 }), /spacing is 0.001.*2048 nodes/],
    [(world) => addJelly(world, 0, 0, { shape: box(1e5, 1e5), spacing: 1e-4 }), /2048 nodes/],
    [(world) => addJelly(world, 0, 0, { shape: chain([at(0, 0), far]) }), /is a line/],
    [(world) => addJelly(world, 0, 0, { shape: arc(1, 0, 2) }), /is a line/],
    [(world) => addJelly(world, 0, 0, { shape: polygon([at(0, 0), at(1, 1), far]) }), /no area/],
    [(world) => addJelly(world, 0, 0, { shape: circle(1, { sensor: true }) }), /shape.sensor/],
    [
      (world) => addJelly(world, 0, 0, { poissonRatio: 0.5 }),
      /poissonRatio must be from 0 to 0.49/,
    ],
    [(world) => addJelly(world, 0, 0, { modulos: 5 }), /Did you mean "modulus"/],
    [(world) => world.addSoftBody({}), /shape is missing/],
    [(_, jelly) => jelly.attach(null, circle(0.1), far), /holds no node/],
    [(_, jelly) => jelly.attach(jelly.body, circle(1), at(0, 0)), /to is a soft body/],
    [(_, jelly) => jelly.attach(undefined, circle(1), at(0, 0)), /to must be a body/],
    [(_, jelly) => jelly.pull(at(Number.NaN, 0)), /point.x must be finite/],
    [(_, jelly) => jelly.readNodes([]), /out must be a Float32Array/],
    [(_, jelly) => Object.assign(jelly, { modulus: 0 }), /modulus must be/],
    [(_, jelly) => Object.assign(jelly, { position: far }), /belongs to its body/],
    [(_, { body }) => Object.assign(body, { type: 'static' }), /soft body/],
    [(_, { body }) => Object.assign(body, { inertia: 1 }), /soft body/],
    [(_, { body }) => body.addShape(circle(1)), /soft body/],
    [(_, { body }) => body.shapes[0].remove(), /soft body/],
    [(_, { body }) => Object.assign(body.shapes[0], { geometry: circle(1) }), /soft body/],
    [(_, { body }) => Object.assign(body.shapes[0], { sensor: true }), /soft body/],
    [(_, jelly) => slice(jelly, at(-1, 0), at(1, 0)), /is a soft body/],
    [(_, { body }) => slice(body, at(-1, 0), at(1, 0)), /is a soft body/],
  ];
  for (const [i, [call, message]] of calls.entries()) {
    it(`${i + 1} is refused with ${message}, and leaves the world as it was`, () => {
      const world = new World();
      const jelly = addJelly(world, 0, 0);
      const before = world.save();
      assert.throws(() => call(world, jelly), message);
      assert.deepEqual(world.save(), before);
    });
  }
});
