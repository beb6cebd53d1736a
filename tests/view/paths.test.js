import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, World } from 'carom';
import { findQuantities } from '../../web/element/instruments/paths.js';
import { assertNear } from './kit.js';

function setUp(options) {
  const world = new World(options);
  const ball = world.addBody({
    name: 'ball',
    shape: [circle(1), box(1, 3)],
    mass: 2,
    velocity: { x: 3, y: 4 },
  });
  world.addBody({ name: 'ball no. 2', position: { x: 7, y: 0 }, shape: circle(1) });
  world.addBody({ name: 'ramp', type: 'static', position: { x: 0, y: -9 }, shape: box(1, 1) });
  const coil = world.addJoint({
    type: 'distance',
    a: ball,
    anchorA: { x: 0, y: 0 },
    anchorB: { x: 0, y: 2 },
    spring: { frequency: 1, dampingRatio: 0.5 },
  });
  coil.name = 'coil';
  const all = (text, unit = '') => findQuantities(world, 'of', text, unit);
  return { world, ball, coil, all, find: (...given) => all(...given)[0] };
}

it('reads bodies, joints and the world, with their units', () => {
  const { all } = setUp();
  const found = all(
    'ball.mass, ball no. 2.x ball.speed\ncoil.position coil.spring.frequency world.gravity.y',
  );
  assert.deepEqual(
    found.map(({ read, unit }) => `${read()} ${unit}`),
    ['2 kg', '7 m', '5 m/s', '2 m', '1 Hz', '-9.81 m/s²'],
  );
});

it('gives no SI unit to a length in pixels', () => {
  const units = setUp({ unitsPerMeter: 50 })
    .all('ball.x ball.mass ball.angle')
    .map(({ unit }) => unit);
  assert.deepEqual(units, ['', 'kg', 'rad']);
});

it('sets one member of a record, and a surface value on every shape', () => {
  const { ball, coil, find } = setUp();
  find('coil.spring.frequency').write(3);
  find('ball.velocity.y').write(-1);
  find('ball.friction').write(0.25);
  assert.deepEqual(
    [
      coil.spring.frequency,
      coil.spring.dampingRatio,
      ball.velocity,
      ball.shapes.map(({ friction }) => friction),
    ],
    [3, 0.5, { x: 3, y: -1 }, [0.25, 0.25]],
  );
});

it('sets a vector in polar form, in degrees, and keeps its direction through zero', () => {
  const { world, ball, find } = setUp();
  find('ball.velocity.direction', '°').write(30);
  assertNear(ball.velocity, { x: 5 * Math.cos(Math.PI / 6), y: 2.5 }, 1e-6);
  for (const strength of [0, 1.62]) find('world.gravity.magnitude').write(strength);
  assert.deepEqual(world.gravity, { x: 0, y: -1.62 });
});

it('takes the motion of a body that can move for an initial condition', () => {
  const found = setUp().all('ball.angle ramp.angle ball.mass');
  assert.deepEqual(
    found.map(({ initial }) => initial),
    [true, false, false],
  );
});

it('reads NaN from a body that has been removed', () => {
  const { ball, find } = setUp();
  const { read } = find('ball.x');
  ball.remove();
  assert.ok(Number.isNaN(read()));
});

it('names what is wrong with a path, and follows none outside its table', () => {
  const { world, find } = setUp();
  for (const _ of [1, 2]) world.addBody({ name: 'twin' });
  for (const [path, message] of Object.entries({
    '': /needs a path/,
    'bal.x': /named "bal"\. Did you mean "ball"/,
    'ball.mas': /no property "mas"\. Did you mean "mass"/,
    'ball.velocity': /not one number\. Try ball\.velocity\.x/,
    ball: /not one number/,
    'twin.x': /several things/,
    'coil.motor.speed': /coil has no motor\.speed in this scene/,
    'ball.constructor': /no property/,
    'ball.__proto__.x': /no property/,
    'world._core.handle': /no property/,
    'ball.x*2': /no property/,
    ['ball.x '.repeat(17)]: /at most 16 paths/,
  })) {
    assert.throws(() => find(path), message, path);
  }
});
