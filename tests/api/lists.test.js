import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inspect } from 'node:util';
import { World } from 'carom';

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
        (list) => Object.isFrozen(list),
        (list) => Object.keys(list).length === size + 1,
        (list) => size in list && [].concat(list).length === size + 1,
        (list) => !Reflect.set(list, 0, null) && !Reflect.deleteProperty(list, 0),
        (list) => inspect(list, { depth: 0 }).includes('[Body]'),
      ];
      for (const check of checks) assert.ok(check(grown().list), String(check));
      assert.throws(() => grown().list.push(null), TypeError);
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
