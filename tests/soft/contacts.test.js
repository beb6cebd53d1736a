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

describe('random passive scenes', () => {
  it('stay intact, and never gain a twentieth of their energy', () => {
    const results = Array.from({ length: 24 }, (_, i) => playSeed(1 + i));
    const faults = results.filter(({ intact, gain }) => !(intact && gain < 0.05));
    assert.deepEqual(
      faults.map(({ line }) => line),
      [],
    );
  });

  it('never blow up on a taut bridge', () => {
    for (let seed = 30; seed < 240; seed += 8) {
      const { kind, blown, line } = playSeed(seed);
      assert.ok(kind === 'bridge' && !blown, line);
    }
  });
});
