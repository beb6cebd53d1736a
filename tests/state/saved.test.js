import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { crc32 } from 'node:zlib';
import { World } from 'carom';
import { everyFeature } from '../api/every-feature.js';
import { addBall, addBox, at, floored, near, record, run } from '../api/support.js';
import { describeWorld, nearlyEqual, sample } from './support.js';

/** Edits a saved world by the layout in docs/state.md, and gives it a good checksum. */
function edited(saved, edit) {
  const bytes = Buffer.from(saved);
  const imageAt = 24 + bytes.readUInt32LE(16);
  const contents = JSON.parse(bytes.subarray(24, imageAt));
  const image = bytes.subarray(imageAt);
  edit(contents, image);
  const escaped = (unit) => `\\u${(0x10000 + unit.charCodeAt(0)).toString(16).slice(1)}`;
  const text = Buffer.from(JSON.stringify(contents).replace(/[^ -~]/g, escaped));
  const result = Buffer.concat([bytes.subarray(0, 24), text, image]);
  result.writeUInt32LE(text.length, 16);
  result.writeUInt32LE(crc32(result.subarray(16)), 12);
  return result;
}

function playedWorld(options) {
  const { world, to } = everyFeature(options);
  run(world, 40);
  world.bodies[2].remove();
  world.joints[1].remove();
  world.addBody({ position: to(0, 30), name: 'late' });
  world.advance(0.025);
  return world;
}

describe('in the same release', () => {
  for (const options of [{}, { unitsPerMeter: 50, yDown: true }]) {
    it(`${JSON.stringify(options)} goes on bit for bit, through adds and removals`, () => {
      const world = playedWorld(options);
      world.find('roller').applyForce(at(3, 0));
      const copy = World.load(world.save());
      assert.deepEqual(describeWorld(copy), describeWorld(world));
      assert.deepEqual(copy.save(), world.save());
      const play = (each) => {
        const trace = each.bodies.map(({ index }) => index);
        each.on('begin', ({ a, b }) => trace.push(a.index, b.index));
        each.bodies[8].remove();
        trace.push(addBall(each, 0, 0).index);
        for (let i = 0; i < 100; i++) trace.push(each.advance(0.02), each.hash(), each.time);
        return trace;
      };
      assert.deepEqual(play(copy), play(world));
    });
  }

  it('names the wasm as its engine', () => {
    const wasm = readFileSync(new URL(import.meta.resolve('carom/carom.wasm')));
    edited(new World().save(), ({ engine }) => {
      assert.equal(engine, createHash('sha256').update(wasm).digest('hex'));
    });
  });

  it('takes an ArrayBuffer, or a view at any offset, and keeps neither', () => {
    const world = playedWorld();
    const bytes = world.save();
    const shifted = new Uint8Array([0, ...bytes]).subarray(1);
    const copies = [World.load(bytes.buffer), World.load(shifted)];
    bytes.fill(0);
    for (const copy of copies) assert.equal(copy.hash(), world.hash());
  });

  it('an end that names a body removed before the save is passed over', () => {
    const { world } = floored();
    const crate = addBox(world, 0, 0.5);
    const ends = record(world, 'end');
    run(world, 5);
    crate.remove();
    addBox(world, 0, 9);
    const copy = World.load(world.save());
    const copyEnds = record(copy, 'end');
    for (const each of [world, copy]) each.step();
    assert.deepEqual([ends.length, copyEnds.length, copy.hash()], [1, 0, world.hash()]);
  });
});

