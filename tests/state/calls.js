// Random public calls, as data, so that a run can be repeated on another world or after a restore.
import { arc, box, capsule, chain, circle, polygon, tiles } from 'carom';
import fc from 'fast-check';
import { at, L_SHAPE } from '../api/support.js';

const pick = (list, n) => list[n % list.length];

const LEGEND = {
  '/': polygon([at(-0.5, -0.5), at(0.5, -0.5), at(0.5, 0.5)]),
  '=': box(1, 0.2, { oneWay: true }),
  2: [circle(0.4, { sensor: true }), box(0.2, 1)],
};

function shapeOf({ n, size, x, y }) {
  const extras = pick(
    [{}, {}, { sensor: true }, { oneWay: true }, { restitution: 0.9 }, { offset: at(x, y) }],
    n >> 3,
  );
  const scaled = L_SHAPE.map((point) => at(point.x * size, point.y * size));
  const shapes = [
    circle(size),
    box(size, 1),
    box(1, size, { cornerRadius: 0.1 }),
    capsule(size, 0.3),
    polygon(scaled),
    chain(scaled, { smooth: n % 7 === 0 }),
    arc(size, x, x + 1),
    tiles(['# #', '###'], size),
    tiles(['/ =', [1, -1, 2]], at(size, 1), { legend: LEGEND }),
  ];
  return { ...pick(shapes, n), ...extras };
}

function jointOf(a, b, { n, size, x, y }) {
  const anchor = a.position;
  const ends = { anchorA: anchor, anchorB: b?.position ?? at(x, y) };
  const motor = { speed: x, maxForce: size };
  const spring = n % 2 ? { frequency: size } : { stiffness: size, damping: 1, maxForce: 9 };
  const kinds = [
    { type: 'revolute', b, anchor, motor },
    { type: 'prismatic', b, anchor, axis: at(x, 1), limit: { min: -1, max: size } },
    { type: 'wheel', b, anchor, axis: at(0, 1), spring },
    { type: 'distance', b, ...ends },
    { type: 'weld', b, anchor, breakForce: size },
    { type: 'target', anchor, target: at(x, y) },
    { type: 'pulley', b, ...ends, groundA: at(x, 9), groundB: at(y, 9), ratio: size },
    { type: 'gear', b, ratio: size },
    { type: 'motor', b, velocity: at(x, y), maxForce: size, maxTorque: size },
    { type: 'path', points: [anchor, at(x, y), at(y, 1)], loop: x > 0, motor },
  ];
  return { a, ...pick(kinds, n >> 4) };
}

function fieldOf(args) {
  const { n, m, size, x, y } = args;
  const area = shapeOf(args);
  const kinds = [
    { type: 'uniform', strength: at(x, y), by: 'charge' },
    { type: 'point', strength: y, power: size },
    { type: 'mutual', strength: x },
    { type: 'magnetic', strength: x, area },
    { type: 'drag', linear: size, quadratic: size, flow: at(x, 0), mask: n & 3 },
    { type: 'fluid', density: size, area },
  ];
  return { position: at(x, y), ...pick(kinds, m) };
}

const onBody = (call) => (world, args) =>
  world.bodies.length && call(pick(world.bodies, args.m), args, world);
const onOne = (list, call) => (world, args) =>
  list(world).length && call(pick(list(world), args.m), args);
const shapes = (world) => world.bodies.flatMap((body) => body.shapes);
const assign = (target, changes, n) => Object.assign(target, pick(changes, n));
const TYPES = ['dynamic', 'dynamic', 'dynamic', 'static', 'kinematic'];

const addBody = (world, args) =>
  world.addBody({ type: pick(TYPES, args.m), position: at(args.x, args.y), shape: shapeOf(args) });
const step = (world, { n }) => {
  for (let i = 0; i <= n % 8; i++) world.step();
};

