// A character whose `up` is given.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, World } from 'carom';
import { at, floored, near, run } from '../api/support.js';
import { inBothUnits } from './support.js';

const SPACE = { gravity: at(0, 0) };
const dot = (a, b) => a.x * b.x + a.y * b.y;
const distanceOf = ({ position }) => Math.hypot(position.x, position.y);

/** A planet of 5 m that pulls at 9.81 m/s² everywhere, with a character on top. */
function planet({ world, to, length }, outline) {
  const ground = world.addBody({ type: 'static', shape: circle(length(5)) });
  world.addField({ type: 'point', power: 0, strength: length(9.81) });
  const size = { width: length(0.6), height: length(1.8), outline, mass: 60 };
  const hero = world.addCharacter({ position: to(0, 5.9), up: to(0, 1), ...size });
  const steer = (speed) => {
    const { velocity } = hero;
    hero.up = hero.position;
    const { up } = hero;
    const rise = dot(velocity, up);
    hero.velocity = at(length(speed) * up.y + rise * up.x, rise * up.y - length(speed) * up.x);
  };
  run(world, 2);
  return { ground, hero, steer };
}

for (const outline of ['capsule', 'box']) {
  for (const speed of [1.5, -5]) {
    const walkRound = (kit) => {
      const { world, length } = kit;
      const { ground, hero, steer } = planet(kit, outline);
      const start = hero.position;
      let furthest = 0;
      steer(speed);
      run(world, Math.round((60 * 2 * Math.PI * 5.9) / Math.abs(speed)), () => {
        assert.ok(hero.ground === ground);
        near(distanceOf(hero), length(5.9), length(0.01));
        furthest = Math.max(furthest, -dot(hero.position, start) / dot(start, start));
        steer(speed);
        const head = hero.body.toWorld(kit.to(0, 0.9));
        near(Math.hypot(head.x, head.y), length(6.8), length(0.01));
      });
      near(furthest, 1, 0.01);
      near(hero.position, start, length(0.2));
    };
    inBothUnits(`a ${outline} walks round a planet at ${speed} m/s`, walkRound, SPACE);
  }

  const jumpOut = (kit) => {
    const { ground, hero, steer } = planet(kit, outline);
    hero.position = kit.to(-0.6 * 5.9, -0.8 * 5.9);
    steer(0);
    run(kit.world, 5, () => steer(0));
    hero.jump(kit.length(5));
    let highest = 0;
    run(kit.world, 90, () => {
      highest = Math.max(highest, distanceOf(hero));
      steer(0);
    });
    near(highest, kit.length(5.9 + 25 / (2 * 9.81)), kit.length(0.01));
    kit.nearPoint(hero.position, -0.6 * 5.9, -0.8 * 5.9, 0.01);
    assert.ok(hero.ground === ground);
  };
  inBothUnits(`a ${outline} jumps outwards from under a planet`, jumpOut, SPACE);

  it(`a ${outline} takes steps, walls and ceilings by its up`, () => {
    const world = new World({ gravity: at(9.81, 0) });
    const slab = (x, y, width, height) =>
      world.addBody({ type: 'static', position: at(x, y), shape: box(width, height) });
    slab(0.5, 0, 1, 40);
    const step = slab(-0.15, 4, 0.3, 4);
    slab(-2, 6.5, 4, 1);
    slab(-3.5, 5, 1, 2);
    const size = { width: 0.6, height: 1.8, outline };
    const hero = world.addCharacter({ position: at(-0.9, 0), up: at(-2, 0), ...size });
    near(hero.body.angle, Math.PI / 2, 1e-6);
    run(world, 150, () => {
      hero.velocity = at(hero.velocity.x, 3);
    });
    near(hero.position, at(-1.2, 5.7), 1e-3);
    near(hero.wall, at(0, -1));
    assert.ok(hero.ground === step && !hero.fits({ height: 3 }));
    hero.height = 2.6;
    near(hero.position.x, -1.6, 1e-3);
    hero.jump(5);
    run(world, 2);
    near(hero.ceiling, at(1, 0));
  });
}

inBothUnits(
  'keeps to a planet when only its up is set',
  (kit) => {
    const { hero } = planet(kit);
    hero.velocity = kit.to(4, 0);
    run(kit.world, 300, () => {
      hero.up = hero.position;
      assert.ok(hero.ground);
    });
    assert.ok(hero.position.y * kit.turn < kit.length(-5));
  },
  SPACE,
);

it('weighs on its ground by the field that holds it', () => {
  const world = new World(SPACE);
  world.addField({ type: 'uniform', strength: at(0, 5) });
  const plank = world.addBody({ shape: box(4, 0.2), mass: 10, fixedRotation: true });
  const rope = world.addJoint({
    type: 'distance',
    a: plank,
    anchorA: at(0, 0),
    anchorB: at(0, -9),
  });
  world.addCharacter({ position: at(0, -1), width: 0.6, height: 1.8, mass: 30, up: at(0, -1) });
  run(world, 60);
  near(rope.force, at(0, -200), 4);
});

it('its up goes into the hash, snapshots, scenes and saved worlds', () => {
  const { world } = floored();
  const hero = world.addCharacter({ position: at(0, 3), width: 0.6, height: 1.8 });
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  assert.equal(hero.up, null);
  assert.ok(!('up' in world.toJSON().characters[0]));
  hero.up = at(0, 1);
  assert.notEqual(world.hash(), hash);
  hero.up = at(3e300, -7e300);
  near(hero.up, at(3 / Math.hypot(3, 7), -7 / Math.hypot(3, 7)), 1e-6);
  for (const copy of [World.fromJSON(world.toJSON()), World.load(world.save())]) {
    const [twin] = copy.characters;
    assert.deepEqual([twin.up, twin.body.angle], [hero.up, hero.body.angle]);
  }
  hero.up = null;
  assert.deepEqual([hero.up, hero.body.angle], [null, 0]);
  hero.up = at(1, 0);
  world.restore(snapshot);
  assert.throws(() => Object.assign(hero, { up: at(0, 0) }), /RangeError: up's length must be/);
  assert.throws(() => Object.assign(hero, { up: at(Number.NaN, 1) }), /up\.x must be/);
  assert.throws(() => Object.assign(hero, { up: 1 }), /TypeError: up must be a vector/);
  assert.deepEqual([hero.up, hero.body.angle, world.hash()], [null, 0, hash]);
});
