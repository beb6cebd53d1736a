import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, capsule, chain, circle, polygon, tiles, World } from 'carom';
import {
  addBall,
  at,
  floored,
  L_SHAPE,
  near,
  outline,
  record,
  ring,
  run,
  sameItems,
} from './support.js';

const covers = (world, x, y) => world.queryPoint(at(x, y)).length > 0;

it('the helpers build plain data', () => {
  assert.deepEqual(circle(1, { sensor: true }), { type: 'circle', radius: 1, sensor: true });
  assert.deepEqual(box(1, 2), { type: 'box', width: 1, height: 2 });
  assert.deepEqual(capsule(1, 2), { type: 'capsule', length: 1, radius: 2 });
  assert.deepEqual(polygon(L_SHAPE), { type: 'polygon', points: L_SHAPE });
  assert.deepEqual(chain(L_SHAPE, { loop: true }), { type: 'chain', points: L_SHAPE, loop: true });
  assert.deepEqual(tiles(['#'], 2), { type: 'tiles', rows: ['#'], size: 2 });
});

describe('mass', () => {
  const areas = [
    [circle(2), 4 * Math.PI],
    [box(2, 3, { cornerRadius: 0.5 }), 5 + Math.PI / 4],
    [capsule(2, 0.5), 2 + Math.PI / 4],
    [tiles(['# ', '##'], 2), 12],
  ];
  for (const [shape, area] of areas) {
    it(`of a ${shape.type} is its area times its density`, () => {
      near(new World().addBody({ shape, density: 3 }).mass, 3 * area);
    });
  }

  it('of an L is the same in either winding, closed or not', () => {
    const closed = [...L_SHAPE, L_SHAPE[0]];
    for (const points of [L_SHAPE, L_SHAPE.toReversed(), closed, closed.toReversed()]) {
      const world = new World();
      const body = world.addBody({ position: at(10, 10), shape: polygon(points) });
      assert.deepEqual([covers(world, 10.01, 10.01), covers(world, 9.99, 10.01)], [true, false]);
      assert.equal(body.shapes.length, 1);
      near(body.position, at(10, 10));
      near(body.mass, 3);
      near(body.centerOfMass, at(10.8333, 10.8333));
      near(body.inertia, 1.8333);
    }
  });

  it('follows shapes as they come, change and go', () => {
    const body = new World().addBody({ shape: box(1, 1), density: 2 });
    const [first] = body.shapes;
    const second = body.addShape(box(1, 1, { offset: at(2, 0) }));
    sameItems(body.shapes, [first, second]);
    near(body.mass, 4);
    near(body.centerOfMass, at(1, 0));
    second.density = 6;
    near(body.mass, 8);
    second.sensor = true;
    near(body.mass, 2);
    second.remove();
    sameItems(body.shapes, [first]);
    assert.deepEqual(body.position, at(0, 0));
  });
});

describe('geometry', () => {
  it('a 48-sided polygon keeps all its points', () => {
    const world = new World();
    const points = ring(48, 10);
    const body = world.addBody({ shape: polygon(points) });
    assert.deepEqual(body.shapes[0].geometry.points, points);
    assert.ok(points.every(({ x, y }) => covers(world, 0.9995 * x, 0.9995 * y)));
    near(body.mass, 2400 * Math.sin(Math.PI / 24), 1e-3);
  });

  it("a ring's hole is empty", () => {
    const world = new World();
    const body = world.addBody({ shape: polygon(ring(4, 2), { holes: [ring(4, 1)] }) });
    assert.deepEqual([covers(world, 0, 0), covers(world, 1.5, 0)], [false, true]);
    near(body.mass, 6);
  });

  it('a polygon of 20,000 points is taken', () => {
    near(new World().addBody({ shape: polygon(ring(20000, 100)) }).mass, Math.PI * 1e4, 1);
  });

  it('tiles run down from the origin, in ragged rows of any characters or numbers', () => {
    const world = new World();
    world.addBody({ type: 'static', shape: tiles(['#.0\r', ' 🟫 x', [0, 0, 7]], 1) });
    const seen = [0, 1, 2].map((y) =>
      [0, 1, 2, 3].map((x) => +covers(world, x + 0.5, -y - 0.5)).join(''),
    );
    assert.deepEqual(seen, ['1000', '0101', '0010']);
  });

  it('a chain closes only if it loops', () => {
    for (const loop of [false, true]) {
      const world = new World();
      world.addBody({
        type: 'static',
        shape: chain(outline([0, 0], [2, 0], [2, 2], [0, 2]), { loop }),
      });
      near(world.castRay(at(-1, 1), at(3, 1)).point.x, loop ? 0 : 2);
    }
  });

  it('is a frozen copy, which makes the same shape again', () => {
    const points = structuredClone(L_SHAPE);
    const body = new World().addBody({ shape: polygon(points, { friction: 0.1, angle: 0.3 }) });
    const { geometry } = body.shapes[0];
    points[0].x = 99;
    assert.deepEqual(geometry, { type: 'polygon', points: L_SHAPE, offset: at(0, 0), angle: 0.3 });
    assert.ok([geometry, geometry.points, geometry.points[0]].every(Object.isFrozen));
    body.addShape(geometry);
    near(body.mass, 6);
  });
});

