import assert from 'node:assert/strict';
import { chain, polygon } from 'carom';
import { slice } from 'carom/cut';
import {
  assertLargestFirst,
  close,
  closeTo,
  conserving,
  lesson,
  massOf,
  SPACE,
  square,
  U,
  within,
} from './support.js';

const flying = ({ at, turn }) => ({
  position: at(3, 2),
  angle: 0.7 * turn,
  velocity: at(4, -1),
  angularVelocity: 5 * turn,
});

/** Slices along a segment of the body's own frame. */
const sliceAt = ({ at }, body, from, to) =>
  slice(body, body.toWorld(at(...from)), body.toWorld(at(...to)));

lesson('a flying, spinning U is sliced across both arms', SPACE, (bench) => {
  const body = bench.world.addBody({ shape: bench.polygon(U), ...flying(bench) });
  bench.run(0.2);
  const parts = conserving(bench, () => sliceAt(bench, body, [-2, 0.3], [2, 0.3]), 1e-5);
  assert.equal(parts[0], body);
  assert.deepEqual(bench.world.bodies, parts);
  for (const [i, area] of [1.8, 0.45, 0.35].entries()) within(parts[i].mass, area, 1e-4);
  for (const part of parts) close(part.angularVelocity, 5 * bench.turn, 1e-5);
});

lesson('a swipe cuts only where it runs right through', SPACE, (bench) => {
  const { world } = bench;
  const body = world.addBody({ shape: bench.polygon(U), ...flying(bench) });
  const { geometry } = body.shapes[0];
  const hash = world.hash();
  const misses = {
    'ends inside': [
      [-2, 0.3],
      [-0.7, 0.3],
    ],
    'starts inside': [
      [-0.7, 0.3],
      [0, 0.3],
    ],
    'is wholly inside': [
      [-0.9, -0.8],
      [0.9, -0.8],
    ],
    'passes by': [
      [-2, 2],
      [2, 2],
    ],
    'runs along an edge': [
      [-2, -1],
      [2, -1],
    ],
    'grazes a corner': [
      [0, -2],
      [2, 0],
    ],
    'has no length': [
      [0, -0.8],
      [0, -0.8],
    ],
  };
  for (const [name, [from, to]] of Object.entries(misses)) {
    assert.deepEqual(sliceAt(bench, body, from, to), [body], name);
    assert.equal(world.hash(), hash, name);
    assert.equal(body.shapes[0].geometry, geometry, name);
  }
  const [rest, tip, ...others] = sliceAt(bench, body, [-2, 0.3], [0.7, 0.3]);
  assert.deepEqual(others, []);
  within(tip.mass, 0.45, 1e-4);
  within(rest.mass, 2.15, 1e-4);
});

lesson(
  'a slice through corners, along an inner edge, or from outline to outline',
  SPACE,
  (bench) => {
    const cases = [
      [square(1), [-2, -2], [2, 2], [2, 2]],
      [square(1), [-1, -1], [1, 1], [2, 2]],
      [square(1), [0.5, -1], [0.5, 1], [3, 1]],
      [square(1), [-1e5, 0.5], [1e5, 0.5], [3, 1]],
      [U, [-2, -0.5], [2, -0.5], [1, 0.85, 0.75]],
      [U, [-2, -0.5], [0, -0.5], [1.75, 0.85]],
    ];
    for (const [points, from, to, areas] of cases) {
      for (const angle of Math.abs(from[0]) > 10 ? [0] : [0, 0.7]) {
        const body = bench.world.addBody({ shape: bench.polygon(points), angle });
        const parts = sliceAt(bench, body, from, to);
        assert.equal(parts.length, areas.length, `from ${from} to ${to}`);
        for (const [i, part] of parts.entries()) within(part.mass, areas[i], 1e-4);
      }
    }
  },
);

lesson('a ring is sliced through one wall, and then through the other', SPACE, (bench) => {
  const [outside, inside] = [1, 0.6].map((half) => square(half).map((xy) => bench.at(...xy)));
  const ring = bench.world.addBody({
    shape: polygon(outside, { holes: [inside] }),
    ...flying(bench),
  });
  assert.deepEqual(
    conserving(bench, () => sliceAt(bench, ring, [-2, 0.1], [0, 0.1])),
    [ring],
  );
  bench.run(0.2);
  const parts = conserving(bench, () => sliceAt(bench, ring, [0.1, 0], [0.2, -2]));
  assert.equal(parts.length, 2);
});

lesson('round shapes keep their mass, their momentum and their energy', SPACE, (bench) => {
  const { metre } = bench;
  const placed = { offset: bench.at(0.1, 0.2), angle: 0.4 };
  for (const shape of [
    bench.circle(0.5, placed),
    bench.circle(40),
    bench.box(2, 1, { cornerRadius: 0.3 * metre, ...placed }),
    { type: 'capsule', length: metre, radius: 0.4 * metre, ...placed },
  ]) {
    const body = bench.world.addBody({ shape, ...flying(bench) });
    assert.equal(conserving(bench, () => sliceAt(bench, body, [0.2, -50], [0.2, 50])).length, 2);
  }
});

