// What a game asks of a character beyond walking: crouching, jumping, climbing and bouncing.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, polygon, World } from 'carom';
import { at, floored, namesIn, near, record, run } from '../api/support.js';
import { inBothUnits } from './support.js';

function spawn({ world, to, length }, x, y, options) {
  const hero = world.addCharacter({
    position: to(x, y + 0.9),
    width: length(0.6),
    height: length(1.8),
    ...options,
  });
  run(world, 2);
  return hero;
}

const walk = ({ world, length }, hero, speed, steps, afterStep) =>
  run(world, steps, (i) => {
    afterStep?.(i);
    hero.velocity = at(length(speed), hero.velocity.y);
  });

for (const outline of ['capsule', 'box']) {
  inBothUnits(`a ${outline} crouches into a tunnel, and cannot stand up there`, (kit) => {
    const { length } = kit;
    const floor = kit.slab(0, -0.5, 40, 1);
    kit.slab(5, 1.5, 4, 1);
    const hero = spawn(kit, 0, 0, { outline });
    const { body } = hero;
    const log = record(body, 'begin', 'end');
    const tall = { height: length(1.8) };
    hero.height = length(0.9);
    kit.nearPoint(hero.position, 0, 0.45, 1e-3);
    assert.ok(hero.ground === floor && hero.fits(tall));
    walk(kit, hero, 5, 61, () => assert.ok(hero.groundShape === floor.shapes[0]));
    kit.nearPoint(hero.position, 5, 0.45, 1e-3);
    assert.deepEqual([hero.fits(tall), hero.fits({ height: length(1) })], [false, true]);
    walk(kit, hero, 5, 60);
    assert.ok(hero.fits(tall));
    hero.height = tall.height;
    walk(kit, hero, 0, 5, () => assert.ok(hero.body === body && hero.ground === floor));
    near(hero.position.y * kit.turn, length(0.9), length(1e-3));
    assert.deepEqual(namesIn(log), []);
  });

  inBothUnits(`a ${outline} jumps while running uphill`, (kit) => {
    const { to } = kit;
    kit.add(0, 0, polygon([to(-9, -9), to(30, -9), to(30, 30)]), { type: 'static' });
    const hero = spawn(kit, 0, 0.4, { outline });
    walk(kit, hero, 7, 40);
    assert.ok(hero.ground && hero.fits({ width: kit.length(1.2) }));
    hero.jump(kit.length(6));
    kit.nearPoint(hero.velocity, 7, 13, 0.01);
    walk(kit, hero, 7, 70, () => assert.equal(hero.ground, null));
    walk(kit, hero, 7, 10);
    assert.ok(hero.ground);
  });

  inBothUnits(
    `a ${outline} keeps its ground as it changes size on a slope and at its foot`,
    (kit) => {
      const { to, length } = kit;
      kit.slab(0, -0.05, 40, 0.1);
      kit.add(0, 0, polygon([to(0, 0), to(9, 0), to(9, 7)]), { type: 'static' });
      for (const [x, y] of [
        [5, 4.5],
        [-0.4, 0.1],
      ]) {
        const hero = spawn(kit, x, y, { outline, stepHeight: 0 });
        run(kit.world, 60);
        const { position } = hero;
        for (const [width, height] of [
          [0.6, 0.5],
          [2, 0.5],
          [0.2, 2],
          [0.6, 1.8],
        ]) {
          const size = { width: length(width), height: length(height) };
          assert.ok(hero.fits(size));
          Object.assign(hero, size);
          run(kit.world, 3, () => assert.ok(hero.ground));
        }
        near(hero.position, position, length(x > 0 ? 1e-3 : 0.5));
      }
    },
  );

  inBothUnits(`a ${outline} tells the wall and the ceiling that stop it`, (kit) => {
    kit.slab(0, -0.5, 40, 1);
    kit.slab(2, 2, 1, 4);
    kit.slab(0, 3, 2, 1);
    const hero = spawn(kit, 0, 0, { outline });
    hero.jump(kit.length(9));
    const ceilings = [];
    walk(kit, hero, 0, 60, () => ceilings.push(hero.ceiling));
    assert.equal(ceilings.filter(Boolean).length, 1);
    near(ceilings.find(Boolean), at(0, -kit.turn));
    assert.equal(hero.wall, null);
    walk(kit, hero, 4, 30);
    walk(kit, hero, 4, 10, () => near(hero.wall, at(-1, 0)));
    walk(kit, hero, -4, 2);
    assert.deepEqual([hero.wall, hero.ceiling], [null, null]);
  });
}

