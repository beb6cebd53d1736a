// A character among dynamic bodies, sensors and listeners, and in its user's hands.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, World } from 'carom';
import { addBall, addBox, at, namesIn, near, record, run } from '../api/support.js';
import { inEverySetting } from './support.js';

inEverySetting('pushes a light crate at its own pace, but not through a wall', (game) => {
  game.floor();
  game.slab(12, 12.1, 4, {}, 4);
  const crate = addBox(game.world, 2, 0.5, { mass: 5, fixedRotation: true });
  game.spawn(0, 0, { mass: 70 });
  game.walk(8);
  near(game.x, 8, 0.4);
  near(crate.x - game.x, 0.5 + game.width / 2, 0.05);
  game.walk(24, () => assert.ok(crate.x < 11.52));
  near(game.x, 11 - game.width / 2, 0.02);
  near(game.y, 0, 1e-3);
  near(game.hero.velocity.x, 0, 0.05);
});

inEverySetting('moves a crate of twice its mass, and not one of twenty times', (game) => {
  game.floor();
  const movable = addBox(game.world, 2, 0.5, { mass: 140, fixedRotation: true });
  const heavy = addBox(game.world, -2, 0.5, { mass: 1400 });
  game.spawn(0, 0, { mass: 70 });
  game.walk(-16);
  near(heavy.x, -2, 0.05);
  game.walk(16);
  assert.ok(movable.x > 5);
});

inEverySetting('stands on a light crate, bears a heavy one, and tips a seesaw', (game) => {
  game.floor();
  const { world } = game;
  const crate = addBox(world, 0, 0.5);
  const load = addBox(world, 0, 1.6 + game.height, { mass: 200, fixedRotation: true });
  const hero = game.spawn(0, 1, { mass: 70 });
  game.play(3, 0);
  assert.ok(hero.ground === crate);
  near(hero.body.position, at(0, 1 + game.height / 2), 0.02);
  near(load.y, 1.5 + game.height, 0.03);

  const plank = world.addBody({ position: at(10, 1), shape: box(6, 0.2), mass: 30 });
  world.addJoint({ type: 'revolute', a: plank, anchor: plank.position });
  hero.body.position = at(12, 1.1 + game.height / 2);
  game.play(3, 0);
  assert.ok(hero.ground === plank);
  near(plank.angle, -0.306, 0.02);
});

inEverySetting('a ball bounces off it, and a boulder shoves it', (game) => {
  game.floor({ friction: 0 });
  game.spawn(0, 0, { mass: 70 });
  const ball = addBall(game.world, -2, 0.5, { velocity: at(5, 0), restitution: 0.8 });
  game.play(1, 0);
  assert.ok(ball.velocity.x < -3);
  near(game.x, 0, 0.02);
  const boulder = addBox(game.world, 2, 0.5, { velocity: at(-4, 0), mass: 7000 });
  game.play(1.5, 0);
  assert.ok(boulder.velocity.x < -3);
  assert.ok(game.x < boulder.x - 0.45);
});

inEverySetting('two characters cannot pass each other', (game) => {
  game.floor();
  const other = game.spawn(3, 0);
  game.spawn(0, 0);
  game.play(4, game.speed, () => {
    other.velocity = at(-game.speed, other.velocity.y);
    assert.ok(other.body.x - game.x > game.width - 0.02);
  });
  near(game.x + other.body.x, 3, 0.5);
});

inEverySetting('sets off a sensor once, and touches the floor and a wall once each', (game) => {
  game.floor();
  game.slab(3, 3.05, 3, { sensor: true }, 3);
  game.slab(6, 7, 3, {}, 3);
  const log = record(game.spawn(0, 0.5).body, 'begin', 'end', 'enter', 'leave');
  game.play(0.5, 0);
  game.walk(16);
  assert.deepEqual(namesIn(log), ['begin', 'enter', 'leave', 'begin']);
  assert.equal(game.hero.body.contacts().length, 2);
  game.play(0.5, -100);
  assert.deepEqual(namesIn(log).slice(4).sort(), ['end', 'enter', 'leave']);
});

inEverySetting('passes what its mask leaves out', (game) => {
  game.floor();
  game.slab(2, 3, 3, { category: 2 }, 3);
  game.spawn(0, 0, { mask: 1 });
  game.walk(8);
  near(game.x, 8, 0.01);
});

inEverySetting('answers to impulses and blasts, and hangs from a rope', (game) => {
  game.floor();
  const hero = game.spawn(0, 0, { mass: 2 });
  hero.body.applyImpulse(at(2, 6));
  near(hero.velocity, at(1, 3));
  game.world.explode({ position: at(0, -1), radius: 2, impulse: 8 });
  near(hero.velocity, at(1, 5), 1e-3);
  game.play(0.5, 0);
  near(game.y, 1.274, 0.01);
  const anchorA = hero.body.position;
  game.world.addJoint({ type: 'distance', a: hero.body, anchorA, anchorB: at(0, 9) });
  game.play(1, 0);
  near(game.y, 1.274, 0.01);
});

inEverySetting('outlives what is done to its body and to its ground', (game) => {
  const floor = game.floor();
  const hero = game.spawn(0, -0.2);
  near(game.y, 0, 1e-3);
  const { body } = hero;
  for (const [key, value] of Object.entries({ type: 'kinematic', enabled: false, y: 9 })) {
    const old = body[key];
    body[key] = value;
    assert.equal(hero.ground, null);
    game.play(0.1, 0);
    body[key] = old;
    game.play(0.5, 0);
    assert.ok(hero.ground === floor);
  }
  floor.remove();
  assert.equal(hero.ground, null);
  game.play(0.5, 0);
  assert.throws(() => body.shapes[0].remove(), /capsule goes only with the character/);
  game.play(0.5, 0);
  near(hero.velocity.y, -9.81, 0.01);
});

it('moves in pixels with y down as it does in metres', () => {
  const ends = [1, 50].map((unit) => {
    const down = unit > 1 ? -unit : unit;
    const world = new World({ unitsPerMeter: unit, yDown: unit > 1 });
    world.addBody({ type: 'static', shape: box(40 * unit, unit), angle: (0.2 * down) / unit });
    const hero = world.addCharacter({ position: at(0, 2 * down), width: unit, height: 2 * unit });
    run(world, 120, () => {
      hero.velocity = at(3 * unit, hero.velocity.y);
    });
    assert.ok(hero.ground);
    return at(hero.body.x / unit, hero.body.y / down);
  });
  near(ends[0], ends[1], 1e-3);
});