describe('in another release', () => {
  it('the portable part gives the same world, with its time and sleepers', () => {
    const world = playedWorld();
    run(world, 200);
    assert.ok(world.bodies.some((body) => body.type === 'dynamic' && body.enabled && !body.awake));
    const foreign = edited(world.save(), (contents, image) => {
      contents.engine = 'another';
      image.fill(255);
    });
    const copy = World.load(foreign);
    nearlyEqual(describeWorld(copy), describeWorld(world), 1e-4);
    assert.equal(copy.time, world.time);
  });

  // The sample is scene-v1.json after 30 steps. It is never written again.
  it('the sample of version 1 opens and runs', () => {
    const world = World.load(sample('saved-v1.bin'));
    const bob = world.find('bob');
    assert.deepEqual([bob.data, bob.style.label], [{ points: 10 }, 'Pendule à boule']);
    near(world.time, 0.5);
    near(world.joints[0].position, -0.6, 0.02);
    run(world, 30);
    near(Math.hypot(bob.x, bob.y - 5), 2, 0.01);
    assert.ok(bob.x < 0 && world.characters[0].ground === world.find('floor'));
  });

  // Written by 0.1.0, whose `engine` is a hash of its sources. It too is never written again.
  it('the sample with every feature opens whole', () => {
    const bytes = sample('saved-v1-every-feature.bin');
    const world = World.load(bytes);
    edited(bytes, ({ scene, time }) => {
      nearlyEqual(world.toJSON(), scene, 1e-3);
      assert.equal(world.time, time);
    });
  });
});

describe('load refuses', () => {
  const bytes = playedWorld().save();
  const places = Array.from({ length: 200 }, (_, i) =>
    i < 40 ? i : Math.floor((bytes.length * i) / 200),
  );

  it('truncated or padded bytes', () => {
    for (const length of places)
      assert.throws(() => World.load(bytes.slice(0, length)), /truncated/);
    assert.throws(() => World.load(new Uint8Array([...bytes, 0])), /padded/);
  });

  it('any altered bit', () => {
    for (const place of [...places, bytes.length - 1]) {
      assert.throws(
        () => World.load(bytes.with(place, bytes[place] ^ (1 << (place % 8)))),
        RangeError,
      );
    }
  });

  it('a newer format, and other files', () => {
    assert.throws(() => World.load(bytes.with(8, 2)), /version 2, which needs a newer Carom/);
    assert.throws(() => World.load(sample('scene-v1.json')), /not a saved world/);
    assert.throws(() => World.load('CAROMSAV'), /TypeError: bytes must be a Uint8Array/);
    assert.throws(() => World.load(new Uint8Array(2 ** 30 + 1)), /too large/);
  });

  it('a scene or handles that do not match the image, though the checksum is good', () => {
    const swap = (list, i, j) => list.splice(i, 1, ...list.splice(j, 1, list[i]));
    const edits = [
      ({ handles }) => handles.pop(),
      ({ handles }) => swap(handles, 0, 1),
      ({ handles }) => swap(handles, handles.length - 1, handles.length - 2),
      ({ handles }) => handles.splice(1, 1, handles[0]),
      ({ handles }) => handles.splice(0, 1, 2 ** 31 - 1),
      ({ scene, handles, ages }) => [scene.joints, handles, ages].map((list) => list.pop()),
      ({ scene }) => Object.assign(scene.joints[0], { type: 'weld', limit: undefined }),
    ];
    assert.equal(World.load(edited(bytes, () => {})).hash(), World.load(bytes).hash());
    for (const edit of edits)
      assert.throws(() => World.load(edited(bytes, edit)), /does not match/);
    const negative = edited(bytes, ({ scene }) => Object.assign(scene.bodies[0], { mass: -1 }));
    assert.throws(() => World.load(negative), /bodies\[0\]\.mass/);
  });

  it('an altered image with a good checksum, unless it is still a sound world', () => {
    let refused = 0;
    for (let i = 0; i < 200; i++) {
      const altered = edited(bytes, (_, image) => {
        image[(i * 7919) % image.length] ^= 1 << (i % 8);
      });
      let world;
      try {
        world = World.load(altered);
      } catch (error) {
        assert.match(String(error), /RangeError: The saved world is damaged/);
        refused++;
        continue;
      }
      world.on('overflow', () => {});
      run(world, 3);
      assert.ok(world.readPoses().every(Number.isFinite));
      world.dispose();
    }
    assert.ok(refused > 0);
  });
});
