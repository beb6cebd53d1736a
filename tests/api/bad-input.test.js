// Each bad call throws an error that names the cause, and leaves the world as it was.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, capsule, chain, circle, polygon, tiles, World } from 'carom';
import { addBall, at, floored, outline, ring, run } from './support.js';

function fixture() {
  const { world } = floored();
  const [body, other, gone] = [0, 2, 4].map((x) => addBall(world, x, 0.5));
  const [goneShape] = gone.shapes;
  const pin = (options) =>
    world.addJoint({ type: 'revolute', a: body, anchor: at(0, 0.5), ...options });
  const joint = pin();
  const goneJoint = pin({ a: gone });
  const hero = world.addCharacter({ position: at(9, 1), width: 1, height: 2 });
  run(world, 5);
  gone.remove();
  addBall(world, 6, 0.5);
  const add = (options) => world.addBody(options);
  return {
    world,
    body,
    other,
    shape: body.shapes[0],
    joint,
    hero,
    gone,
    goneShape,
    goneJoint,
    add,
    pin,
  };
}

const set = (target, key, value) => Object.assign(target, { [key]: value });

function refuses(call, pattern) {
  const context = fixture();
  const state = () => [context.world.hash(), JSON.stringify(context.world)];
  const before = state();
  assert.throws(() => call(context), pattern);
  assert.deepEqual(state(), before);
  context.world.step();
  context.world.dispose();
}

describe('NaN, Infinity or a string for a number', () => {
  const bodyNumbers = [
    'angle',
    'angularVelocity',
    'mass',
    'linearDamping',
    'angularDamping',
    'gravityScale',
  ];
  const surfaceNumbers = [
    'density',
    'friction',
    'restitution',
    'rollingResistance',
    'surfaceSpeed',
    'category',
    'mask',
    'group',
  ];
  const places = [
    ...[...bodyNumbers, ...surfaceNumbers].map((key) => [key, ({ add }, v) => add({ [key]: v })]),
    ...[...bodyNumbers, 'x', 'y'].map((key) => [key, ({ body }, v) => set(body, key, v)]),
    ...surfaceNumbers.map((key) => [key, ({ shape }, v) => set(shape, key, v)]),
    ...['unitsPerMeter', 'timeStep', 'substeps'].map((key) => [
      key,
      (_, v) => new World({ [key]: v }),
    ]),
    ['position.x', ({ add }, v) => add({ position: at(v, 0) })],
    ['velocity.y', ({ body }, v) => set(body, 'velocity', at(1, v))],
    ['velocity.x', ({ hero }, v) => set(hero, 'velocity', at(v, 1))],
    ['gravity.y', ({ world }, v) => set(world, 'gravity', at(0, v))],
    ['shape[1].radius', ({ add }, v) => add({ shape: [box(1, 1), circle(v)] })],
    ['shape.points[2].y', ({ body }, v) => body.addShape(polygon(outline([0, 0], [1, 0], [0, v])))],
    ['shape.size.y', ({ add }, v) => add({ shape: tiles([[1]], at(1, v)) })],
    ['force.x', ({ body }, v) => body.applyForce(at(v, 0))],
    ['at.x', ({ body }, v) => body.applyImpulse(at(1, 0), at(v, 0))],
    ['torque', ({ body }, v) => body.applyTorque(v)],
    ['impulse', ({ body }, v) => body.applyAngularImpulse(v)],
    ['anchor.x', ({ pin }, v) => pin({ anchor: at(v, 0) })],
    ['breakForce', ({ pin }, v) => pin({ breakForce: v })],
    ['motor.maxForce', ({ joint }, v) => set(joint, 'motor', { speed: 1, maxForce: v })],
    ['spring.frequency', ({ joint }, v) => set(joint, 'spring', { frequency: v })],
    ['width', ({ world }, v) => world.addCharacter({ position: at(0, 0), width: v, height: 2 })],
    ['dt', ({ world }, v) => world.step(v)],
    ['elapsed', ({ world }, v) => world.advance(v)],
    ['blend', ({ world }, v) => world.readPoses(undefined, v)],
    ['to.y', ({ world }, v) => world.castRay(at(0, 0), at(0, v))],
    ['filter.mask', ({ world }, v) => world.queryPoint(at(0, 0), { mask: v })],
    ['radius', ({ world }, v) => world.explode({ position: at(0, 0), radius: v, impulse: 1 })],
  ];
  const values = [
    [Number.NaN, RangeError, 'NaN'],
    [Infinity, RangeError, 'Infinity'],
    ['1', TypeError, '"1"'],
  ];
  for (const [place, call] of places) {
    it(`in ${place}`, () => {
      for (const [value, Kind, shown] of values) {
        const named = ({ message }) =>
          message.startsWith(`${place} must be`) && message.endsWith(`not ${shown}`);
        refuses(
          (context) => call(context, value),
          (error) => error instanceof Kind && named(error),
        );
      }
    });
  }
});

const BOW_TIE = outline([0, 0], [2, 2], [2, 0], [0, 3]);
const pairOf = { anchorA: at(0, 0), anchorB: at(1, 0) };

