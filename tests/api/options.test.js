// An option that is assigned after creation takes effect, or throws and says what to do.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { World } from 'carom';
import { schema } from '../state/support.js';
import { everyFeature } from './every-feature.js';
import { addBall, at, near, record, run } from './support.js';

const keysOf = ({ properties, allOf = [] }) => [
  ...Object.keys(properties),
  ...allOf.flatMap(({ then }) => Object.keys(then.properties)),
];

it('no option is silently ignored, and own properties can still be added', () => {
  const { world } = everyFeature();
  const { body, shape, joint, character, field } = schema.definitions;
  const inScenesOnly = ['body', 'capsule', 'shape'];
  for (const [object, keys] of [
    [world, keysOf(schema.properties.world)],
    [world.bodies[0], keysOf(body)],
    [world.bodies[0].shapes[0], keysOf(shape)],
    [world.joints[0], keysOf(joint)],
    [world.fields[0], keysOf(field)],
    [world.characters[0], keysOf(character).filter((key) => !inScenesOnly.includes(key))],
  ]) {
    for (const key of keys.filter((each) => each !== 'data')) {
      // Reflect.set is as silent as an assignment outside strict mode.
      assert.throws(
        () => Reflect.set(object, key, Symbol.iterator),
        new RegExp(`\\b${key}\\b`),
        key,
      );
    }
    object.score = 5;
    assert.equal(object.score, 5);
  }
  assert.throws(
    () => Object.assign(world.bodies[0].shapes[0], { radius: 2 }),
    /set shape\.geometry/,
  );
  assert.throws(() => Object.assign(world, { timeStep: 0.01 }), /give it to new World/);
  const [hero] = world.characters;
  Object.assign(hero, { mass: 3, mask: 2, data: 'mine' });
  assert.deepEqual([hero.body.mass, hero.body.shapes[0].mask, hero.body.data], [3, 2, 'mine']);
});

it("a rod's, a spring's and a pulley's length can be set", () => {
  const world = new World({ unitsPerMeter: 2 });
  const hang = (x, options) => {
    const a = addBall(world, x, -2, { linearDamping: 5 });
    return world.addJoint({
      type: 'distance',
      a,
      anchorA: a.position,
      anchorB: at(x, 0),
      ...options,
    });
  };
  const ropes = { groundA: at(9, 0), groundB: at(9, 1), ratio: 2 };
  const joints = [
    hang(0),
    hang(3, { spring: { frequency: 9 } }),
    hang(9, { type: 'pulley', ...ropes }),
  ];
  run(world, 120);
  const snapshot = world.snapshot();
  for (const joint of joints) joint.length += 1;
  for (const each of [World.fromJSON(world.toJSON()), world]) {
    run(each, 120);
    for (const { a } of each.joints) near(a.y, -3, 0.02);
  }
  world.restore(snapshot);
  assert.deepEqual(
    joints.map(({ length }) => length),
    [2, 2, 4],
  );
  const pin = world.addJoint({ type: 'weld', a: joints[0].a, anchor: at(0, 0) });
  assert.throws(() => Object.assign(pin, { length: 1 }), /A weld joint has no length/);
});

it('a joint has a name, and its breakForce can be set and taken away', () => {
  const world = new World();
  const a = addBall(world, 0, 0, { mass: 1 });
  const joint = world.addJoint({ type: 'weld', a, anchor: at(0, 0), breakForce: 1, name: 'bolt' });
  const log = record(world, 'break');
  joint.breakForce = null;
  run(world, 60);
  const [copy] = World.load(world.save()).joints;
  assert.deepEqual([copy.name, copy.breakForce], ['bolt', null]);
  joint.breakForce = 5;
  run(world, 2);
  assert.deepEqual(
    log.map(([, { name }]) => name),
    ['bolt'],
  );
});
