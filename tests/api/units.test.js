import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, circle, World } from 'carom';
import { everyFeature } from './every-feature.js';
import { at, near, record, run } from './support.js';

const PIXELS = { unitsPerMeter: 50, yDown: true };

/** Uses every call that takes a length or an angle. */
function play(options) {
  const kit = everyFeature(options);
  const { world, to, length, turn } = kit;
  const hits = record(world, 'hit');
  const roller = world.find('roller');
  const platform = world.bodies.find((body) => body.type === 'kinematic' && body.name !== 'hero');
  run(world, 30);
  roller.applyForce(to(1, 2), to(-29, 3));
  roller.applyImpulse(to(0.1, 0.2), to(-29, 2));
  roller.applyTorque(turn(length(length(0.25))));
  roller.applyAngularImpulse(turn(length(length(-0.01))));
  platform.moveTo(to(-14, 0.4), turn(0.1));
  world.gravity = to(0.5, -9);
  world.explode({ position: to(0, 0), radius: length(5), impulse: length(3) });
  world.characters[0].velocity = to(-2, 3);
  world.joints.find(({ type }) => type === 'target').target = to(20, 8);
  run(world, 30);
  Object.assign(roller, {
    position: to(-28, 4),
    angle: turn(1),
    velocity: to(1, 0),
    angularVelocity: turn(2),
  });
  run(world, 60);
  return { ...kit, hits };
}

/** All that can be read, in metres with y up. */
function readings({ world, to, length, turn, hits }) {
  const metres = (value) => value / length(1);
  const vector = ({ x, y }) => [metres(x), turn(metres(y))];
  const direction = (v) => (v ? [v.x, turn(v.y)] : []);
  const contact = (c) => [vector(c.point), direction(c.normal), metres(c.depth), metres(c.impulse)];
  const cast = (hit) => [vector(hit.point), direction(hit.normal), hit.fraction];
  const angular = ['revolute', 'weld', 'gear'];
  const [hero] = world.characters;
  return [
    world.bodies.map((b) => [
      [b.position, b.velocity, b.centerOfMass, b.toWorld(to(1, 2)), b.toLocal(to(1, 2))].map(
        vector,
      ),
      [turn(b.angle), turn(b.angularVelocity), b.mass, metres(metres(b.inertia))],
    ]),
    world.joints.map((j) => [
      [j.anchorA, j.anchorB, j.force].map(vector),
      [direction(j.axis), turn(metres(metres(j.torque)))],
      angular.includes(j.type) ? turn(j.position) : metres(j.position),
    ]),
    world.contacts().map(contact),
    hits.map(([, hit]) => [contact(hit), vector(hit.relativeVelocity), metres(hit.normalVelocity)]),
    world.castRayAll(to(-35, 3), to(5, -0.5)).map(cast),
    cast(world.castShape(box(length(1), length(2), { angle: turn(0.3) }), to(-3, 9), to(-3, -1))),
    world.queryShape(circle(length(9)), to(0, 3)).map(({ body }) => body.index),
    [vector(hero.velocity), direction(hero.groundNormal)],
    Array.from(
      world.readPoses(),
      (value, i) => [metres(value), turn(metres(value)), turn(value)][i % 3],
    ),
  ].flat(Infinity);
}

describe('a world in other units', () => {
  const metres = play({});
  for (const options of [PIXELS, { yDown: true }, { unitsPerMeter: 0.03 }]) {
    const twin = play(options);
    it(`${JSON.stringify(options)} is its twin in metres, bit for bit`, () => {
      assert.equal(twin.world.hash(), metres.world.hash());
    });

    it(`${JSON.stringify(options)} reads the same, mirrored and scaled`, () => {
      const [got, want] = [twin, metres].map(readings);
      assert.equal(got.length, want.length);
      for (const [i, value] of want.entries()) near(got[i], value, 1e-5);
    });
  }
});

it('gravity points down the screen, and density is per square metre', () => {
  const world = new World(PIXELS);
  assert.deepEqual([world.unitsPerMeter, world.yDown, world.gravity], [50, true, at(0, 490.5)]);
  const body = world.addBody({ shape: box(50, 100) });
  assert.deepEqual([body.mass, body.position, body.angle], [2, at(0, 0), 0]);
});

it('limits scale with the units', () => {
  const world = new World(PIXELS);
  assert.equal(world.addBody({ position: at(4e8, 0) }).x, 4e8);
  assert.throws(
    () => world.addBody({ shape: circle(0.001) }),
    /radius must be from 0.005 to 50000000/,
  );
});
