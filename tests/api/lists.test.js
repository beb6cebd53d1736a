import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inspect, types } from 'node:util';
import { circle, World } from 'carom';
import { seededRandom } from '../../bench/sim.js';
import { at, run, sameItems, space } from './support.js';

for (const size of [3, 1100]) {
  describe(`world.bodies, read after an add to ${size} bodies,`, () => {
    function grown() {
      const world = new World();
      const made = Array.from({ length: size }, () => world.addBody({}));
      assert.equal(world.bodies.length, size);
      made.push(world.addBody({}));
      return { world, made, list: world.bodies };
    }
    const indices = (bodies) => Array.from(bodies, ({ index }) => index);

    it('keeps what it held through later adds and removals', () => {
      const { world, made, list } = grown();
      assert.equal(world.bodies, list);
      const late = world.addBody({});
      assert.ok(world.bodies.at(-1) === late && list.at(-1) === made[size]);
      assert.deepEqual([list.length, list[size + 1], list[-1]], [size + 1, undefined, undefined]);
      made[0].remove();
      assert.ok(list.every((body, i) => body === made[i]) && !list.includes(late));
      assert.deepEqual(indices(world.bodies), indices([...made.slice(1), late]));
    });

    it('is a frozen array, whatever is asked first', () => {
      const checks = [
        (list) => Array.isArray(list) && list.constructor === Array,
        (list) => Object.getPrototypeOf(list) === Array.prototype,
        (list) => Object.isFrozen(list) && !types.isProxy(list),
        (list) => Object.keys(list).length === size + 1,
        (list) => size in list && [].concat(list).length === size + 1,
        (list) => !Reflect.set(list, 0, null) && !Reflect.deleteProperty(list, 0),
        (list) => inspect(list, { depth: 0 }).includes('[Body]'),
      ];
      for (const check of checks) assert.ok(check(grown().list), String(check));
      assert.throws(() => grown().list.push(null), TypeError);
    });

    it('is oldest first after many removals and adds with no read between them', () => {
      const { world, made } = grown();
      const kept = made.filter((body, i) => i % 3 === 0 || body.remove());
      kept.push(world.addBody({}), world.addBody({}));
      sameItems(world.bodies, kept);
    });

    it('is oldest first after a restore and after a load', () => {
      const { world, made } = grown();
      const snapshot = world.snapshot();
      made[1].remove();
      assert.equal(world.bodies.length, size);
      world.restore(snapshot);
      assert.deepEqual(indices(world.bodies), indices(made));
      assert.deepEqual(indices(World.load(world.save()).bodies), indices(made));
    });
  });
}

const LISTS = {
  'world.bodies': (world) => [() => world.addBody({}), () => world.bodies],
  'world.characters': (world) => [
    () => world.addCharacter({ position: at(0, 0), width: 1, height: 1 }),
    () => world.characters,
  ],
  'body.shapes': (world) => {
    const body = world.addBody({});
    return [() => body.addShape(circle(1)), () => body.shapes];
  },
};

for (const [name, start] of Object.entries(LISTS)) {
  it(`${name} and its old copies stay right as it grows, churns, shrinks and is restored`, () => {
    const random = seededRandom(3);
    const world = new World();
    const [add, read] = start(world);
    const model = [];
    const copies = [];
    for (const [rounds, addShare] of [
      [1500, 0.9],
      [1500, 0.5],
      [1100, 0.03],
    ]) {
      for (let i = 0; i < rounds; i++) {
        if (random() < addShare || !model.length) model.push(add());
        else model.splice(Math.floor(random(0, model.length)), 1)[0].remove();
        const index = Math.floor(random(0, model.length));
        assert.ok(read().length === model.length && read()[index] === model[index]);
        if (i % 400 === 399) copies.push([read(), [...model], world.snapshot()]);
      }
    }
    for (const [copy, items, snapshot] of copies) {
      sameItems(copy, items);
      world.restore(snapshot);
      sameItems([...read()], items);
    }
  });
}

it('find gives the oldest of a name through adds, renames, removals and restores', () => {
  const world = new World();
  const first = world.addBody({ name: 'crate' });
  assert.ok(world.find('crate') === first);
  const [second, third] = [world.addBody({}), world.addBody({ name: 'crate' })];
  const snapshot = world.snapshot();
  second.name = 'crate';
  first.remove();
  assert.ok(world.find('crate') === second);
  second.name = 'lid';
  assert.ok(world.find('crate') === third && world.find('lid') === second);
  third.remove();
  assert.equal(world.find('crate'), undefined);
  world.restore(snapshot);
  assert.ok(world.find('crate') === first);
});

it('find forgets old names, however many a body has had', () => {
  const world = new World();
  const [fixed, renamed] = [world.addBody({ name: 'floor' }), world.addBody({})];
  for (let i = 0; i < 50; i++) {
    renamed.name = `shot ${i}`;
    assert.ok(world.find(`shot ${i}`) === renamed && world.find('floor') === fixed);
    assert.equal(world.find(`shot ${i - 1}`), undefined);
  }
});

it('a body of many shapes that is given a great speed still meets a thin wall', () => {
  const world = space();
  world.addBody({ type: 'static', position: at(3, 0), shape: circle(0.2) });
  const shot = world.addBody({ shape: [-0.1, 0].map((x) => circle(0.1, { offset: at(x, 0) })) });
  run(world, 2);
  shot.velocity = at(400, 0);
  const copy = World.load(world.save());
  for (const each of [world, copy]) each.step();
  assert.ok(shot.x < 3 && world.hash() === copy.hash());
});
