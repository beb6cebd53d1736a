import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, capsule, chain, circle, polygon, World } from 'carom';
import { cornerScene, hasRisen } from './corners.js';
import * as rig from './rig.js';

const { at, below, close, G, meanOver, points, pour, run, runUntilAsleep, tank, wall } = rig;

const lift = (body) => body.forces().find(({ kind }) => kind === 'liquid')?.force.y ?? 0;
/** Removes the water that is left of and under a point. */
const dryCorner = (water, x, y) => water.drain(box(9, 9), at(x - 4.5, y - 4.5));

describe('a body that should float', () => {
  it('rises from a corner of the bottom, whatever their shapes', () => {
    for (let seed = 1001; seed <= 1040; seed++) {
      const scene = cornerScene(seed);
      for (let time = 0; !hasRisen(scene); time += 0.25) {
        below(time, 30, `the time on the bottom in scene ${scene.name}`);
        run(scene.world, 0.25);
      }
    }
  });

  for (const [name, shape] of Object.entries({ crate: box(0.8, 0.8), ball: circle(0.4) })) {
    it(`rises from a corner before the water covers it, as a ${name}`, () => {
      const { world, water } = tank(3, 0);
      const body = world.addBody({ shape, position: at(0.4, 0.4), density: 0.25, friction: 0.3 });
      pour(water, 0, 0, 3, 0.65);
      dryCorner(water, 0.4, 0.4);
      run(world, 6);
      assert.ok(body.y > 0.65, `it is at ${body.y}`);
    });
  }

  it('rises from against a stone', () => {
    for (const radius of [0.12, 0.23, 0.37]) {
      const { world, water } = tank(2.5, 0);
      const stone = box(0.6, 0.8);
      world.addBody({ shape: stone, position: at(0.3, 0.4), density: 8 });
      const position = at(0.6 + radius, radius);
      const ball = world.addBody({ shape: circle(radius), position, density: 0.6 });
      pour(water, 0, 0, 2.5, 1.5);
      dryCorner(water, ball.x, ball.y);
      run(world, 6);
      assert.ok(ball.y > 1.2, `it is at ${ball.y}`);
    }
  });

  it('rises from the bottom as a thin boat, and its hold stays dry', () => {
    const { world, water } = tank(3, 0);
    const shape = chain([at(-0.6, 0.7), at(-0.6, 0), at(0.6, 0), at(0.6, 0.7)]);
    const boat = world.addBody({ shape, position: at(1.5, 0), mass: 0.24, localCenter: at(0, 0) });
    for (const x of [0, 2.1]) pour(water, x, 0, 0.9, 0.6);
    run(world, 10);
    const draught = meanOver(world, 2, () => rig.level(water, 0, 3) + 0.08 - boat.y);
    close(draught, 0.2, 0.015, 'the draught');
    assert.equal(water.amountIn(box(1.1, 0.6), boat.toWorld(at(0, 0.35))), 0);
  });

  it('has the buoyancy of its dry cabin, while it lies in a corner', () => {
    const { world, water } = tank(2, 0);
    const shape = [-1, 1].flatMap((side) => [
      box(0.8, 0.04, { offset: at(0, 0.28 * side) }),
      box(0.04, 0.6, { offset: at(0.38 * side, 0) }),
    ]);
    const hull = world.addBody({ shape, position: at(0.4, 0.3), mass: 1 });
    pour(water, 0, 0, 2, 1.5);
    dryCorner(water, 0.8, 0.6);
    run(world, 1);
    close(lift(hull), 0.48 * G, 0.03 * 0.48 * G, 'the buoyancy');
  });
});

describe('a pocket under a sunken body', () => {
  it("leaves it Archimedes' buoyancy, at any size and depth", () => {
    for (let radius = 0.08; radius < 0.8; radius *= 1.3) {
      for (const dry of [false, true]) {
        const { world, water } = tank(2, 0);
        const position = at(radius, radius);
        const ball = world.addBody({ shape: circle(radius), position, density: 3 });
        pour(water, 0, 0, 2, 3);
        if (dry) dryCorner(water, radius, radius);
        run(world, 0.5);
        const buoyancy = Math.PI * radius ** 2 * G;
        const mean = meanOver(world, 0.3, () => lift(ball));
        close(mean, buoyancy, 0.05 * buoyancy, `the lift at a radius of ${radius}`);
      }
    }
  });
});

describe('where air is behind a light body, the water holds it down', () => {
  const PLUGS = {
    ball: [circle(0.25), 0.2],
    lid: [box(0.5, 0.1), 0.05],
    capsule: [capsule(0.3, 0.1, { angle: Math.PI / 2 }), 0.1],
    cone: [polygon([at(-0.1, -0.15), at(0.1, -0.15), at(0.2, 0.15), at(-0.2, 0.15)]), 0],
  };
  /** Each is the right half of what lies under the hole, and its mirror image or another left. */
  const DRAINS = {
    hole: [],
    pipe: [
      [
        [0.85, 0],
        [0.85, -3],
      ],
      [
        [1.15, 0],
        [1.15, -3],
      ],
    ],
    elbow: [
      [
        [0.85, 0],
        [0.85, -0.5],
        [4, -0.5],
      ],
      [
        [1.15, 0],
        [1.15, -0.25],
        [4, -0.25],
      ],
    ],
    cellar: [
      [
        [0, 0],
        [0, -1],
        [2, -1],
        [2, 0],
      ],
    ],
  };
  for (const [drain, lines] of Object.entries(DRAINS)) {
    it(`as a plug over a ${drain}`, () => {
      for (const [name, [shape, y]] of Object.entries(PLUGS)) {
        const world = new World();
        wall(world, [0, 3], [0, 0], [0.85, 0]);
        wall(world, [2, 3], [2, 0], [1.15, 0]);
        for (const line of lines) wall(world, ...line);
        const plug = world.addBody({ shape, position: at(1, y), density: 0.5 });
        const water = world.addLiquid();
        run(world, 0.5);
        pour(water, 0, 0, 2, 1.5);
        runUntilAsleep(world, 15);
        close(plug.y, y, 0.02, `the ${name}`);
        assert.ok(
          points(water).every((point) => point.y > 0),
          name,
        );
      }
    });
  }

  for (const height of [0.04, 0.3]) {
    it(`as a piston ${height} m thick, over a short, shut cylinder`, () => {
      const { world, water } = tank(0.8, 0);
      const position = at(0.4, 0.2 + height / 2);
      const piston = world.addBody({ shape: box(0.79, height), position, mass: 0.2 });
      world.addJoint({
        type: 'prismatic',
        a: piston,
        anchor: position,
        axis: at(0, 1),
        limit: { min: 0, max: 0 },
      });
      const weight = pour(water, 0, 0.2 + height, 0.8, 1) * 0.05 ** 2 * G;
      run(world, 1.5);
      close(
        meanOver(world, 0.3, () => lift(piston)),
        -weight,
        0.03 * weight,
        'the load',
      );
    });
  }
});

it('a ball floats to the top of a sealed, full tank, and leaves it calm', () => {
  const { world, water } = tank(1.5, 0);
  wall(world, [0, 1.5], [1.5, 1.5]);
  const ball = world.addBody({ shape: circle(0.17), position: at(0.6, 0.4), density: 0.5 });
  pour(water, 0, 0, 1.5, 1.5);
  run(world, 5, () => below(rig.rmsSpeed(water), 0.3, "the water's speed"));
  close(ball.y, 1.33, 0.05);
});
