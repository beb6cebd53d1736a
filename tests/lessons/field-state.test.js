import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { box, chain, circle, polygon, World } from 'carom';

const at = (x, y) => ({ x, y });

const FIELDS = [
  { type: 'uniform', strength: at(1, 2), by: 'charge', name: 'E', data: { a: 1 } },
  { type: 'point', strength: 4, power: 1.5, position: at(3, 4), mask: 3 },
  { type: 'mutual', strength: 2 },
  { type: 'magnetic', strength: 0.5, area: circle(30) },
  { type: 'drag', linear: 0.1, quadratic: 0.01, flow: at(1, 0) },
  { type: 'fluid', density: 2, drag: 0.5, area: box(20, 4), position: at(0, -2) },
];

function everyField(options) {
  const world = new World(options);
  const bodies = [
    world.addBody({ shape: box(1, 1), charge: 2, inertia: 3, localCenter: at(0.25, 0) }),
    world.addBody({ shape: circle(0.5), position: at(2, 1), charge: -1 }),
  ];
  return { world, bodies, fields: FIELDS.map((field) => world.addField(field)) };
}

function hashAfter(world, steps = 60) {
  for (let i = 0; i < steps; i++) world.step();
  return world.hash();
}

describe('fields as state', () => {
  for (const options of [{}, { unitsPerMeter: 2, yDown: true }]) {
    it(`goes through a scene and a saved world, with ${JSON.stringify(options)}`, () => {
      const { world } = everyField(options);
      const scene = world.toJSON();
      assert.deepEqual(scene.fields, JSON.parse(JSON.stringify(FIELDS)));
      const twin = World.fromJSON(scene);
      assert.equal(hashAfter(twin), hashAfter(world));
      world.fields[1].remove();
      const loaded = World.load(world.save());
      assert.deepEqual(loaded.toJSON(), world.toJSON());
      for (const each of [loaded, world]) each.fields.at(-1).density = 3;
      assert.equal(hashAfter(loaded), hashAfter(world));
    });
  }

  it('has each option in the hash, and a restore undoes it', () => {
    const { world, fields, bodies } = everyField();
    const changes = [
      ...Object.entries({
        strength: at(0, 1),
        by: 'mass',
        mask: 5,
        position: at(1, 1),
        area: box(1, 1),
      }).map((change) => [fields[0], ...change]),
      [fields[1], 'power', 3],
      [fields[3], 'area', null],
      [fields[4], 'linear', 1],
      [fields[4], 'quadratic', 1],
      [fields[5], 'area', box(20, 5)],
      [fields[5], 'density', 1],
      [fields[5], 'drag', 1],
      [fields[5], 'flow', at(1, 1)],
      [bodies[1], 'charge', 4],
      [bodies[1], 'inertia', 4],
      [bodies[1], 'localCenter', at(0, 0.25)],
    ];
    const [start, hash] = [world.snapshot(), world.hash()];
    const future = hashAfter(world);
    world.restore(start);
    for (const [owner, key, value] of changes) {
      const before = owner[key];
      owner[key] = value;
      assert.notEqual(world.hash(), hash, key);
      world.restore(start);
      assert.deepEqual(owner[key], before);
    }
    fields[5].remove();
    const added = world.addField(FIELDS[2]);
    world.restore(start);
    assert.deepEqual([added.removed, fields[5].removed], [true, false]);
    assert.deepEqual(world.fields, fields);
    assert.equal(hashAfter(world), future);
  });

  it('keeps an area as the same object until it is set', () => {
    const water = everyField().fields[5];
    const { area } = water;
    water.density = 3;
    assert.equal(water.area, area);
    water.area = { ...area, width: 3 };
    assert.equal(water.area.width, 3);
  });

  it('leaves a body that no field reaches as it would be without them', () => {
    const [plain, beside] = [false, true].map((wet) => {
      const world = new World();
      world.addBody({ type: 'static', shape: box(9, 1) });
      const body = world.addBody({
        shape: box(1, 1),
        position: at(0, 2),
        angle: 0.3,
        linearDamping: 0.2,
      });
      if (wet) world.addField({ ...FIELDS[5], position: at(50, 0) });
      hashAfter(world, 90);
      return [body.position, body.angle];
    });
    assert.deepEqual(beside, plain);
  });

  it('refuses bad input by its cause, and changes nothing', () => {
    const { world, fields, bodies } = everyField();
    const bowTie = polygon([at(0, 0), at(2, 2), at(2, 0), at(0, 3)]);
    const add = (options) => () => world.addField(options);
    const set = (owner, values) => () => Object.assign(owner, values);
    const before = [world.hash(), world.toJSON()];
    for (const [call, message] of [
      [add({ type: 'fluid', density: 1 }), /^area is missing/],
      [add({ type: 'fluid', density: 1, area: chain([at(0, 0), at(1, 0)]) }), /^area is a line/],
      [add({ type: 'fluid', density: 1, area: bowTie }), /^area crosses itself/],
      [add({ type: 'fluid', density: -1, area: box(1, 1) }), /^density must be from 0/],
      [add({ type: 'magnet', strength: 1 }), /Did you mean "magnetic"/],
      [add({ type: 'uniform', strength: 1 }), /^strength must be a vector/],
      [add({ type: 'point' }), /^strength is missing/],
      [add({ type: 'point', strength: Number.NaN }), /^strength must be finite/],
      [add({ type: 'point', strength: 1, power: 99 }), /^power must be from -6 to 6/],
      [add({ type: 'drag', linear: -1 }), /^linear must be from 0/],
      [set(fields[5], { area: null }), /^area must be an object/],
      [set(fields[5], { area: bowTie }), /^area crosses itself/],
      [set(fields[5], { power: 1 }), /^power is no option of a fluid field/],
      [set(fields[5], { type: 'drag' }), /^type cannot change/],
      [set(bodies[0], { inertia: 0 }), /^inertia must be from/],
      [set(bodies[0], { charge: '1' }), /^charge must be a number/],
      [set(bodies[0], { localCenter: 1 }), /^localCenter must be a vector/],
      [
        () => World.fromJSON({ fields: [{ type: 'fluid', density: 1 }] }),
        /^fields\[0\].area is missing/,
      ],
    ]) {
      assert.throws(call, { message });
    }
    assert.deepEqual([world.hash(), world.toJSON()], before);
    fields[0].remove();
    fields[0].remove();
    assert.throws(() => fields[0].strength, /This field was removed/);
  });
});
