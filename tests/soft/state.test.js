// Soft bodies in the hash, snapshots, scenes and saved worlds.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, circle, World } from 'carom';
import { fillJar } from '../../bench/soft-jar.js';
import { buildSeed } from '../../bench/soft-sanity-scenes.js';
import {
  addCar,
  addJelly,
  addWall,
  assertValid,
  at,
  floored,
  near,
  record,
  run,
  timeToSleep,
} from './support.js';

/** Contacts of each kind, glues to a body and to the world, and a pull. */
function fill(world) {
  addWall(world, 0, -0.5, 20, 1);
  addCar(world, { x: -3 }).wheels[0].axle.motor = { speed: -4, maxForce: 5 };
  for (let i = 0; i < 4; i++) addJelly(world, 0.05 * i, 0.3 + 0.6 * i, { angle: i });
  world.addBody({ shape: box(0.5, 0.3), position: at(0.1, 3), density: 3 });
  const beam = world.addSoftBody({
    shape: box(1, 0.2),
    position: at(3, 1),
    modulus: 5e3,
    name: 'beam',
  });
  beam.pull(at(3.5, 1), { maxForce: 0.5 }).target = at(4, 0);
  beam.attach(null, box(0.1, 1), at(2.5, 1));
  return beam;
}

function busy(options) {
  const world = new World(options);
  const beam = fill(world);
  run(world, 45);
  return { world, beam };
}

const hashes = (world, steps) =>
  Array.from({ length: steps }, () => {
    world.step();
    return world.hash();
  });
const nodesOf = (softBodies) => softBodies.flatMap((soft) => [...soft.readNodes()]);

