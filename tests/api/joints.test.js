// What the JavaScript layer adds to joints: defaults, parts, and the side that each value is of.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { World } from 'carom';
import { addBox, at, near, run, sameItems, space } from './support.js';

it('parts read back as given, and can be changed or taken away', () => {
  const world = new World({ unitsPerMeter: 3, yDown: true });
  const parts = {
    limit: { min: -0.1, max: Math.PI / 3 },
    motor: { speed: 0.3, maxForce: 0.7 },
    spring: { frequency: 1.1 },
  };
  const a = addBox(world, 0, 0);
  const joint = world.addJoint({ type: 'revolute', a, anchor: at(0, 0), ...parts });
  for (const [part, value] of Object.entries(parts)) {
    assert.deepEqual(joint[part], value);
    assert.ok(Object.isFrozen(joint[part]) && !Object.isFrozen(value));
    joint[part] = null;
    assert.equal(joint[part], null);
  }
  assert.deepEqual([joint.b, joint.target, joint.axis, joint.groundA], [null, null, null, null]);
  joint.motor = { speed: 2, maxForce: 100 };
  run(world, 30);
  near(a.angularVelocity, 2, 1e-3);
  near(joint.position, 1, 0.02);
});

describe('position and force', () => {
  const hang = (ends) => {
    const world = new World({ sleep: false });
    const load = addBox(world, 0, 0, { mass: 2 });
    const wall = addBox(world, -5, 0, { type: 'static', angle: 0.7 });
    const limit = { min: -1, max: 1 };
    const joint = world.addJoint({
      type: 'prismatic',
      anchor: at(0, 0),
      axis: at(0, 3),
      limit,
      ...ends(load, wall),
    });
    run(world, 120);
    near(joint.axis, at(0, 1), 1e-6);
    near(load.position, at(0, -1), 0.01);
    return joint;
  };
  const cases = [
    ['a relative to the world', (load) => ({ a: load }), -1, 19.62],
    ['b relative to a', (load, wall) => ({ a: wall, b: load }), -1, -19.62],
    ['b relative to a, when a moves', (load, wall) => ({ a: load, b: wall }), 1, 19.62],
  ];
  for (const [name, ends, position, lift] of cases) {
    it(`are of ${name}`, () => {
      const joint = hang(ends);
      near(joint.position, position, 0.01);
      near(joint.force, at(0, lift), 0.05);
      near(joint.anchorA, at(0, lift > 0 ? -1 : 0), 0.01);
      near(joint.anchorB, at(0, lift > 0 ? 0 : -1), 0.01);
    });
  }
});

it('a pulley with one end on the world holds its body on the side of `a`', () => {
  const world = new World({ sleep: false });
  const a = addBox(world, 0, 0);
  const ends = { anchorA: at(0, 0), groundA: at(0, 3), anchorB: at(4, 1), groundB: at(4, 3) };
  const joint = world.addJoint({ type: 'pulley', a, ...ends, ratio: 2, length: 8 });
  run(world, 120);
  near(joint.position, 4, 0.01);
  near(joint.force, at(0, 9.81), 0.05);
  assert.deepEqual([joint.groundA, joint.groundB, joint.anchorB], [at(0, 3), at(4, 3), at(4, 1)]);
});

it('a distance spring seeks its length, by default the one that it starts with', () => {
  for (const [options, want] of [
    [{}, 3],
    [{ length: 2 }, 2],
  ]) {
    const world = space({ sleep: false });
    const a = addBox(world, 3, 0, { velocity: at(2, 0) });
    const spring = { frequency: 2, dampingRatio: 1 };
    const joint = world.addJoint({
      type: 'distance',
      a,
      anchorA: a,
      anchorB: at(0, 0),
      spring,
      ...options,
    });
    run(world, 120);
    near(joint.position, want, 0.01);
  }
});

it('a target joint drags a body of any mass, with or without gravity', () => {
  for (const [world, mass] of [
    [new World(), 1e4],
    [space(), 0.01],
  ]) {
    const a = addBox(world, 0, 0, { mass });
    const joint = world.addJoint({ type: 'target', a, anchor: at(0, 0) });
    assert.deepEqual([joint.target, joint.spring], [at(0, 0), { frequency: 5, dampingRatio: 0.7 }]);
    joint.target = at(3.1, 4);
    run(world, 60);
    near(joint.anchorA, at(3.1, 4), 0.02);
    assert.deepEqual(joint.anchorB, at(3.1, 4));
  }
});

it('a character is listed, carries its labels on its body, and goes with it', () => {
  const world = new World();
  const hero = world.addCharacter({
    position: at(0, 1),
    width: 1,
    height: 3,
    data: 7,
    category: 4,
  });
  sameItems(world.characters, [hero]);
  sameItems(world.bodies, [hero.body]);
  const [{ geometry, category }] = hero.body.shapes;
  assert.deepEqual([geometry.length, geometry.radius, category, hero.body.data], [2, 0.5, 4, 7]);
  assert.deepEqual([hero.ground, hero.groundNormal], [null, null]);
  near(hero.body.mass, 2 + Math.PI / 4);
  hero.body.remove();
  assert.deepEqual([hero.removed, world.characters], [true, []]);
  assert.throws(() => hero.drop(), /character was removed/);
});