const CALLS = {
  addBody,
  addAnother: addBody,
  step,
  stepAgain: step,
  advance: (world, { size }) => world.advance(size / 20),
  gravity: (world, { x, y }) => Object.assign(world, { gravity: at(x, y) }),
  shift: (world, { x, y }) => world.shift(at(x, y)),
  writeMotion: onBody((body, { n, x }, world) => {
    const motion = world.readMotion();
    motion[6 * body.index + (n % 6)] = x;
    world.writeMotion(motion, n % 5 ? undefined : [body]);
  }),
  explode: (world, { n, x, y, size }) =>
    world.explode({
      position: at(x, y),
      radius: 5,
      impulse: size,
      occlude: n % 2 > 0,
      perLength: n % 3 > 0,
    }),
  addCharacter: (world, { n, x, y, size }) =>
    world.addCharacter({
      position: at(x, y),
      width: 0.5,
      height: size,
      outline: pick(['capsule', 'box'], n),
    }),
  query: (world, args) => [
    world.castRayAll(at(args.x, args.y), at(0, 0)),
    world.castShape(shapeOf(args), at(args.x, args.y), at(0, 0), { sensors: true }),
    world.queryShape(shapeOf(args), at(args.x, args.y)),
    world.contacts({ all: args.n % 2 > 0 }),
    world.nearest(at(args.x, args.y), args.size, { where: ({ sensor }) => !sensor }),
  ],
  addSoftBody: (world, args) =>
    world.softBodies.length < 3 &&
    world.addSoftBody({ position: at(args.x, args.y), shape: shapeOf(args), modulus: 20 + args.m }),
  holdSoftBody: (world, { n, m, x, y, size }) => {
    const soft = pick(world.softBodies, m);
    const calls = [
      () => soft.attach(pick([null, ...world.bodies], n >> 3), circle(size), soft.body.position),
      () => soft.pull(soft.body.position),
      () => soft.pulls.length && Object.assign(soft.pulls[0], { target: at(x, y) }),
      () => pick([...soft.attachments, ...soft.pulls], n >> 3)?.remove(),
      () => assign(soft, [{ modulus: size }, { poissonRatio: x }, { damping: size }], n >> 3),
      () => [soft.readNodes(), soft.readStresses()],
    ];
    return soft && pick(calls, n)();
  },
  addField: (world, args) => world.addField(fieldOf(args)),
  setField: onOne(
    ({ fields }) => fields,
    (field, args) =>
      args.n % 4
        ? assign(field, [{ position: at(args.x, args.y) }, { area: shapeOf(args) }], args.n >> 6)
        : field.remove(),
  ),
  addLiquid: (world, { n, size }) =>
    world.liquids.length < 3 && world.addLiquid({ spacing: 0.25, density: size, viscosity: n % 2 }),
  useLiquid: onOne(
    ({ liquids }) => liquids,
    (liquid, args) => {
      const { n, x, y, size } = args;
      const fill = () => size < 3 && liquid.fill(shapeOf(args), at(x, y), at(y, 0));
      const calls = [
        fill,
        fill,
        fill,
        () => liquid.add(at(x, y)),
        () => liquid.drain(shapeOf(args), at(x, y)),
        () => [liquid.amountIn(shapeOf(args), at(x, y)), liquid.outlines(), liquid.readPositions()],
        () => assign(liquid, [{ density: size }, { viscosity: size }, { mask: n & 1 }], n >> 9),
        () => liquid.remove(),
      ];
      pick(calls, n >> 6)();
    },
  ),
  measure: onBody((body, _, world) => [
    body.forces(),
    body.velocityAt(at(1, 1)),
    world.joints.map(({ tension }) => tension),
    world.energy,
    world.momentum,
  ]),
  predict: onBody((body, _, world) => world.predict(body, 0.05)),
  removeBody: onBody((body) => body.remove()),
  addShape: onBody((body, args) => body.addShape(shapeOf(args))),
  addJoint: onBody((a, args, world) =>
    world.addJoint(jointOf(a, pick([undefined, ...world.bodies], args.n), args)),
  ),
  addGear: (world, { n, m, x }) =>
    world.joints.length &&
    world.addJoint({ type: 'gear', joints: [n, m].map((i) => pick(world.joints, i)), ratio: x }),
  push: onBody((body, { n, x, y }) =>
    body[pick(['applyForce', 'applyImpulse', 'moveTo'], n)](at(x, y)),
  ),
  setBody: onBody((body, { n, x, y, size }) =>
    assign(
      body,
      [
        { type: pick(TYPES, n >> 4) },
        { position: at(x, y) },
        { angle: x },
        { velocity: at(x, y) },
        { angularVelocity: y },
        { mass: size },
        { linearDamping: size },
        { gravityScale: x },
        { charge: x },
        { inertia: size },
        { localCenter: at(x / 4, y / 4) },
        { fixedRotation: x > 0 },
        { enabled: x > 0 },
        { awake: x > 0 },
      ],
      n,
    ),
  ),
  removeShape: onOne(shapes, (shape) => shape.remove()),
  setShape: onOne(shapes, (shape, { n, x, size }) =>
    assign(
      shape,
      [
        { sensor: x > 0 },
        { density: size },
        { mask: n & 1 },
        { friction: size },
        { surfaceSpeed: x },
        { detectSensors: x > 0 },
        { staticFriction: x > 0 ? size : null },
        { kick: size },
        { breakImpulse: x > 0 && !shape._isCharacters ? size : null },
      ],
      n,
    ),
  ),
  setGeometry: onOne(shapes, (shape, args) => Object.assign(shape, { geometry: shapeOf(args) })),
  setTile: onOne(
    (world) => shapes(world).filter(({ geometry }) => geometry.type === 'tiles'),
    (shape, { n }) => shape.setTile(n % 3, (n >> 2) % 2, pick([...'#/= ', 2, -1], n >> 3)),
  ),
  ignore: onBody((body, { n, x }, world) => body.ignore(pick(world.bodies, n), x > -2)),
  removeJoint: onOne(
    ({ joints }) => joints,
    (joint) => joint.remove(),
  ),
  setJoint: onOne(
    ({ joints }) => joints,
    (joint, { n, x, size }) =>
      assign(
        joint,
        [
          { limit: { min: 0, max: size } },
          { motor: { speed: x, maxForce: size } },
          { limit: { min: 0, max: size, restitution: 0.8 } },
          { spring: null },
          { breakTorque: x > 0 ? size : null },
          { length: size },
          { anchorA: at(x, size) },
          { anchorB: at(size, x) },
          { breakForce: x > 0 ? size : null },
        ],
        n,
      ),
  ),
  steer: onOne(
    ({ characters }) => characters,
    (hero, { n, x, y, size }) =>
      pick(
        [
          () => hero.drop(),
          () => Object.assign(hero, { up: x > 0 ? at(x, y) : null }),
          () => hero.jump(size),
          () => hero.fits({ height: size }),
          () => assign(hero, [{ height: size }, { width: size }, { carry: at(x, y) }], n >> 3),
          () => Object.assign(hero, { velocity: at(x, y) }),
        ],
        n,
      )(),
  ),
};

const REFUSAL =
  /must be|only on a distance|would take something|is missing|same body|one joint twice|cannot have a|has no|is a line|soft body|holds no node|goes only with|follows its width|outside the engine's limits/;

/** A refusal must leave the world as it was; any other error is a fault. */
export function perform(world, { name, ...args }) {
  const before = world.hash();
  try {
    CALLS[name](world, args);
  } catch (error) {
    if (!REFUSAL.test(error.message) || world.hash() !== before) throw error;
  }
}

const mostly = (min, max) =>
  fc.oneof(
    { weight: 40, arbitrary: fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100) },
    { weight: 1, arbitrary: fc.constantFrom(0, 1e-4, 1e3, -1e5, 9.9e6, 1e30, Number.NaN) },
  );

const call = fc.record({
  name: fc.constantFrom(...Object.keys(CALLS)),
  n: fc.nat(9999),
  m: fc.nat(999),
  x: mostly(-4, 4),
  y: mostly(-1, 5),
  size: mostly(0.25, 2),
});

export const callSequences = fc.noBias(
  fc.array(call, { minLength: 1, maxLength: 150, size: 'max' }),
);