describe('soft bodies', () => {
  it('are in the hash, material, grips and all', () => {
    const { world, beam } = busy();
    const seen = [
      () => {},
      () => Object.assign(beam, { modulus: 6e3 }),
      () => Object.assign(beam, { poissonRatio: 0.1 }),
      () => Object.assign(beam, { damping: 0 }),
      () => Object.assign(beam.pulls[0], { target: at(4, 1) }),
      () => beam.attachments[0].remove(),
    ].map((change) => {
      change();
      return world.hash();
    });
    assert.equal(new Set(seen).size, seen.length);
  });

  it('go on bit for bit after a restore, whatever happened since', () => {
    const { world, beam } = busy();
    const [attachment] = beam.attachments;
    const snapshot = world.snapshot();
    const ahead = hashes(world, 30);
    attachment.remove();
    beam.modulus = 50;
    const removed = world.softBodies[2];
    removed.remove();
    const added = world.addSoftBody({ shape: box(0.6, 0.3), position: at(0, 4) });
    run(world, 20);
    world.restore(snapshot);
    assert.deepEqual([attachment.removed, removed.removed, added.removed], [false, false, true]);
    assert.equal(beam.modulus, 5e3);
    assert.deepEqual(hashes(world, 30), ahead);
    assertValid(world);
  });

  it('go on bit for bit in a loaded world, where their grips can be let go', () => {
    const { world } = busy();
    const copy = World.load(world.save());
    assert.deepEqual(hashes(copy, 20), hashes(world, 20));
    for (const { softBodies } of [world, copy]) softBodies.at(-1).pulls[0].remove();
    assert.deepEqual(hashes(copy, 20), hashes(world, 20));
  });

  for (const options of [{}, { unitsPerMeter: 2, yDown: true, gravity: at(0, -9.81) }]) {
    it(`keep their shape and their motion in a scene, with ${JSON.stringify(options)}`, () => {
      const { world } = busy(options);
      const copy = World.fromJSON(JSON.stringify(world));
      for (const steps of [0, 5]) {
        for (const each of [world, copy]) run(each, steps);
        const wanted = nodesOf(world.softBodies);
        for (const [i, value] of nodesOf(copy.softBodies).entries()) {
          near(value, wanted[i], steps ? 0.01 : 1e-5);
        }
      }
      const beam = copy.softBodies.at(-1);
      assert.deepEqual([beam.attachments.length, beam.pulls.length, beam.modulus], [1, 1, 5e3]);
    });
  }

  it('are read from a scene as a person would write it, and written as briefly', () => {
    const entry = { name: 'flap', position: at(1, 0), shape: box(2, 0.25), modulus: 4e4 };
    const attachment = { to: 'wall', shape: box(0.1, 1), position: at(0, 0) };
    const world = World.fromJSON({
      bodies: [{ name: 'wall', type: 'static' }],
      softBodies: [{ ...entry, attachments: [attachment] }],
    });
    const { attachments, ...written } = world.toJSON().softBodies[0];
    assert.deepEqual(written, entry);
    assert.deepEqual([attachments[0].to, attachments[0].nodes.length], ['wall', 3]);
    assert.ok(timeToSleep(world, 10) < 10);
    near(world.find('flap').y, -0.04, 0.01);
  });

  it('say where a scene is at fault', () => {
    const shape = circle(1);
    for (const [entry, message] of [
      [{ shape, modulus: -1 }, /softBodies\[0\].modulus must be/],
      [{ shape, deformed: { nodes: [at(0, 0)] } }, /deformed.nodes has 1 entries for 36 nodes/],
      [{ shape, attachments: [{ nodes: [99] }] }, /attachments\[0\].nodes must be/],
      [{ shape, attachments: [{ to: 'wall', nodes: [1] }] }, /attachments\[0\].to is "wall"/],
      [{ shape, attachments: [{ shape, position: at(5, 5) }] }, /attachments\[0\].shape holds no/],
    ]) {
      assert.throws(() => World.fromJSON({ softBodies: [entry] }), message);
    }
  });

  it('have the same bits alone as among others', () => {
    const [alone, crowded] = [new World(), new World()];
    fillJar(crowded, 8);
    for (const body of crowded.bodies) body.x += 100;
    const others = crowded.softBodies.length;
    for (const world of [alone, crowded]) {
      addWall(world, 0, -0.5, 20, 1);
      for (let i = 0; i < 5; i++) addJelly(world, 0.05 * i, 0.3 + 0.8 * i, { angle: i });
      run(world, 200);
    }
    assert.deepEqual(nodesOf(crowded.softBodies.slice(others)), nodesOf(alone.softBodies));
  });

  it('have the same bits on carts, seesaws and bridges, among others and after a restore', () => {
    for (const seed of [2, 4, 5, 6, 90, 118, 484, 581, 3337]) {
      const [alone, crowded] = [buildSeed(seed).world, buildSeed(seed).world];
      const count = alone.softBodies.length;
      addWall(crowded, 500, -0.5, 20, 1);
      for (let i = 0; i < 6; i++) {
        crowded.addBody({ shape: box(1, 0.1), position: at(500, 0.1 + 2 * i) });
        addJelly(crowded, 500.1, 1 + 2 * i, { modulus: 1e5, velocity: at(0, -20) });
      }
      run(alone, 120);
      for (let i = 0; i < 12; i++) {
        const snapshot = crowded.snapshot();
        run(crowded, 3);
        crowded.restore(snapshot);
        run(crowded, 10);
      }
      assert.deepEqual(nodesOf(crowded.softBodies.slice(0, count)), nodesOf(alone.softBodies));
    }
  });

  it('go with a shift of the world, and stay asleep', () => {
    const { world } = floored();
    world.addSoftBody({ shape: box(1, 0.5), position: at(0, 0.25) });
    const hanging = addJelly(world, 3, 2);
    hanging.attach(null, box(1, 0.2), at(3, 2.25));
    assert.ok(timeToSleep(world, 10) < 10);
    const log = record(world, 'wake', 'begin', 'end');
    const before = nodesOf(world.softBodies);
    world.shift(at(-100.3, -100.3));
    run(world, 5);
    assert.deepEqual(log, []);
    hanging.body.awake = true;
    run(world, 20);
    for (const [i, value] of nodesOf(world.softBodies).entries())
      near(value, before[i] - 100.3, 2e-3);
  });

  it('take no more memory in a steady step, and give theirs back', () => {
    const world = fillJar(new World({ sleep: false }), 8);
    run(world, 400);
    const { bytes } = world.stats;
    run(world, 100);
    assert.equal(world.stats.bytes, bytes);
    for (const soft of world.softBodies) soft.remove();
    world.step();
    assert.ok(world.stats.bytes < 0.6 * bytes);
  });
});
