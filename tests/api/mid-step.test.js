// Within `beforeContact`, C refuses each call that would change the world, and answers the rest.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { circle } from 'carom';
import { slice } from 'carom/cut';
import { everyFeature } from './every-feature.js';
import { at, run } from './support.js';

function scene() {
  const { world } = everyFeature();
  world.addSoftBody({ position: at(-24, 0.5), shape: circle(0.5) });
  run(world, 30);
  return world;
}

/** Runs `work` once in mid-step, and checks that the step ends as its twin's does. */
function inMidStep(work) {
  const [world, twin] = [scene(), scene()];
  let calls = 0;
  world.on('beforeContact', () => calls++ || work(world));
  twin.on('beforeContact', () => {});
  for (const each of [world, twin]) each.step();
  assert.ok(calls > 0);
  assert.deepEqual([world.hash(), world.toJSON()], [twin.hash(), twin.toJSON()]);
}

it('each kind of change is refused in mid-step', () => {
  inMidStep((world) => {
    const roller = world.find('roller');
    const rod = world.joints.find(({ type }) => type === 'distance');
    const changes = [
      () => world.shift(at(1, 0)),
      () => world.writeMotion(world.readMotion().fill(1)),
      () => world.explode({ position: roller.position, radius: 1, impulse: 1 }),
      () => world.addBody({}),
      () => world.addField({ type: 'magnetic', strength: 1 }),
      () => world.addJoint({ type: 'weld', a: roller, anchor: roller.position }),
      () => world.forces(),
      () => world.dispose(),
      () => world.characters[0].jump(1),
      () => Object.assign(world.softBodies[0], { modulus: 50 }),
      () => world.fields[0].remove(),
      () => roller.addShape(circle(1)),
      () => roller.ignore(rod.a),
      () => Object.assign(roller.shapes[0], { kick: 1 }),
      () => Object.assign(rod, { anchorB: at(0, 0) }),
      () => slice(roller, at(roller.x, -9), at(roller.x, 9)),
    ];
    for (const change of changes)
      assert.throws(change, /beforeContact listener cannot/, String(change));
  });
});

it('all that can be read in mid-step is as the step found it', () => {
  const read = (world) => {
    const [hero] = world.characters;
    return [
      world.toJSON(),
      world.readMotion(),
      world.readPoses(),
      world.momentum,
      world.softBodies[0].readNodes(),
      world.stats.bodies,
      world.find('roller').velocityAt(at(0, 0)),
      world.joints.map(({ tension }) => tension),
      world.castRay(at(-19.5, 9), at(-19.5, 0)).tile,
      [hero.ground.name, hero.fits({ height: 3 })],
    ];
  };
  const before = read(scene());
  inMidStep((same) => assert.deepEqual(read(same), before));
});
