import assert from 'node:assert/strict';
import { it } from 'node:test';
import { World } from 'carom';
import fc from 'fast-check';
import { sceneSchema } from '../../scripts/lib/schema.js';
import { everyFeature } from '../api/every-feature.js';
import { at } from '../api/support.js';
import { fitsSchema, schema } from './support.js';

/** Faults that lie between values, which JSON Schema cannot state. */
const BETWEEN_VALUES = new RegExp(
  [
    'there is no such body',
    'is the same body',
    'min must be at most',
    'cornerRadius must be from 0 to .*, not \\d',
    'has no area',
    'crosses itself',
    'has a hole outside',
  ].join('|'),
);

function faultOf(scene) {
  try {
    World.fromJSON(scene).dispose();
  } catch (error) {
    return error.message;
  }
}

/** Every value in a piece of JSON, as its owner and its key. */
const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

/** One small scene for each body, joint and character that Carom has. */
function smallScenes() {
  const { version, bodies, joints, characters } = everyFeature().world.toJSON();
  return [
    { version, world: { gravity: at(0, -1), timeStep: 0.01 } },
    ...bodies.map((body) => ({ bodies: [body] })),
    ...characters.map((each) => ({ characters: [{ body: {}, capsule: {}, ...each }] })),
    ...joints.map((joint) => ({
      bodies: [{}, {}],
      joints: [{ ...joint, a: 0, ...('b' in joint && { b: 1 }) }],
    })),
  ];
}

it('the schema is the one that the rules give', () => {
  assert.deepEqual(schema, JSON.parse(JSON.stringify(sceneSchema())), 'Run "npm run build".');
});

const shaped = (shape) => ({ bodies: [{ shape }] });
const joined = (joint) => ({ bodies: [{}, {}], joints: [{ a: 0, ...joint }] });
const triangle = [at(0, 0), at(1, 0), at(0, 1)];
const rod = { type: 'distance', anchorA: at(0, 0), anchorB: at(1, 0) };
for (const [name, scene] of Object.entries({
  'a polygon of two points': shaped({ type: 'polygon', points: triangle.slice(1) }),
  'a hole of two points': shaped({ type: 'polygon', points: triangle, holes: [triangle.slice(1)] }),
  'a gear of ratio 0': joined({ type: 'gear', b: 1, ratio: 0 }),
  'a gear with a null b': joined({ type: 'gear', b: null, ratio: 1 }),
  'a negative limit on a length': joined({ ...rod, limit: { min: -1, max: 1 } }),
  'a character too thin': { characters: [{ position: at(0, 0), width: 1.5e-4, height: 1 }] },
  'an axis of no length': joined({ type: 'prismatic', anchor: at(0, 0), axis: at(0, 0) }),
  'a negative length in pixels': {
    world: { unitsPerMeter: 50 },
    ...joined({ ...rod, length: -1 }),
  },
})) {
  it(`both refuse ${name}`, () => {
    assert.ok(faultOf(scene));
    assert.equal(fitsSchema(scene), false);
  });
}

it('the schema and fromJSON agree on scenes with one value changed', () => {
  // The keys and the values come from the schema too, so that new options are tried.
  const parts = placesIn(schema).map(([owner, key]) => owner[key]);
  const keys = new Set(parts.flatMap((part) => Object.keys(part?.properties ?? {})));
  const limits = new Set(parts.flatMap((part) => [part?.minimum ?? 0, part?.maximum ?? 0]));
  const scenes = smallScenes();
  const number = fc.oneof(
    fc.constantFrom(0, 1, -1, 0.5, 2),
    fc
      .tuple(fc.constantFrom(...limits), fc.constantFrom(1, 0.999, 1.001))
      .map(([limit, factor]) => limit * factor),
  );
  const value = fc.oneof(
    { weight: 3, arbitrary: number },
    fc.record({ x: number, y: number }),
    fc.constantFrom(undefined, null, true, false, 'text', [], {}),
    fc.constantFrom(...parts.flatMap((part) => part?.enum ?? [])),
    fc.constantFrom(...placesIn(scenes).map(([owner, key]) => owner[key])),
  );
  const change = fc.record({
    base: fc.constantFrom(...scenes),
    place: fc.nat(),
    newKey: fc.option(fc.constantFrom(...keys), { freq: 2 }),
    value,
  });
  const seen = { taken: 0, refused: 0 };
  const agree = fc.property(change, ({ base, place, newKey, value }) => {
    const draft = structuredClone(base);
    const places = placesIn(draft);
    const [owner, key] = places[place % places.length];
    owner[Array.isArray(owner) ? key : (newKey ?? key)] = value;
    const text = JSON.stringify(draft);
    const scene = JSON.parse(text);
    const fault = faultOf(scene);
    seen[fault ? 'refused' : 'taken']++;
    if (!fault) assert.ok(fitsSchema(scene), `Only the schema refuses ${text}`);
    else if (fitsSchema(scene) && (scene.world?.unitsPerMeter ?? 1) === 1) {
      assert.match(fault, BETWEEN_VALUES, `Only fromJSON refuses ${text}: ${fault}`);
    }
  });
  fc.assert(agree, { seed: 1, numRuns: 10_000, endOnFailure: true, includeErrorInReport: true });
  assert.ok(seen.taken > 1000 && seen.refused > 1000, JSON.stringify(seen));
});
