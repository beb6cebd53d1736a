// Soft bodies against each other, themselves and every kind of rigid shape.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { arc, box, capsule, chain, circle, tiles, World } from 'carom';
import { fillJar } from '../../bench/soft-jar.js';
import { playSeed } from '../../bench/soft-sanity-scenes.js';
import {
  addCar,
  addJelly,
  addWall,
  assertValid,
  at,
  close,
  floored,
  G,
  near,
  nodesInside,
  outlineOf,
  run,
  shapeError,
  space,
  timeToSleep,
  U_SHAPE,
} from './support.js';

/** Runs the steps, none of which may leave the world with more energy than it began with. */
function runPassively(world, steps, afterStep) {
  const start = world.energy.total;
  run(world, steps, () => {
    assert.ok(world.energy.total <= start * 1.001);
    afterStep?.();
  });
}

describe('a jar', () => {
  it('of 50 jellies has no node inside another body, and sleeps within 15 s', () => {
    const world = fillJar(new World(), 50);
    while (world.stats.awake && world.time < 15) {
      run(world, 10);
      assert.equal(nodesInside(world), 0);
    }
    assert.equal(world.stats.awake, 0);
    assertValid(world);
  });

  it('of 500 has none either, when the last have landed on the rest', () => {
    const world = fillJar(new World(), 500);
    for (let i = 0; i < 4; i++) {
      run(world, 45);
      assert.equal(nodesInside(world), 0);
    }
  });
});

describe('at speed', () => {
  for (const modulus of [20, 200, 1e4]) {
    it(`a jelly of modulus ${modulus} passes through no chain and no jelly`, () => {
      for (let i = 0; i < 8; i++) {
        const world = space();
        const line = chain([at(0, -50), at(0, 50)]);
        const target =
          i % 2
            ? addJelly(world, 0, 0, { modulus }).body
            : world.addBody({ type: 'static', shape: line });
        const options = { modulus, angle: i, velocity: at(30, 0) };
        const thrown = addJelly(world, -1.5 - 0.06 * i, 0.004 * i, options);
        runPassively(world, 90, () => {
          assert.equal(nodesInside(world), 0);
          if (i % 2 === 0) assert.ok(outlineOf(thrown).every(({ x }) => x <= 0));
        });
        assert.ok(thrown.body.x < target.x);
        assert.ok(shapeError(thrown) < 0.0125);
      }
    });

    it(`a small shot at 100 m/s does not pass through a jelly of modulus ${modulus}`, () => {
      for (let i = 0; i < 12; i++) {
        const world = space();
        const jelly = addJelly(world, 0, 0, { modulus, angle: i, awake: i % 4 > 0 });
        const shot = world.addBody({
          shape: [circle(0.02), box(0.04, 0.04), capsule(0.04, 0.01)][i % 3],
          position: at(-3.5 - 0.14 * i, 0),
          velocity: at(100, 0),
          density: 5,
        });
        runPassively(world, 10, () => {
          assert.deepEqual(world.queryPoint(shot.position, { ignore: [shot] }), []);
        });
        close(world.momentum.x, 100 * shot.mass, 1e-3);
        assert.ok(jelly.body.momentum.x > 0.6 * world.momentum.x);
      }
    });
  }
});

describe('a soft U', () => {
  for (const modulus of [200, 1e4]) {
    it(`of modulus ${modulus} does not cross its arms when they are squeezed together`, () => {
      const world = space();
      const u = world.addSoftBody({ shape: U_SHAPE, modulus });
      u.attach(null, box(2, 0.1), at(0, -0.05));
      for (const side of [-1, 1]) {
        addWall(world, 0.71 * side, 1, 0.4, 0.3, {
          type: 'kinematic',
          velocity: at(-0.3 * side, 0),
        });
      }
      run(world, 64);
      const nodes = u.readNodes();
      const inner = (side) =>
        nodes.filter(
          (_, i) => i % 2 === 0 && u.restNodes[i] === 0.25 * side && u.restNodes[i + 1] > 0.9,
        );
      const gap = Math.min(...inner(1)) - Math.max(...inner(-1));
      assert.ok(gap > -2e-3 && gap < 0.02, `${gap}`);
    });
  }
});

