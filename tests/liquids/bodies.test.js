import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, capsule, chain, circle, polygon, World } from 'carom';
import * as rig from './rig.js';

const { at, below, close, G, level, meanOver, points, pour, run, runUntilAsleep, tank } = rig;

const liquidForce = (body) => body.forces().find(({ kind }) => kind === 'liquid')?.force;
const SHAPES = [
  (size) => box(2 * size, size),
  (size) => circle(size / 2),
  (size) => capsule(size, size / 3),
  (size) => polygon([at(-size, 0), at(size, 0), at(0, size)]),
];

describe('bodies in a liquid', () => {
  for (const seed of [1, 2, 3]) {
    it(`ten floats sleep with their pool, until a stone wakes it (${seed})`, () => {
      const random = rig.seeded(seed);
      const { world, water } = tank(5, 0.8);
      const floats = Array.from({ length: 10 }, (_, i) =>
        world.addBody({
          shape: SHAPES[i % 4](random(0.12, 0.22)),
          position: at(0.25 + 0.5 * i, random(1.05, 1.3)),
          angle: random(-1, 1),
          density: random(0.2, 0.8),
        }),
      );
      runUntilAsleep(world, 60);
      for (const float of floats) close(float.y, 0.82, 0.15, 'a float');
      const before = water.readPositions();
      run(world, 1);
      assert.deepEqual(water.readPositions(), before);
      world.addBody({ shape: circle(0.15), position: at(2.5, 2), density: 3 });
      run(world, 1);
      assert.ok(water.awake && floats.every((float) => float.awake));
      for (const float of floats) close(float.y, 0.82, 0.4, 'a float');
    });
  }

  it('floats fall when their sleeping pool is drained or removed', () => {
    for (const edit of [(water) => water.drain(box(9, 9), at(0, 0)), (water) => water.remove()]) {
      const { world, water } = tank(1.5, 0);
      const float = world.addBody({ shape: box(0.5, 0.2), position: at(0.75, 0.6), density: 0.5 });
      pour(water, 0, 0, 1.5, 0.6);
      runUntilAsleep(world, 20);
      close(liquidForce(float).y, float.mass * G, 0.03 * float.mass * G, 'the buoyancy');
      edit(water);
      run(world, 1);
      close(float.y, 0.1, 0.01);
    }
  });

  it('a thin stream turns a paddle wheel', () => {
    const world = new World();
    const shape = [0, 1, 2].map((i) => box(1.2, 0.03, { angle: (Math.PI * i) / 3 }));
    const wheel = world.addBody({ shape });
    world.addJoint({ type: 'revolute', a: wheel, anchor: at(0, 0) });
    const water = world.addLiquid();
    run(world, 3, () => water.fill(box(0.05, 0.1), at(0.42, 1.5), at(0, -2)));
    assert.ok(wheel.angularVelocity < -2, `it turns at ${wheel.angularVelocity}`);
    below(-wheel.angularVelocity * 0.42, Math.sqrt(4 + 2 * G * 2), "the paddles' speed");
  });

  for (const width of [0.05, 0.3]) {
    it(`a crate gets the momentum of a hose ${width} m wide`, () => {
      const world = new World({ gravity: at(0, 0) });
      const crate = world.addBody({ shape: box(1, 2), position: at(1.5, 0), density: 2 });
      const water = world.addLiquid();
      run(world, 0.5, () => water.fill(box(0.2, width), at(0, 0), at(5, 0)));
      run(world, 1);
      const mass = water.count * water.spacing ** 2;
      const left = mass * rig.mean(rig.velocities(water).map(({ x }) => x));
      close(crate.mass * crate.velocity.x + left, 5 * mass, 0.05 * 5 * mass, 'the momentum');
      assert.ok(crate.mass * crate.velocity.x > 0.7 * 5 * mass);
    });
  }

  it("a light raft bears a crate at Archimedes' draught", () => {
    const { world, water } = tank(3, 0.8);
    const raft = world.addBody({ shape: box(1.5, 0.3), position: at(1.5, 0.96), density: 0.05 });
    const crate = world.addBody({ shape: box(0.6, 0.2), position: at(1.5, 1.21), density: 1.5 });
    run(world, 10);
    const draught = meanOver(
      world,
      3,
      () => (level(water, 0, 0.5) + level(water, 2.5, 3)) / 2 - raft.y + 0.15,
    );
    close(draught, (raft.mass + crate.mass) / 1.5, 0.015, 'the draught');
    runUntilAsleep(world, 50);
  });

  it('a raft bears twenty times its weight level, and comes to rest', () => {
    const { world } = tank(3.3, 0.9, { spacing: 0.03 });
    const raft = world.addBody({ shape: box(1.1, 0.3), position: at(1.6, 1.06), density: 0.02 });
    const crate = world.addBody({ shape: box(0.4, 0.12), position: at(1.6, 1.28), mass: 0.15 });
    run(world, 5, () => below(Math.abs(raft.angle), 0.1, 'the tilt'));
    runUntilAsleep(world, 30);
    const sunk = raft.mass + crate.mass;
    close(0.9 + sunk / 3.3 - raft.y + 0.15, sunk / 1.1, 0.01, 'the draught');
  });

  it('a character stands on a raft, and stays afloat', () => {
    const { world, water } = tank(4, 1);
    const raft = world.addBody({ shape: box(2.4, 0.4), position: at(2, 1.21), density: 0.2 });
    const hero = world.addCharacter({ position: at(2, 1.85), width: 0.4, height: 0.8, mass: 0.3 });
    run(world, 10, () => (hero.velocity = at(0, hero.velocity.y)));
    assert.equal(hero.ground, raft);
    const draught = meanOver(
      world,
      2,
      () => (level(water, 0, 0.4) + level(water, 3.6, 4)) / 2 - raft.y + 0.2,
    );
    close(draught, (raft.mass + 0.3) / 2.4, 0.03, 'the draught');
  });

  it('a light character floats, and a heavy one wades', () => {
    for (const [mass, height] of [
      [0.12, 1],
      [5, 0.4],
    ]) {
      const { world, water } = tank(4, 0);
      const hero = world.addCharacter({ position: at(1, 0.41), width: 0.4, height: 0.8, mass });
      pour(water, 0, 0, 4, 1);
      run(world, 5);
      close(
        meanOver(world, 2, () => hero.position.y),
        height,
        0.12,
        'its height',
      );
      run(world, 1, () => (hero.velocity = at(1.5, hero.velocity.y)));
      assert.ok(hero.position.x > 1.7 && points(water).every(({ x, y }) => x > 0 && y > 0));
    }
  });

  for (const density of [0.002, 0.01, 0.05, 0.5]) {
    it(`a rope bears the buoyancy of a float of density ${density}`, () => {
      const { world, water } = tank(2, 0);
      const float = world.addBody({ shape: circle(0.25), position: at(1, 0.7), density });
      const rope = world.addJoint({
        type: 'distance',
        a: float,
        anchorA: at(1, 0.45),
        anchorB: at(1, 0),
      });
      pour(water, 0, 0, 2, 1.3);
      run(world, 0.25);
      const lift = (Math.PI * 0.25 ** 2 - float.mass) * G;
      run(world, 1, () => close(Math.abs(rope.force.y), lift, 0.05 * lift, 'the early pull'));
      close(
        meanOver(world, 0.5, () => Math.abs(rope.force.y)),
        lift,
        0.03 * lift,
        'the pull',
      );
      runUntilAsleep(world, 20);
      close(Math.abs(rope.force.y), lift, 0.05 * lift, 'the pull');
    });
  }

  for (const stop of ['a limit', 'a post', 'a loose post']) {
    it(`a tub that leans on ${stop} tips when its water outweighs it, and no sooner`, () => {
      const [light, heavy] = [0.7, 1.3].map((share) => {
        const world = new World();
        world.addBody({ type: 'static', shape: box(9, 1), position: at(0, -1.5) });
        const shape = [chain([at(-0.4, 1), at(-0.4, 0), at(0.8, 0), at(0.8, 1)])];
        // The water's middle is 0.2 m to one side of the pivot, and the tub's 0.3 m to the other.
        const mass = (1.2 * 0.5 * 0.2) / 0.3 / share;
        const tub = world.addBody({ shape, mass, inertia: 0.1, localCenter: at(-0.3, 0) });
        const limit = stop === 'a limit' ? { min: -1, max: 0 } : null;
        world.addJoint({ type: 'revolute', a: tub, anchor: at(0, 0), limit });
        const type = stop === 'a post' ? 'static' : 'dynamic';
        if (!limit) world.addBody({ type, shape: box(0.3, 1), position: at(-0.5, -0.5), mass: 9 });
        run(world, 0.3);
        pour(world.addLiquid(), -0.4, 0, 1.2, 0.5);
        let least = 0;
        run(world, 2, () => {
          least = Math.min(least, tub.angle);
        });
        return least;
      });
      close(light, 0, 0.02, 'the tilt under too little');
      below(heavy, -0.5, 'the tilt under more');
    });
  }

  it('a float on a rope is free to be pushed down, as an untied one is', () => {
    const [tied, untied] = [true, false].map((stays) => {
      const { world, water } = tank(2, 0);
      const float = world.addBody({ shape: circle(0.25), position: at(1, 1.2), density: 0.05 });
      const rope = world.addJoint({
        type: 'distance',
        a: float,
        anchorA: float.position,
        anchorB: at(1, 0),
        limit: { min: 0, max: 1.2 },
      });
      pour(water, 0, 0, 2, 1.8);
      run(world, 1);
      if (!stays) rope.remove();
      run(world, 0.5, () => {
        float.applyForce(at(0, -4));
        if (stays) below(Math.abs(float.velocity.y), 3, 'the speed');
      });
      return float.y;
    });
    below(untied, 0.9, 'its height');
    close(tied, untied, 0.1);
  });

  it('a light crate rises from the floor of a tank that fills, and a heavy one weighs less', () => {
    const { world, water } = tank(3, 0);
    const light = world.addBody({ shape: box(0.8, 0.4), position: at(0.7, 0.2), density: 0.5 });
    const heavy = world.addBody({ shape: box(0.8, 0.4), position: at(2.3, 0.2), density: 3 });
    run(world, 1);
    pour(water, 0, 0, 3, 1);
    run(world, 8);
    assert.ok(light.y > 0.8, `it is at ${light.y}`);
    close(
      meanOver(world, 0.2, () => liquidForce(heavy).y),
      0.32 * G,
      0.1 * 0.32 * G,
      'the buoyancy',
    );
  });

  it('200 small bodies gain no energy, and throw no water through a wall', () => {
    const random = rig.seeded(7);
    const { world, water } = tank(3, 0.8);
    for (let i = 0; i < 200; i++) {
      world.addBody({
        shape: i % 5 ? SHAPES[i % 4](random(0.02, 0.06)) : box(0.12, 0.01),
        position: at(0.1 + 0.145 * (i % 20), 1.2 + 0.15 * Math.floor(i / 20)),
        velocity: at(random(-2, 2), random(-6, 0)),
        density: random(0.2, 3),
      });
    }
    const start = rig.energy(world);
    let least = start;
    run(world, 5, (i) => {
      if (i % 10) return;
      const now = rig.energy(world);
      below(now, least + 0.015 * start, `the energy at ${world.time} s`);
      least = Math.min(least, now);
    });
    assert.ok(points(water).every(({ x, y }) => x > 0 && x < 3 && y > 0));
    below(
      meanOver(world, 0.5, () => rig.rmsSpeed(water)),
      0.15,
      "the water's speed",
    );
  });

  for (const [gap, density, force] of [
    [0, 1, 20],
    [0.005, 1, 20],
    [0.01, 0.2, 100],
  ]) {
    it(`a press has Pascal's ratio, with ${gap} m round its pistons, under ${force} N`, () => {
      const world = new World();
      rig.wall(world, [0, 3], [0, 0], [2.5, 0], [2.5, 3]);
      rig.wall(world, [0.5, 3], [0.5, 0.3], [1, 0.3], [1, 3]);
      const piston = (x, width) => {
        const body = world.addBody({
          shape: box(width - 2 * gap, 0.3),
          position: at(x, 1.15),
          density,
          mask: 2,
          category: 2,
        });
        world.addJoint({ type: 'prismatic', a: body, anchor: body.position, axis: at(0, 1) });
        return body;
      };
      const [small, large] = [piston(0.25, 0.5), piston(1.75, 1.5)];
      const stop = world.addJoint({
        type: 'distance',
        a: large,
        anchorA: large.position,
        anchorB: at(1.75, 3),
      });
      const water = world.addLiquid({ category: 3 });
      pour(water, 0, 0, 0.5, 1);
      pour(water, 0.5, 0, 0.5, 0.3);
      pour(water, 1, 0, 1.5, 1);
      const press = () => small.applyForce(at(0, -force));
      run(world, 0.5, press);
      close(Math.abs(stop.force.y), 3 * force, 0.15 * force, 'the early lift');
      run(world, 4.5, press);
      const { y } = small;
      const lift = meanOver(world, 3, () => {
        press();
        return Math.abs(stop.force.y);
      });
      close(lift, 3 * force, 0.15 * force, 'the lift');
      close(small.y, y, 0.005, 'the small piston');
      assert.ok(points(water).every((point) => point.y < 1.05));
    });
  }

  it('a crate that is put down in a pool takes the place of the water', () => {
    const { world, water } = tank(2, 1);
    world.addBody({ type: 'static', shape: box(0.8, 0.5), position: at(1, 0.25) });
    run(world, 4);
    assert.equal(water.amountIn(box(0.79, 0.49), at(1, 0.25)), 0);
    assert.ok(points(water).every(({ y }) => y > 0));
    close(
      meanOver(world, 2, () => (level(water, 0, 0.5) + level(water, 1.5, 2)) / 2),
      1.2,
      0.03,
    );
  });
});