lesson('the halves of a resting crate lie where they were', {}, (bench) => {
  bench.floor();
  const cuts = [
    [
      [0.1, -1],
      [0.1, 1],
    ],
    [
      [-1, 0.2],
      [1, 0.2],
    ],
    [
      [-1, -0.2],
      [1, 0.3],
    ],
  ];
  const crates = cuts.map((_, i) =>
    bench.world.addBody({ shape: bench.box(1, 1), position: bench.at(3 * i, 0.5) }),
  );
  bench.run(2);
  const halves = crates.flatMap((crate, i) => sliceAt(bench, crate, ...cuts[i]));
  assert.equal(halves.length, 6);
  const places = halves.map((half) => bench.si(half.centerOfMass));
  bench.run(2, () => {
    for (const half of halves) close(bench.size(half.velocity), 0, 0.05, 'the speed');
  });
  for (const [i, { x, y }] of places.entries()) closeTo(bench, halves[i].centerOfMass, x, y, 2e-3);
  assert.equal(bench.world.stats.awake, 0);
});

lesson('each half of a plank hangs on its own rope', {}, (bench) => {
  const { world, at, metre } = bench;
  const plank = world.addBody({ shape: bench.box(4, 0.2), linearDamping: 2, angularDamping: 2 });
  const beam = world.addBody({ type: 'static', position: at(0, 3) });
  const limit = { min: 0, max: 2 * metre };
  const ropes = [
    world.addJoint({
      type: 'distance',
      a: plank,
      anchorA: at(-1.8, 0),
      anchorB: at(-1.8, 2),
      limit,
    }),
    world.addJoint({
      type: 'distance',
      a: beam,
      b: plank,
      anchorA: at(1.8, 2),
      anchorB: at(1.8, 0),
      limit,
    }),
  ];
  bench.run(1);
  const [left, right] = slice(plank, at(0.2, -1), at(0.2, 1));
  assert.deepEqual([left.joints, right.joints], [[ropes[0]], [ropes[1]]]);
  assert.deepEqual([ropes[0].a, ropes[1].a, ropes[1].b], [left, beam, right]);
  closeTo(bench, ropes[1].anchorB, 1.8, 0, 2e-3);
  bench.run(12);
  closeTo(bench, left.centerOfMass, -1.8, -0.9, 0.02);
  closeTo(bench, right.centerOfMass, 1.8, -0.7, 0.02);
});

lesson(
  'a joint keeps its angle, its motor and its gear on the part that it passes to',
  SPACE,
  (bench) => {
    const { world, at, turn } = bench;
    const bar = world.addBody({ shape: bench.box(4, 0.2), angle: 0.3 * turn });
    const wheel = world.addBody({ shape: bench.circle(0.3), position: at(0, 9) });
    const motor = { speed: turn, maxForce: 1e3 * bench.metre ** 2 };
    const hinge = world.addJoint({
      type: 'revolute',
      a: bar,
      anchor: bar.toWorld(at(1.5, 0)),
      motor,
    });
    const axle = world.addJoint({ type: 'revolute', a: wheel, anchor: wheel.position });
    const gear = world.addJoint({ type: 'gear', joints: [hinge, axle], ratio: 2 });
    bench.run(0.5);
    const before = hinge.position;
    const [rest, end] = sliceAt(bench, bar, [1, -1], [1, 1]);
    rest.remove();
    assert.deepEqual([hinge.a, gear.a, gear.removed], [end, end, false]);
    close(hinge.position, before, 1e-5);
    bench.run(1);
    close(hinge.position - before, turn, 0.01);
    close(wheel.angularVelocity, -2 * turn, 0.01);
  },
);

lesson('a part has the surface values, the settings, the style and the data', SPACE, (bench) => {
  const { world } = bench;
  const settings = {
    linearDamping: 0.2,
    angularDamping: 0.3,
    gravityScale: 0.5,
    fixedRotation: true,
  };
  const surface = { friction: 0.1, restitution: 0.7, density: 3, category: 4, mask: 6, kick: 2 };
  const [data, shapeData, style] = [{ hits: 3 }, { kind: 'wood' }, { fill: 'red', image: 'a.png' }];
  const shape = bench.box(2, 1, { ...surface, data: shapeData });
  const body = world.addBody({
    shape,
    ...settings,
    rollingResistance: 0.4,
    name: 'log',
    data,
    style,
  });
  const [first] = body.shapes;
  const [, part] = slice(body, bench.at(0.5, -1), bench.at(0.5, 1));
  assert.deepEqual(body.shapes, [first]);
  for (const [key, value] of Object.entries(settings)) assert.equal(part[key], value, key);
  for (const [key, value] of Object.entries(surface)) assert.equal(part.shapes[0][key], value, key);
  assert.equal(part.addShape(bench.circle(0.1)).rollingResistance, 0.4);
  assert.equal(part.data, data);
  assert.equal(part.shapes[0].data, shapeData);
  assert.deepEqual(part.style, style);
  assert.notEqual(part.style, body.style);
  assert.equal(part.name, undefined);
  closeTo(bench, part.position, 0.75, 0);
});