describe('surface values', () => {
  const surfaceOf = (shape, like) =>
    Object.fromEntries(Object.keys(like).map((key) => [key, shape[key]]));
  const custom = {
    density: 0.1,
    friction: 1 / 3,
    restitution: 0.7,
    rollingResistance: 0.01,
    surfaceSpeed: -0.3,
    sensor: true,
    oneWay: at(0.1, 2),
    category: 2 ** 31,
    mask: ~2,
    group: -4,
  };

  it('have the stated defaults', () => {
    assert.deepEqual(surfaceOf(addBall(new World(), 0, 0).shapes[0], custom), {
      density: 1,
      friction: 0.6,
      restitution: null,
      rollingResistance: 0,
      surfaceSpeed: 0,
      sensor: false,
      oneWay: false,
      category: 1,
      mask: 0xffffffff,
      group: 0,
    });
  });

  it('read back exactly, from the body, the shape or a setter', () => {
    const world = new World();
    const inherited = addBall(world, 0, 0, custom);
    const shapes = [
      inherited.shapes[0],
      inherited.addShape(circle(1)),
      world.addBody({ shape: circle(1, custom), friction: 0.9 }).shapes[0],
      Object.assign(addBall(world, 0, 0).shapes[0], custom),
    ];
    for (const shape of shapes) assert.deepEqual(surfaceOf(shape, custom), custom);
    shapes[0].restitution = null;
    assert.deepEqual([shapes[0].restitution, shapes[1].restitution], [null, 0.7]);
  });

  const bounces = [
    [undefined, 'product', 0.8],
    [0.5, 'product', 0.4],
    [0.5, 'average', 0.65],
    [0.5, 'min', 0.5],
    [0.5, 'max', 0.8],
  ];
  for (const [restitution, restitutionRule, want] of bounces) {
    it(`0.8 on a floor of ${restitution} bounces with ${want} by ${restitutionRule}`, () => {
      const { world } = floored({ restitution }, { restitutionRule, gravity: at(0, 0) });
      const ball = addBall(world, 0, 1, { restitution: 0.8, velocity: at(0, -5) });
      const hits = record(ball, 'hit');
      run(world, 20);
      near(hits[0][1].restitution, want);
      near(ball.velocity.y, 5 * want, 1e-3);
    });
  }

  const filters = [
    [{ category: 2 ** 31 }, { mask: 2 ** 31 }, true],
    [{ category: 2 }, { mask: ~2 }, false],
    [{ group: -1 }, { group: -1 }, false],
    [{ group: 1, mask: 0 }, { group: 1 }, true],
  ];
  for (const [below, above, meet] of filters) {
    it(`${JSON.stringify([below, above])} ${meet ? 'meet' : 'pass'}`, () => {
      const { world } = floored(below);
      const ball = addBall(world, 0, 1, above);
      run(world, 60);
      assert.equal(ball.y > 0, meet);
    });
  }
});

it('like shapes share one geometry record, and shapes that differ at all do not', () => {
  const world = new World();
  const geometryOf = (shape) => world.addBody({ shape }).shapes[0].geometry;
  const corners = [at(0, 0), at(2, 0), at(2, 2), at(0, 2)];
  const shapes = [
    box(1, 2),
    box(1, 2, { cornerRadius: 0.1 }),
    box(1, 2, { offset: at(0, 1) }),
    box(1, 2, { angle: 1 }),
    polygon(corners),
    polygon(corners.slice(0, 3)),
    polygon([...corners, at(-1, 1)]),
  ];
  const first = shapes.map(geometryOf);
  assert.equal(new Set(first).size, shapes.length);
  for (const [i, shape] of structuredClone(shapes).entries()) {
    assert.equal(geometryOf({ ...shape, friction: 0.1 }), first[i]);
  }
});

it('a surface value set on a body throws, and says where it belongs', () => {
  const ball = addBall(new World(), 0, 0);
  for (const key of ['friction', 'restitution', 'sensor', 'mask']) {
    assert.throws(
      () => Object.assign(ball, { [key]: 0 }),
      new RegExp(`TypeError: ${key} belongs to shapes: set body.shapes\\[0].${key}`),
    );
  }
});
