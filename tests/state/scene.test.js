import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, World } from 'carom';
import fc from 'fast-check';
import { parseJson } from '../../web/scene/json.js';
import { everyFeature } from '../api/every-feature.js';
import { addBall, addBox, at, floored, near, run } from '../api/support.js';
import { describeWorld, fitsSchema, nearlyEqual, sample } from './support.js';

const text = String(sample('scene-v1.json'));

describe('the sample of version 1', () => {
  it('opens and runs', () => {
    const world = World.fromJSON(text);
    const bob = world.find('bob');
    assert.deepEqual([bob.data, bob.style.label], [{ points: 10 }, 'Pendule à boule']);
    run(world, 30);
    near(Math.hypot(bob.x, bob.y - 5), 2, 0.01);
    assert.ok(bob.y < 4 && world.characters[0].ground === world.find('floor'));
  });

  it('is written as it was read', () => {
    assert.deepEqual(World.fromJSON(text).toJSON(), JSON.parse(text));
    assert.ok(fitsSchema(JSON.parse(text)));
  });

  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const variants = {
    'a byte order mark': `\ufeff${text}`,
    'CRLF and tabs': text.replaceAll('\n', '\r\n').replaceAll('  ', '\t'),
    'another key order': JSON.stringify(JSON.parse(text), reversed),
    'no version, and a $schema': text.replace('"version": 1', '"$schema": "scene.schema.json"'),
    'defaults spelt out': text.replace(
      '"name": "bob",',
      '"name": "bob", "angle": 0, "friction": 6e-1,',
    ),
    'a body named by its place': text.replace('"a": "bob"', '"a": 1, "b": null'),
  };
  for (const [name, variant] of Object.entries(variants)) {
    it(`reads the same with ${name}`, () => {
      const [got, want] = [variant, text].map(World.fromJSON);
      assert.deepEqual([got.hash(), got.toJSON()], [want.hash(), want.toJSON()]);
    });
  }

  const faults = [
    ['"radius": 0.5', '"radius": -1', /RangeError: bodies\[1\]\.shape\.radius .*not -1/],
    [
      '"radius": 0.5',
      '"raduis": 1',
      /TypeError: bodies\[1\]\.shape\.raduis .*Did you mean "radius"/,
    ],
    ['"y": -10', '"y": "-10"', /TypeError: world\.gravity\.y must be a number/],
    ['"width": 0.6, ', '', /TypeError: characters\[0\]\.width is missing/],
    ['"joints"', '"joint"', /TypeError: joint .*Did you mean "joints"/],
    [
      '"anchor"',
      '"axis": { "x": 1, "y": 0 }, "anchor"',
      /TypeError: joints\[0\]\.axis is an unknown/,
    ],
    [
      '"version": 1',
      '"cloth": [], "version": 2',
      /RangeError: .*version 2, which needs a newer Carom/,
    ],
  ];
  const beyondSchema = [
    ['"a": "bob"', '"a": "bop"', /RangeError: joints\[0\]\.a is "bop".*Did you mean "bob"/],
    ['"a": "bob"', '"a": 4', /RangeError: joints\[0\]\.a is 4, but there is no such body/],
    ['"a": "bob"', '"a": "bob", "b": 1', /RangeError: joints\[0\]\.b is the same body/],
    ['"name": "hero"', '"name": "bob"', /RangeError: joints\[0\]\.a .*several bodies/],
    ['"points": 10 }', '"points": 10, }', /SyntaxError: Line 12, column 31: expected a key/],
    ['0.8,', '0,8,', /SyntaxError: Line 9, /],
    ['0.8,', '0.8', /SyntaxError: Line 10, column 7: expected "," or "}"/],
    ['"tomato"', "'tomato'", /SyntaxError: Line 11, .*'tomato'/],
    [
      '"restitution"',
      '"name": "ball", "restitution"',
      /SyntaxError: Line 9, .*"name" is given twice/,
    ],
    ['1.8 }]\n}', '1.8', /SyntaxError: .*found the end/],
    ['10 }\n', `${'['.repeat(1e5)} }\n`, /RangeError: Line 12, .*nesting/],
  ];
  for (const fault of [...faults, ...beyondSchema]) {
    const [from, to, pattern] = fault;
    it(`names the place: ${pattern.source}`, () => {
      const broken = text.replace(from, to);
      assert.throws(() => World.fromJSON(broken), pattern);
      assert.throws(() => World.fromJSON(broken.replaceAll('\n', '\r\n')), pattern);
      if (faults.includes(fault)) assert.equal(fitsSchema(JSON.parse(broken)), false);
    });
  }
});