inBothUnits('a box with 5 cm of its width on a ledge stands level', (kit) => {
  const ledge = kit.slab(-2, -0.5, 4, 1);
  const hero = spawn(kit, 0.25, 0.1, { outline: 'box' });
  walk(kit, hero, 0, 120);
  kit.nearPoint(hero.position, 0.25, 0.9, 1e-3);
  near(hero.groundNormal, at(0, kit.turn));
  assert.ok(hero.ground === ledge && hero.body.angle === 0);
});

inBothUnits('it keeps the speed of a belt in the air, until it takes hold of a ladder', (kit) => {
  kit.slab(0, -0.5, 40, 1, { surfaceSpeed: kit.length(2) });
  const hero = spawn(kit, 0, 0);
  hero.jump(kit.length(5));
  run(kit.world, 20);
  kit.nearPoint(hero.carry, 2, 0);
  const copy = World.fromJSON(kit.world.toJSON());
  near(copy.characters[0].carry, hero.carry);
  hero.body.gravityScale = 0;
  hero.velocity = hero.carry = at(0, 0);
  const { position } = hero;
  run(kit.world, 60);
  assert.deepEqual(hero.position, position);
});

it('a jump in the air starts from the rise that is left, and never from a fall', () => {
  const hero = new World().addCharacter({
    position: at(0, 0),
    width: 1,
    height: 2,
    velocity: at(1, -9),
  });
  hero.jump(3);
  near(hero.velocity, at(1, 3));
  hero.jump(3);
  near(hero.velocity, at(1, 6));
});

it('a restitution on its own shape makes it bounce, and its hits report the one used', () => {
  for (const [restitution, used] of [
    [null, 0],
    [0.5, 0.4],
  ]) {
    const { world } = floored({ restitution: 0.8 });
    const hero = world.addCharacter({ position: at(0, 6), width: 1, height: 2 });
    hero.body.shapes[0].restitution = restitution;
    const hits = record(hero.body, 'hit');
    let top = 0;
    run(world, 240, () => {
      if (hits.length) top = Math.max(top, hero.position.y - 1);
    });
    near(top, 5 * used * used, 0.02);
    near(hits[0][1].restitution, used);
    assert.ok(hero.ground);
  }
});

it('a bouncy character comes back from a wall', () => {
  const { world } = floored();
  world.addBody({ type: 'static', position: at(3, 1), shape: box(1, 2) });
  const hero = world.addCharacter({ position: at(0, 1), width: 1, height: 2, velocity: at(4, 0) });
  hero.body.shapes[0].restitution = 0.5;
  run(world, 60);
  near(hero.velocity, at(-2, 0));
});

it('its form goes into the hash, snapshots, scenes and saved worlds', () => {
  const { world } = floored();
  const hero = world.addCharacter({ position: at(0, 0.9), width: 0.6, height: 1.8 });
  run(world, 5);
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  const form = { outline: 'box', width: 2, height: 1, maxSlope: 0.5, stepHeight: 0.1 };
  const formOf = (each) => Object.fromEntries(Object.keys(form).map((key) => [key, each[key]]));
  Object.assign(hero, form);
  near(hero.body.mass, 2);
  for (const copy of [World.fromJSON(world.toJSON()), World.load(world.save())]) {
    assert.deepEqual(formOf(copy.characters[0]), form);
    near(copy.castRay(at(5, 0.95), at(0, 0.95)).point, at(1, 0.95));
  }
  world.restore(snapshot);
  assert.deepEqual(
    [world.hash(), hero.height, hero.body.shapes[0].geometry.type],
    [hash, 1.8, 'capsule'],
  );
  assert.throws(() => Object.assign(hero, { height: 0 }), /RangeError: height must be/);
  assert.throws(() => hero.fits({ hieght: 1 }), /Did you mean "height"/);
  assert.throws(() => hero.jump(-1), /RangeError: speed must be/);
  assert.throws(
    () => Object.assign(hero.body.shapes[0], { geometry: circle(1) }),
    /follows its width/,
  );
  assert.equal(world.hash(), hash);
});