describe('a car on soft tyres', () => {
  for (const [mass, modulus] of [
    [3, 2000],
    [30, 3e4],
  ]) {
    it(`of ${mass} kg drives, climbs a kerb, and has round tyres in the air`, () => {
      const { world } = floored({ friction: 1 });
      addWall(world, 30, 0, 50, 0.3, { friction: 1 });
      const { frame, wheels } = addCar(world, { mass, modulus });
      run(world, 60);
      for (const { tyre } of wheels) assert.ok(shapeError(tyre) > 3e-4);
      for (const { axle } of wheels) axle.motor = { speed: -10, maxForce: 1.5 * mass };
      run(world, 240);
      assert.ok(frame.x > 10);
      near(frame.y, 0.85, 0.03);
      close(frame.velocity.x, 4, 0.1);
      world.gravity = at(0, 2);
      run(world, 60);
      for (const { tyre, rim } of wheels) {
        for (const { x, y } of outlineOf(tyre).slice(0, tyre.loops[0].length)) {
          near(Math.hypot(x - rim.x, y - rim.y), 0.4, 0.004);
        }
      }
    });
  }
});

describe('a jelly on the ground', () => {
  const grounds = {
    chain: chain([at(-3, 1), at(-1, 0), at(1, 0), at(3, 1)]),
    curve: chain([at(-3, 2), at(-1.5, 0.4), at(0, 0), at(1.5, 0.4), at(3, 2)], { smooth: true }),
    arc: arc(2, Math.PI, 2 * Math.PI, { offset: at(0, 2) }),
    capsule: capsule(6, 0.5, { angle: Math.PI / 2, offset: at(0, -0.5) }),
    tiles: tiles(['############'], 0.5, { offset: at(-3, 0) }),
    'rounded box': box(6, 1, { cornerRadius: 0.3, offset: at(0, -0.5) }),
  };
  for (const [name, shape] of Object.entries(grounds)) {
    it(`comes to rest on a ${name}`, () => {
      const world = new World();
      world.addBody({ type: 'static', shape });
      const block = world.addSoftBody({ shape: box(0.5, 0.4), position: at(0.02, 3) });
      assert.ok(timeToSleep(world, 10) < 10);
      near(block.body.centerOfMass.y, 0.205, 0.02);
    });
  }

  it('slides over seams as friction alone would have it', () => {
    for (const friction of [0, 0.2]) {
      const world = new World();
      for (let i = 0; i < 20; i++) addWall(world, 0.5 * i - 1, -0.25, 0.5, 0.5, { friction });
      const { body } = world.addSoftBody({ shape: box(0.6, 0.3), position: at(0, 0.15), friction });
      run(world, 20);
      body.velocity = at(4, 0);
      run(world, 60);
      close(body.velocity.x, 4 - friction * G, 0.02);
    }
  });

  it('is held by static friction, and once it slips has only friction', () => {
    for (const [slope, acceleration] of [
      [0.5, 0],
      [0.7, 5],
    ]) {
      const surface = { friction: 0.2, staticFriction: 0.6 };
      const world = new World({ gravity: at(10 * slope, -10) });
      addWall(world, 0, -0.5, 100, 1, surface);
      const { body } = world.addSoftBody({
        shape: box(1, 0.2),
        position: at(0, 0.1),
        modulus: 2000,
      });
      Object.assign(body.shapes[0], surface);
      run(world, 60);
      const speed = body.velocity.x;
      run(world, 60);
      near(body.velocity.x - speed, acceleration, 0.05);
      assert.equal(body.x < 0.01, acceleration === 0);
    }
  });

  it('is carried by a belt and by a lift', () => {
    const { world, floor } = floored({ type: 'kinematic', surfaceSpeed: 1, velocity: at(0, 0.5) });
    const { body } = world.addSoftBody({ shape: box(0.6, 0.3), position: at(0, 0.15) });
    run(world, 120);
    near(body.velocity, at(1, 0.5), 0.01);
    near(body.y - floor.y, 0.65, 0.01);
  });

  it('jumps up through a one-way platform, and lands on it', () => {
    const world = new World();
    addWall(world, 0, 1, 4, 0.1, { oneWay: true });
    const { body } = world.addSoftBody({ shape: box(0.5, 0.4), velocity: at(0, 6) });
    assert.ok(timeToSleep(world, 10) < 10);
    near(body.y, 1.25, 0.01);
  });

  it('is not pierced by a spike that is finer than its mesh', () => {
    const { world } = floored();
    addWall(world, 0.03, 0.2, 0.01, 0.4);
    const { body } = world.addSoftBody({ shape: box(3, 0.3), position: at(0, 0.6), modulus: 2000 });
    run(world, 120);
    assert.ok(!world.queryPoint(at(0.03, 0.385)).includes(body.shapes[0]));
  });

  it('parts from one that it was made inside, without being thrown', () => {
    for (let i = 0; i < 6; i++) {
      const world = space();
      const pair = [addJelly(world, 0, 0, { angle: i }), addJelly(world, 0.08 + 0.06 * i, 0.01)];
      run(world, 120);
      assert.equal(nodesInside(world), 0);
      for (const { body } of pair) assert.ok(body.speed < 1);
    }
  });
});

