// Each scene of the playground does what its caption says.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { run } from './driving.js';
import { loadScene, SCENES } from './scene-host.js';

const near = (got, want, tolerance) =>
  assert.ok(Math.abs(got - want) <= tolerance, `${got} is not within ${tolerance} of ${want}`);

function play(name, seconds) {
  const scene = loadScene(name);
  scene.fire('pointermove', { x: -6, y: 1 });
  run(scene.world, seconds);
  return { ...scene, bodies: scene.world.bodies.filter(({ type }) => type === 'dynamic') };
}

/** The corners of a body's boxes and polygons, in the world. */
const cornersOf = (body) =>
  body.shapes
    .flatMap(({ geometry: { points = [], width, height } }) =>
      width ? [-0.5, 0.5].map((side) => ({ x: side * width, y: side * height })) : points,
    )
    .map((point) => body.toWorld(point));

/** Each scene's name, how long it runs, and what must then be true. */
const CLAIMS = [
  [
    'dam',
    20,
    ({ bodies: [light, , heavy, stone] }) => assert.ok(light.y > heavy.y && heavy.y > stone.y),
  ],
  [
    'tap',
    2,
    ({ world }) => {
      assert.ok(world.find('wheel').angularVelocity < -1);
      assert.ok(
        run(world, 20, () => world.find('cup').angle < -0.5),
        'the cup tips',
      );
    },
  ],
  [
    'layers',
    20,
    ({ world }) => {
      const [water, oil, honey] = world.liquids.map(
        (liquid) =>
          liquid.readPositions().reduce((sum, y, i) => sum + (i % 2) * y, 0) / liquid.count,
      );
      assert.ok(oil > water + 0.6 && world.find('block').y > water && world.find('block').y < oil);
      assert.ok(honey < 2);
    },
  ],
  ['shapes', 15, ({ world }) => assert.ok(world.bodies.every(({ y }) => y >= 0 && y < 6))],
  [
    'outlines',
    8,
    ({ bodies }) => {
      const [hoop, ...balls] = bodies.slice(-7);
      for (const { x, y } of balls) assert.ok(Math.hypot(x - hoop.x, y - hoop.y) < 1.45);
    },
  ],
  ['terrain', 12, ({ bodies }) => assert.ok(bodies.slice(0, 10).every(({ y }) => y > 0 && y < 6))],
  [
    'kinematic',
    0,
    ({ world, area }) => {
      const lift = world.bodies.findLast(({ type }) => type === 'kinematic');
      const outside = () =>
        cornersOf(lift).some(({ x, y }) => x > area.max.x - 0.5 || y > area.max.y);
      assert.ok(!run(world, 4 * Math.PI, outside), 'the lift stays between the walls');
      near(world.find('rider').x, 3, 0.05);
    },
  ],
  [
    'forces',
    20,
    ({ bodies: [damped, , free] }) => {
      assert.ok(Math.hypot(damped.x, damped.y - 4.5) < 1);
      near(Math.hypot(free.x, free.y - 4.5), 2.5, 0.25);
    },
  ],
  [
    'filters',
    10,
    ({ bodies }) => {
      for (const [i, { y }] of bodies.entries()) near(y, 1.95 + 2 * Math.floor(i / 12), 0.02);
    },
  ],
  [
    'jelly',
    3,
    ({ world }) => {
      const [slack, middling, firm] = world.bodies.filter((_, i) => i % 3 === 2).map(({ y }) => y);
      assert.ok(slack < middling && middling < firm && firm < 2.5);
    },
  ],
  ['stress', 10, ({ bodies: [beam, ball] }) => assert.ok(beam.y < 3.9 && ball.y > 4)],
  [
    'tyres',
    1,
    ({ world, bodies: [cart] }) => {
      assert.ok(run(world, 10, () => cart.x > 4));
      assert.ok(run(world, 10, () => cart.x < -4));
    },
  ],
  ['sleep', 3, ({ said }) => assert.equal(said.at(-1), '0 awake')],
  [
    'restitution',
    30,
    ({ bodies }) => {
      const { y, velocity } = bodies.at(-1);
      near(y + velocity.y ** 2 / (2 * 9.81), 8, 0.02);
    },
  ],
  [
    'friction',
    1.5,
    ({ bodies }) =>
      assert.deepEqual(
        bodies.map(({ velocity }) => velocity.x > 0.1),
        [true, true, false],
      ),
  ],
  [
    'rolling',
    30,
    ({ bodies }) => {
      near(bodies[0].velocity.x, 2.4, 0.02);
      near(bodies[0].x, 0, 9);
      for (const { velocity } of bodies.slice(1)) near(velocity.x, 0, 0.02);
    },
  ],
  ['conveyor', 3, ({ bodies }) => near(bodies[0].velocity.x, 2, 0.02)],
  [
    'one-way',
    3.9,
    ({ bodies }) => {
      for (const [i, y] of [0.4, 2.5, 4.5, 6.5].entries()) near(bodies[i].y, y, 0.02);
    },
  ],
  [
    'revolute',
    3,
    ({ bodies }) => {
      near(bodies[1].angularVelocity, 2, 0.02);
      near(bodies[2].angle, -0.6, 0.02);
    },
  ],
  ['prismatic', 2.9, ({ bodies }) => near(bodies[0].y, 6, 0.02)],
  [
    'wheel',
    0,
    ({ world, bodies: [cart, ...wheels] }) => {
      world.on('afterStep', () => {
        for (const wheel of wheels) assert.ok(cart.toLocal(wheel.position).y + 0.55 < -0.35);
      });
      assert.ok(run(world, 10, () => cart.x > 4));
      assert.ok(run(world, 10, () => cart.x < -4));
    },
  ],
  [
    'distance',
    5,
    ({
      world: {
        joints: [rod, , rope],
      },
    }) => {
      near(rod.position, Math.hypot(1.5, 3), 0.01);
      assert.ok(rope.position < 4.51);
    },
  ],
  ['weld', 8, ({ bodies }) => assert.ok(7 - bodies[4].y < (4 - bodies[10].y) / 2)],
  ['target', 3, ({ bodies }) => near(bodies.at(-1).x, -2.35, 0.02)],
  ['pulley', 2, ({ bodies }) => near(bodies[0].velocity.y, (2 * 9.81) / 21, 0.02)],
  [
    'gear',
    0,
    ({ world, bodies }) => {
      const clash = (cog) =>
        cornersOf(cog).some((point) => world.queryPoint(point).some(({ body }) => body !== cog));
      assert.ok(!run(world, 3, () => bodies.some(clash)), 'no tooth runs through another');
      near(bodies[3].angularVelocity, (-1.5 * 12) / 14, 0.01);
    },
  ],
  ['breaking', 30, ({ said }) => assert.match(said.at(-1), /broke under ([4-9]|\d\d) crates/)],
  ['events', 2, ({ said }) => assert.match(said[0], /Hit at -11\.12 m\/s, e = 0\.70/)],
  ['sensors', 20, ({ said }) => assert.deepEqual([said.length, said.at(-1)], [2 * 12, '0 inside'])],
  [
    'explode',
    1,
    ({ world, fire, bodies }) => {
      fire('click', { x: 0, y: 1 });
      assert.ok(run(world, 2, () => bodies.some(({ y }) => y > 9)));
    },
  ],
  [
    'cradle',
    2,
    ({ bodies }) =>
      assert.deepEqual(
        bodies.map(({ y }) => y > 2.51),
        [false, false, false, false, true],
      ),
  ],
  ['flight', 1, ({ bodies }) => near(bodies[0].y, 0.5 + 6 - 9.81 / 2, 0.001)],
  ['bullets', 20, ({ bodies }) => assert.ok(bodies.every(({ x }) => x < 6.5))],
  [
    'loads',
    20,
    ({ bodies }) => {
      near(bodies[19].y, 19.5 * 0.45, 0.1);
      near(bodies[21].y, 2.7, 0.03);
      assert.ok(Math.hypot(bodies.at(-1).x - 4, bodies.at(-1).y - 9) < 6.5);
    },
  ],
  [
    'seams',
    20,
    ({ bodies }) => {
      for (const [i, speed] of [1, 4, 10].entries())
        near(Math.abs(bodies[i].velocity.x), speed, 0.05);
    },
  ],
];

describe('the playground’s scenes', () => {
  for (const [name, seconds, check] of CLAIMS) it(name, () => check(play(name, seconds)));

  for (const name of ['bullets', 'explode', 'forces', 'one-way', 'sleep']) {
    it(`${name} answers a tap, but not the click that ends a drag`, () => {
      const { world, fire } = play(name, 1);
      const changes = (defaultPrevented) => {
        const before = world.hash();
        fire('click', { x: 0, y: 3, defaultPrevented });
        return world.hash() !== before;
      };
      assert.deepEqual([changes(true), changes(false)], [false, true]);
    });
  }

  // These throw things out of the picture on purpose.
  const open = ['bullets', 'conveyor', 'flight', 'rolling'];
  it('keep their bodies in the picture', () => {
    for (const name of SCENES.filter((name) => !open.includes(name))) {
      const { world, bodies, area } = play(name, 4);
      const { min, max } = area;
      const lost = ({ x, y }) => x < min.x || x > max.x || y < min.y || y > max.y;
      assert.ok(!run(world, 8, () => bodies.some(lost)), name);
    }
  });
});