const cases = {
  'loose numbers for a vector': [
    [({ body }) => body.applyForce(1, 2), /TypeError: force must be a vector.*not 1/],
    [({ add }) => add({ position: [1, 2] }), /TypeError: position must be a vector.*not an array/],
    [({ add }) => add({ position: { x: 1 } }), /TypeError: position\.y .*not undefined/],
    [({ world }) => world.castRay(0, 0, 1, 1), /TypeError: from must be a vector/],
    [() => box(0, 0, 80, 80), /TypeError: extras must be an object, not 80/],
  ],
  'a size or mass of zero or less': [
    [({ add }) => add({ shape: circle(0) }), /RangeError: shape\.radius .*not 0/],
    [({ add }) => add({ shape: box(1, -2) }), /RangeError: shape\.height .*not -2/],
    [({ add }) => add({ shape: capsule(0, 1) }), /RangeError: shape\.length/],
    [({ add }) => add({ shape: tiles(['#'], 0) }), /RangeError: shape\.size/],
    [({ add }) => add({ mass: 0 }), /RangeError: mass .*not 0/],
    [({ body }) => set(body, 'mass', -1), /RangeError: mass .*not -1/],
    [({ shape }) => set(shape, 'density', 0), /RangeError: density/],
  ],
  'a value out of range': [
    [
      ({ add }) => add({ restitution: 1.5 }),
      /RangeError: restitution must be from 0 to 1, not 1.5/,
    ],
    [({ shape }) => set(shape, 'restitution', -1), /RangeError: restitution/],
    [({ shape }) => set(shape, 'category', 1.5), /RangeError: category must be a whole number/],
    [({ shape }) => set(shape, 'oneWay', at(0, 0)), /RangeError: oneWay/],
    [
      ({ add }) => add({ shape: box(1, 2, { cornerRadius: 0.6 }) }),
      /RangeError: shape\.cornerRadius/,
    ],
    [({ body }) => set(body, 'x', 2e7), /RangeError: x must be from -10000000 to 10000000/],
    [
      ({ world }) => world.addCharacter({ position: at(0, 0), width: 1, height: 0 }),
      /RangeError: height/,
    ],
  ],
  'a bad outline': [
    [
      ({ add }) => add({ shape: polygon(outline([0, 0], [1, 1], [2, 2])) }),
      /RangeError: shape has no area/,
    ],
    [
      ({ add }) => add({ shape: [circle(1), polygon(BOW_TIE)] }),
      /RangeError: shape\[1\] crosses itself/,
    ],
    [({ body }) => body.addShape(polygon(BOW_TIE)), /RangeError: shape crosses itself/],
    [
      ({ world }) => world.queryShape(polygon(BOW_TIE), at(0, 0)),
      /RangeError: shape crosses itself/,
    ],
    [({ add }) => add({ shape: polygon(ring(4, 1), { holes: [ring(4, 3)] }) }), /hole outside/],
    [({ add }) => add({ shape: chain([at(1, 1), at(1, 1)]) }), /no area or length/],
    [({ add }) => add({ shape: polygon([at(0, 0), at(1, 0)]) }), /RangeError: shape\.points/],
  ],
  'input past a limit': [
    [({ add }) => add({ shape: polygon(new Array(1e9)) }), /RangeError: shape\.points .*20000/],
    [
      ({ add }) => add({ shape: polygon(ring(15000, 9), { holes: [ring(6000, 5)] }) }),
      /20000.*not 21000/,
    ],
    [({ add }) => add({ shape: tiles(new Array(3000).fill('#'.repeat(3000)), 1) }), /4194304/],
  ],
  'a misspelt name': [
    [({ add }) => add({ restituion: 1 }), /TypeError: restituion .*Did you mean "restitution"/],
    [({ add }) => add({ type: 'Static' }), /TypeError: type .*"Static". Did you mean "static"/],
    [
      ({ add }) => add({ shape: { type: 'cirlce' } }),
      /TypeError: shape\.type .*Did you mean "circle"/,
    ],
    [
      ({ add }) => add({ shape: circle(1, { width: 1 }) }),
      /TypeError: shape\.width is an unknown option/,
    ],
    [({ add }) => add({ style: { fil: 'red' } }), /TypeError: style\.fil .*Did you mean "fill"/],
    [({ add }) => add({ constructor: 1 }), /TypeError: constructor is an unknown option/],
    [({ pin }) => pin({ type: 'revolut' }), /Did you mean "revolute"/],
    [({ world }) => world.on('hti', () => {}), /TypeError: .*"hti". Did you mean "hit"/],
    [({ body }) => body.on('afterStep', () => {}), /TypeError: The event name/],
    [() => new World({ ydown: true }), /TypeError: ydown .*Did you mean "yDown"/],
  ],
  'a wrong kind': [
    [({ add }) => add(), /TypeError: options must be an object, not undefined/],
    [({ add }) => add({ shape: { type: 'box', width: 1 } }), /TypeError: shape\.height is missing/],
    [({ body }) => set(body, 'enabled', 1), /TypeError: enabled must be true or false/],
    [({ body }) => body.moveTo(at(0, 0)), /TypeError: .*"kinematic", not "dynamic"/],
    [({ world }) => world.on('hit'), /TypeError: listener must be a function/],
    [({ world }) => world.readPoses([]), /TypeError: out must be a Float32Array/],
    [({ pin, shape }) => pin({ b: shape }), /TypeError: b must be a body/],
  ],
  'a removed object, even after its slot is used again': [
    ...['position', 'index', 'mass', 'name', 'shapes'].map((key) => [
      ({ gone }) => gone[key],
      /body was removed/,
    ]),
    [({ gone }) => set(gone, 'velocity', at(1, 0)), /body was removed/],
    [({ gone }) => gone.applyImpulse(at(1, 0)), /body was removed/],
    [({ gone }) => gone.addShape(circle(1)), /body was removed/],
    [({ gone }) => gone.on('hit', () => {}), /body was removed/],
    [({ gone, pin }) => pin({ b: gone }), /b is a body that was removed/],
    [({ goneShape }) => set(goneShape, 'friction', 0), /shape was removed/],
    [({ goneJoint }) => goneJoint.force, /joint was removed/],
  ],
  'a bad joint': [
    [({ pin, body }) => pin({ b: body }), /RangeError: b is the same body as a/],
    [({ pin }) => pin({ b: fixture().body }), /RangeError: b is a body of another world/],
    [({ pin }) => pin({ limit: { min: 1, max: 0 } }), /RangeError: limit\.min .*limit\.max/],
    [({ joint }) => set(joint, 'limit', { min: 1, max: 0 }), /RangeError: limit\.min/],
    [({ joint }) => set(joint, 'target', at(0, 0)), /TypeError: A revolute joint has no target/],
    [
      ({ pin }) => pin({ type: 'weld', motor: { speed: 1, maxForce: 1 } }),
      /TypeError: motor is an unknown/,
    ],
    [({ pin }) => pin({ type: 'prismatic', axis: at(0, 0) }), /RangeError: axis/],
    [({ pin, other }) => pin({ type: 'target', b: other }), /TypeError: b is an unknown/],
    [
      ({ world, body }) => world.addJoint({ type: 'gear', a: body, ratio: 1 }),
      /TypeError: b is missing/,
    ],
    [
      ({ world, body, other }) => world.addJoint({ type: 'gear', a: body, b: other, ratio: 0 }),
      /RangeError: .*ratio/,
    ],
    [
      ({ world, body }) => world.addJoint({ type: 'distance', a: body, ...pairOf, length: 0 }),
      /RangeError: length/,
    ],
    [({ hero }) => hero.body.shapes[0].remove(), /capsule goes only with the character/],
  ],
  'a bad step': [
    [({ world }) => world.step(-1), /RangeError: dt .*not -1/],
    [({ world }) => world.step(16.7), /RangeError: dt .*seconds.*not 16.7/],
    [({ world }) => world.advance(-1), /RangeError: elapsed/],
  ],
  "another world's things": [
    [({ world }) => world.restore(new World().snapshot()), /RangeError: .*another world/],
    [({ world }) => world.snapshot(new World().snapshot()), /RangeError: .*another world/],
    [({ world }) => world.restore({ byteLength: 8 }), /TypeError: snapshot must be a snapshot/],
    [
      ({ world }) => world.queryPoint(at(0, 0), { ignore: [fixture().body] }),
      /ignore\[0\] .*another world/,
    ],
  ],
};