describe('a light rigid body that something holds', () => {
  for (const gap of [0, 1e-4, 3e-3, 0.02, 0.1]) {
    it(`is not fired off by a stiff blow when its end is ${gap} m from the ground`, () => {
      for (const x of [-1.6, -0.8, 0.9, 1.7]) {
        const { world } = floored();
        const angle = Math.asin((0.5 - gap) / Math.hypot(2, 0.1)) - Math.atan2(0.1, 2);
        const position = at(0, 0.5);
        const plank = world.addBody({ shape: box(4, 0.2), position, angle, density: 0.2 });
        world.addJoint({ type: 'revolute', a: plank, anchor: position });
        const options = { density: 40, modulus: 4e6, velocity: at(0, -6) };
        addJelly(world, x, 1.5, options);
        addJelly(world, -x, 1.8, options);
        runPassively(world, 60);
      }
    });
  }

  it('carries a tower of any height on a stiff block, which sinks as Hooke says', () => {
    // On either side of the most bodies that are solved with the one that is pushed.
    for (const count of [6, 23, 24, 25, 26]) {
      const { world } = floored();
      const modulus = 5000;
      world.addSoftBody({ shape: box(3, 0.4), position: at(0, 0.2), modulus, poissonRatio: 0 });
      const slabs = Array.from({ length: count }, (_, i) =>
        world.addBody({ shape: box(3.2, 0.2), position: at(0, 0.5 + 0.2 * i), density: i ? 5 : 1 }),
      );
      assert.ok(timeToSleep(world, 10) < 10);
      const mass = slabs.reduce((sum, slab) => sum + slab.mass, 0.6);
      close(0.5 - slabs[0].y, (mass * G * 0.4) / (3 * modulus), 0.05);
    }
  });

  it('carries a heavy block as far down as its spring says', () => {
    const world = new World();
    const pan = world.addBody({ shape: box(1, 0.1) });
    const spring = { stiffness: 500, damping: 10 };
    world.addJoint({ type: 'prismatic', a: pan, anchor: at(0, 0), axis: at(0, 1), spring });
    world.addSoftBody({ shape: box(0.5, 0.5), position: at(0, 0.31), density: 20, modulus: 2e5 });
    assert.ok(timeToSleep(world, 10) < 10);
    close(-pan.y, (5.1 * G) / 500, 0.02);
  });

  it('is knocked away by a rigid shot as if the jelly on it were not there', () => {
    for (const speed of [3, 30, 300]) {
      const { world } = floored({ friction: 0 });
      const surface = { friction: 0, restitution: 1 };
      const crate = world.addBody({ shape: box(1, 1), position: at(0, 0.5), ...surface });
      addJelly(world, 0, 1.25, { friction: 0 });
      run(world, 20);
      const shot = { shape: circle(0.1), position: at(-0.6 - speed / 100, 0.5), gravityScale: 0 };
      world.addBody({ ...shot, ...surface, mass: 0.25, velocity: at(speed, 0) });
      run(world, 2);
      close(crate.velocity.x, 0.4 * speed, 0.02);
    }
  });

  it('lets a blow through if its joint breaks, and adds no energy', () => {
    for (const [breakForce, breaks] of [
      [200, true],
      [2e4, false],
    ]) {
      const world = new World();
      const shelf = world.addBody({ shape: box(1, 0.1) });
      const weld = world.addJoint({ type: 'weld', a: shelf, anchor: at(0, 0), breakForce });
      const { body } = addJelly(world, 0, 2, { density: 15, modulus: 2e5 });
      runPassively(world, 90);
      assert.equal(weld.removed, breaks);
      assert.equal(body.y < 0, breaks);
    }
  });
});

describe('random passive scenes', () => {
  const faultsOf = (seeds) => seeds.map(playSeed).flatMap(({ sane, line }) => (sane ? [] : [line]));

  it('stay intact, and never gain a fiftieth of their energy', () => {
    assert.deepEqual(faultsOf(Array.from({ length: 48 }, (_, i) => 1 + i)), []);
  });

  const hard = {
    'a light seesaw has its end on the ground': [581, 781, 1341, 5109, 5525, 5573],
    'a bridge is taut': [118, 518, 1214, 3254, 44446],
    'a thin plank lies between a stiff block and a crate': [90, 322, 946],
    'stiff tyres land under a heavy frame': [484, 796, 1180, 1492],
    'a small body is crushed against the floor in flight': [3157, 3617],
    'a sharp tip stands on the corners of a chain': [327, 1183, 2767, 2951],
    'an outline is wrapped round a corner': [1136, 1296, 3590],
    'a blow sets a stiff body spinning': [3337, 10017, 12009],
  };
  for (const [name, seeds] of Object.entries(hard)) {
    it(`stay sane where ${name}`, () => assert.deepEqual(faultsOf(seeds), []));
  }
});