it("reads a file's bytes, and says what to do with a promise", () => {
  const json = '{ "bodies": [{ "name": "Kugel ø" }] }';
  const wide = Buffer.from(`\ufeff${json}`, 'utf16le');
  const utf8 = new TextEncoder().encode(json).buffer;
  for (const file of [
    Buffer.from(json),
    utf8,
    new DataView(utf8),
    wide,
    Buffer.from(wide).swap16(),
  ]) {
    assert.equal(World.fromJSON(file).bodies[0].name, 'Kugel ø');
  }
  for (const early of [Promise.resolve({}), new Response(json)]) {
    assert.throws(() => World.fromJSON(early), /TypeError: The scene is a \w+\. Await/);
  }
  assert.throws(() => World.fromJSON(new ArrayBuffer(2 ** 30)), /RangeError: .*limit/);
});

it('refuses what is no scene', () => {
  for (const value of [undefined, null, [], '[]', Buffer.from('[]')]) {
    assert.throws(() => World.fromJSON(value), /TypeError: The scene must be an object/);
  }
  assert.throws(() => World.fromJSON(''), /SyntaxError: Line 1/);
  assert.throws(() => World.fromJSON(String(Buffer.from(`\ufeff${text}`, 'utf16le'))), /not UTF-8/);
  assert.throws(() => World.fromJSON(' '.repeat(2 ** 28 + 1)), /RangeError: .*limit/);
  assert.equal(World.fromJSON('{}').bodies.length, 0);
});

it('takes the JSON that JSON.parse takes, and no other', () => {
  const agrees = fc.property(
    fc.json(),
    fc.nat(),
    fc.constantFrom(...'"\\,:[]{}0-e. \n', ''),
    (json, place, typo) => {
      assert.deepEqual(parseJson(json), JSON.parse(json));
      const cut = place % json.length;
      try {
        parseJson(json.slice(0, cut) + typo + json.slice(cut + 1));
      } catch (error) {
        assert.match(error.message, /^Line \d+, column \d+: /);
      }
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});

describe('a world in mid-motion', () => {
  for (const options of [{}, { unitsPerMeter: 50, yDown: true, substeps: 6, timeStep: 0.01 }]) {
    const { world, length } = everyFeature(options);
    const { body } = world.characters[0];
    Object.assign(body.shapes[0], { friction: 0.1, mask: 5, data: 'capsule' });
    Object.assign(body, { gravityScale: 2, linearDamping: 0.1 });
    run(world, 100);
    const scene = world.toJSON();
    const copy = World.fromJSON(JSON.stringify(world));

    it(`${JSON.stringify(options)} fits the schema`, () => {
      assert.ok(fitsSchema(scene), JSON.stringify(fitsSchema.errors));
    });

    it(`${JSON.stringify(options)} comes back as it was, and moves on alike`, () => {
      nearlyEqual(describeWorld(copy), describeWorld(world), length(1e-4));
      for (const each of [world, copy]) run(each, 10);
      const positions = ({ joints }) => joints.map(({ position }) => position);
      nearlyEqual(positions(copy), positions(world), length(0.02));
    });
  }
});

it('sleeping bodies stay asleep, with joints too', () => {
  const { world } = floored();
  const [a, b] = [addBox(world, 0, 0.5), addBox(world, 2, 0.5)];
  world.addJoint({ type: 'weld', a, b, anchor: at(1, 0.5) });
  run(world, 90);
  assert.equal(World.fromJSON(world.toJSON()).stats.awake, 0);
});

it('joints find bodies with the same name or none, and those of characters', () => {
  const world = new World();
  const hero = world.addCharacter({ position: at(0, 0), width: 1, height: 2 }).body;
  hero.addShape(box(1, 1, { sensor: true }));
  const [first, second] = [2, 4].map((x) => addBall(world, x, 0, { name: 'twin' }));
  for (const [a, b] of [
    [first, second],
    [second, hero],
  ]) {
    world.addJoint({ type: 'distance', a, b, anchorA: a, anchorB: b });
  }
  assert.deepEqual(describeWorld(World.fromJSON(world.toJSON())), describeWorld(world));
});

it('data is copied as JSON, and data that JSON cannot hold is named', () => {
  const world = new World();
  const ball = addBall(world, 0, 0, { data: { list: [1], sprite: { toJSON: () => 'ball.png' } } });
  const { data } = world.toJSON().bodies[0];
  assert.deepEqual(data, { list: [1], sprite: 'ball.png' });
  assert.notEqual(data.list, ball.data.list);
  for (const falsy of [0, '', false, null]) {
    ball.data = falsy;
    assert.equal(World.load(world.save()).bodies[0].data, falsy);
  }
  const cycle = {};
  cycle.self = cycle;
  for (const bad of [cycle, 1n, JSON.parse('['.repeat(65) + ']'.repeat(65))]) {
    ball.shapes[0].data = bad;
    assert.throws(() => world.save(), /TypeError: bodies\[0\]\.shape\.data must be JSON/);
  }
});