for (const [kind, list] of Object.entries(cases)) {
  describe(kind, () => {
    for (const [call, pattern] of list) it(pattern.source, () => refuses(call, pattern));
  });
}

it('step() and advance() inside a listener throw, and the outer step is whole', () => {
  for (const call of ['step', 'advance']) {
    const [{ world }, twin] = [fixture(), fixture()];
    world.on('beforeStep', () => world[call](0.1));
    assert.throws(
      () => world.step(),
      new RegExp(`${call}\\(\\) cannot be called inside a listener`),
    );
    twin.world.step();
    assert.equal(world.hash(), twin.world.hash());
  }
});

it('a disposed world refuses everything, and cannot reach the world that took its place', () => {
  const { world, body, shape, joint, hero } = fixture();
  const snapshot = world.snapshot();
  world.dispose();
  const next = fixture().world;
  const hash = next.hash();
  const calls = [
    ...['time', 'gravity', 'bodies', 'joints', 'characters', 'stats'].map(
      (key) => () => world[key],
    ),
    ...['step', 'hash', 'save', 'toJSON', 'snapshot', 'contacts', 'readPoses'].map(
      (key) => () => world[key](),
    ),
    () => world.addBody({}),
    () => world.restore(snapshot),
    () => world.castRay(at(0, 0), at(1, 0)),
    () => world.on('hit', () => {}),
    () => set(body, 'x', 1),
    () => set(shape, 'friction', 1),
    () => joint.position,
    () => hero.drop(),
  ];
  for (const call of calls) assert.throws(call, /world was disposed/);
  world.dispose();
  body.remove();
  assert.deepEqual([world.disposed, body.removed, next.hash()], [true, true, hash]);
});
