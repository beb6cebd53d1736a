// What release de385b9 stored, in two systems of units: a scene (.json), a saved world (.bin), and
// what describeWorld() read from the world itself (.read.json). None is ever written again.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { World } from 'carom';
import { near, run } from '../api/support.js';
import { describeWorld, fitsSchema, nearlyEqual, sample } from './support.js';

/** `got` with only the keys that `want` has, since later releases describe more. */
function within(got, want) {
  if (Array.isArray(got)) return got.map((each, i) => within(each, want[i]));
  if (!got || !want || typeof got !== 'object') return got;
  return Object.fromEntries(Object.keys(want).map((key) => [key, within(got[key], want[key])]));
}

for (const units of ['metres', 'pixels']) {
  describe(`a world that de385b9 stored in ${units}`, () => {
    const scene = JSON.parse(sample(`de385b9-${units}.json`));
    const read = JSON.parse(sample(`de385b9-${units}.read.json`));
    const opened = {
      scene: () => World.fromJSON(sample(`de385b9-${units}.json`)),
      'saved world': () => World.load(sample(`de385b9-${units}.bin`)),
    };
    for (const [form, open] of Object.entries(opened)) {
      it(`opens whole from its ${form}, and runs`, () => {
        const world = open();
        const tolerance = 1e-3 * world.unitsPerMeter;
        nearlyEqual(world.toJSON(), scene, tolerance);
        nearlyEqual(
          within(JSON.parse(JSON.stringify(describeWorld(world))), read),
          read,
          tolerance,
        );
        if (form === 'saved world') near(world.time, 30 * world.timeStep);
        run(world, 30);
        assert.ok(world.characters[0].ground === world.find('floor'));
      });
    }

    it('fits the schema', () => assert.ok(fitsSchema(scene)));
  });
}