lesson('a part ignores what the body ignored, and a disabled body is cut too', SPACE, (bench) => {
  const { world, at } = bench;
  const body = world.addBody({ shape: bench.box(2, 1), enabled: false });
  const ghost = world.addBody({
    shape: bench.circle(0.2),
    position: at(0.75, -2),
    velocity: at(0, 4),
  });
  body.ignore(ghost);
  const [, part] = slice(body, at(0.5, -1), at(0.5, 1));
  assert.equal(part.enabled, false);
  part.enabled = true;
  bench.run(1);
  closeTo(bench, ghost.position, 0.75, 2);
});

lesson('a given mass, charge, inertia and centre are shared out', SPACE, (bench) => {
  const { metre, at } = bench;
  for (const given of [
    { mass: 50, charge: 6 },
    { inertia: 2 * metre ** 2 },
    { mass: 7, inertia: 4 * metre ** 2, localCenter: at(-0.2, -0.1) },
    { localCenter: at(-0.1, 0) },
  ]) {
    const body = bench.world.addBody({ shape: bench.box(2, 1), ...flying(bench), ...given });
    const { mass } = body;
    const parts = conserving(bench, () => sliceAt(bench, body, [0.5, -1], [0.5, 1]));
    within(parts[1].mass, mass / 4, 1e-4);
    close(parts[1].charge, (given.charge ?? 0) / 4, 1e-4);
    close(body.charge, (given.charge ?? 0) * 0.75, 1e-4);
  }
});

lesson('shapes that touch stay together, and the rest ride on the nearest part', SPACE, (bench) => {
  const { world, at } = bench;
  const shape = [
    bench.box(4, 0.2),
    bench.circle(0.5, { offset: at(-2, 0), density: 2 }),
    bench.box(0.4, 0.4, { offset: at(2.2, 0), friction: 0.1 }),
    bench.circle(0.1, { offset: at(2, 1) }),
    bench.box(3, 3, { offset: at(1.5, 0), sensor: true }),
    chain([at(-1, 0.5), at(0.8, 0.5)]),
  ];
  const body = world.addBody({ shape, ...flying(bench) });
  const corner = bench.si(body.toWorld(at(2, 1)));
  const parts = conserving(bench, () => sliceAt(bench, body, [0.5, -2], [0.5, 2]));
  assert.deepEqual(
    parts.map(({ shapes }) => shapes.map(({ geometry }) => geometry.type).sort()),
    [
      ['chain', 'circle', 'polygon'],
      ['box', 'box', 'circle', 'polygon'],
    ],
  );
  assertLargestFirst(parts);
  assert.equal(world.queryPoint(at(corner.x, corner.y))[0].body, parts[1]);
});

lesson('a slice along the seam of two shapes parts them', SPACE, (bench) => {
  const shape = [-0.5, 0.5].map((x) => bench.box(1, 1, { offset: bench.at(x, 0) }));
  const body = bench.world.addBody({ shape, ...flying(bench) });
  assert.deepEqual(sliceAt(bench, body, [-2, 0], [0, 0]), [body]);
  assert.equal(conserving(bench, () => sliceAt(bench, body, [0, -1], [0, 1])).length, 2);
});

lesson('sensors and lines are not cut', SPACE, (bench) => {
  const { world, at } = bench;
  const shape = [bench.box(1, 1, { sensor: true }), chain([at(-1, 0), at(1, 0)])];
  const body = world.addBody({ shape });
  const hash = world.hash();
  assert.deepEqual(slice(body, at(0, -2), at(0, 2)), [body]);
  assert.equal(world.hash(), hash);
});

lesson('a static or kinematic body stays one body', SPACE, (bench) => {
  for (const type of ['static', 'kinematic']) {
    const body = bench.world.addBody({ type, shape: bench.box(2, 1), velocity: bench.at(1, 0) });
    const { velocity } = body;
    assert.deepEqual(slice(body, bench.at(0, -1), bench.at(0, 1)), [body]);
    assert.deepEqual([body.type, body.shapes.length, body.velocity], [type, 2, velocity]);
    body.remove();
  }
});

lesson('a ship of tiles is sliced in two', SPACE, (bench) => {
  const shape = { type: 'tiles', rows: ['####', '#..#'], size: 0.5 * bench.metre };
  const body = bench.world.addBody({ shape, ...flying(bench) });
  const parts = conserving(bench, () => sliceAt(bench, body, [1.2, -2], [1.2, 2]));
  within(parts[0].mass, 0.85, 1e-4);
  within(massOf(parts), 1.5, 1e-4);
  assert.deepEqual(body.shapes[0].geometry.rows, ['##  ', '#.. ']);
});

lesson('a part too small to be a shape is dropped', SPACE, (bench) => {
  const body = bench.world.addBody({ shape: bench.box(1, 1) });
  assert.deepEqual(slice(body, bench.at(0.49998, -1), bench.at(0.49998, 1)), [body]);
  assert.equal(body.shapes.length, 1);
});
