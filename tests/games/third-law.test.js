// What a character does to a dynamic ground obeys Newton's third law, and light things cannot throw it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, polygon, World } from 'carom';
import { addBox, at, floored, near, run } from '../api/support.js';
import { inEverySetting } from './support.js';

const MASS = 60;

/** A raft of 90 kg, whose deck is at about y = 0.25. */
function addRaft({ world }, drag, extras = []) {
  world.addField({ type: 'fluid', density: 100, drag, area: box(400, 10), position: at(0, -5) });
  return world.addBody({ shape: [box(6, 0.5), ...extras], mass: 90 });
}

/** A plank on ice, whose top is at y = 0.2. */
function addSledge(game, mass, extras = []) {
  game.floor({ friction: 0 });
  return game.world.addBody({ position: at(0, 0.1), shape: [box(12, 0.2), ...extras], mass });
}

const centerOf = (...bodies) =>
  bodies.reduce((sum, { mass, centerOfMass }) => sum + mass * centerOfMass.x, 0) /
  bodies.reduce((sum, { mass }) => sum + mass, 0);

inEverySetting('standing off centre does not drive a raft', (game) => {
  const raft = addRaft(game, 1);
  const hero = game.spawn(1, 0.25, { mass: MASS });
  game.play(20, 0);
  assert.ok(hero.ground === raft && raft.angle < -0.01);
  near(raft.x, 0, 0.05);
  near(raft.velocity.x, 0, 2e-3);
});

for (const mass of [6, 200]) {
  inEverySetting(`standing does not drive a wedge of ${mass} kg on ice`, (game) => {
    game.floor({ friction: 0 });
    const shape = polygon([at(-3, 0), at(3, 0), at(3, 3)]);
    const wedge = game.world.addBody({ shape, mass });
    const hero = game.spawn(0, 1.9, { mass: MASS });
    const center = centerOf(wedge, hero.body);
    game.play(5, 0);
    assert.ok(hero.ground === wedge);
    near(wedge.velocity.x, 0, 0.01);
    near(centerOf(wedge, hero.body), center, 0.3);
  });
}

inEverySetting('walking sends a sledge back, and their centre of mass stays', (game) => {
  const sledge = addSledge(game, 120);
  const hero = game.spawn(-2, 0.2, { mass: MASS });
  game.play(0.5, 0);
  game.play(2, 2);
  near(sledge.velocity.x, -2 / 3, 0.01);
  game.play(1.5, 0);
  near(sledge.velocity.x, 0, 0.01);
  near(sledge.x, -4 / 3, 0.05);
  near(centerOf(sledge, hero.body), -2 / 3, 0.05);
});

for (const mass of [10, 60]) {
  inEverySetting(`steering to and fro leaves a sledge of ${mass} kg no speed`, (game) => {
    const sledge = addSledge(game, mass);
    const hero = game.spawn(0, 0.2, { mass: MASS });
    for (let i = 0; i < 30; i++) game.play(0.2, i % 5 < 4 ? 0.3 * (1 + (i % 5)) : -3);
    game.play(2, 0);
    assert.ok(hero.ground === sledge);
    near(sledge.velocity.x, 0, 0.01);
  });
}

inEverySetting('standing does not walk a light crate along the floor', (game) => {
  game.floor();
  const crate = addBox(game.world, 0, 0.5);
  game.spawn(0, 1, { mass: MASS });
  game.play(2, 0);
  const { x } = crate;
  game.play(8, 0);
  near(crate.x, x, 1e-3);
});

for (const outline of ['capsule', 'box']) {
  it(`a ${outline} that stands on a heap of light crates does not shake it along`, () => {
    const { world } = floored();
    for (let row = 0; row < 7; row++) {
      for (let i = 0; i < 7 - row; i++) addBox(world, i + row / 2 - 3, row + 0.5);
    }
    const size = { width: 0.5, height: 1.8, outline, mass: 70 };
    const hero = world.addCharacter({ position: at(0.1, 7.9), ...size });
    run(world, 180);
    const { position } = hero;
    run(world, 360);
    near(hero.position, position, 5e-3);
  });
}

inEverySetting('its mass rides with a sledge that is pushed', (game) => {
  const sledge = addSledge(game, 30);
  game.spawn(0, 0.2, { mass: MASS });
  game.play(0.5, 0);
  game.play(2, 0, () => sledge.applyForce(at(90, 0)));
  near(sledge.velocity.x, 2, 0.08);
  near(game.x, sledge.x, 0.01);
});

inEverySetting('pushing on the mast, or on a crate against it, takes a sledge nowhere', (game) => {
  const sledge = addSledge(game, 200, [box(0.2, 3, { offset: at(2, 1.6) })]);
  const crate = addBox(game.world, 2.6, 0.7, { mass: 20, fixedRotation: true });
  for (const [x, speed] of [
    [1, 2],
    [4, -2],
  ]) {
    const hero = game.spawn(sledge.x + x, 0.2, { mass: MASS });
    game.play(0.2, 0);
    game.play(3, speed);
    assert.ok(hero.wall && hero.ground === sledge);
    near(sledge.velocity.x, 0, 0.05);
    hero.remove();
  }
  near(crate.x - sledge.x, 2.6, 0.03);
});

inEverySetting('pushes a crate of twice its mass along a heavy deck', (game) => {
  const sledge = addSledge(game, 5000);
  const crate = addBox(game.world, -2, 0.7, { mass: 2 * MASS, fixedRotation: true });
  const hero = game.spawn(-3.5, 0.2, { mass: MASS });
  game.play(3, 1.5);
  near(crate.velocity.x - sledge.velocity.x, 1.5, 0.3);
  near(sledge.momentum.x + crate.momentum.x + hero.body.momentum.x, 0, 0.3 * MASS);
});

inEverySetting('a leap sends a sledge the other way', (game) => {
  const sledge = addSledge(game, 180);
  const hero = game.spawn(0, 0.2, { mass: MASS });
  game.play(0.5, 0);
  hero.velocity = at(3, 0);
  hero.jump(5);
  game.play(0.2, 3);
  near(hero.body.velocity.x, 3, 1e-3);
  near(sledge.velocity.x, -1, 0.01);
});

inEverySetting('a light crate stays under it as it starts, leans on a wall and jumps', (game) => {
  game.floor();
  game.slab(1.5, 2.5, 9, {}, 9);
  const crate = game.world.addBody({ position: at(0, 0.5), shape: box(3, 1), mass: 3 });
  const hero = game.spawn(-0.5, 1, { mass: MASS });
  game.play(0.5, 0);
  game.play(3, game.speed);
  near(game.x, 1.5 - game.width / 2, 0.01);
  hero.jump(4);
  game.play(0.4, game.speed);
  near(game.y, 1 + 1.6 - 0.785, 0.05);
  game.play(1, 0);
  near(crate.position, at(0, 0.5), 0.05);
  assert.deepEqual([hero.body.shapes[0].friction, hero.body.shapes[0].surfaceSpeed], [0, 0]);
});

it('light crates never throw it faster than they travel', () => {
  let seed = 11;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  for (let play = 0; play < 60; play++) {
    const world = new World({ gravity: at(0, -25) });
    world.addBody({ type: 'static', position: at(0, -0.5), shape: box(400, 1) });
    const crates = [at(2, 0.4), at(2.9, 0.4), at(2.45, 1.2)].map((position) =>
      world.addBody({ position, shape: box(0.8, 0.8), density: play % 3 ? 0.5 : 0.05 }),
    );
    const outline = play % 2 ? 'box' : 'capsule';
    const hero = world.addCharacter({ position: at(0, 0.7), width: 0.7, height: 1.4, outline });
    let [pace, jumps, fastest, x] = [0, false, 0, 0];
    run(world, 240, (i) => {
      fastest = Math.max(fastest, ...crates.map(({ speed }) => speed));
      assert.ok(60 * Math.abs(hero.position.x - x) < 6 + fastest + 3, `play ${play}, step ${i}`);
      if (i % 20 === 0) [pace, jumps] = [random() < 0.6 ? 6 : -6, random() < 0.6];
      hero.velocity = at(pace, hero.velocity.y);
      if (jumps && hero.ground) hero.jump(9);
      x = hero.position.x;
    });
    world.dispose();
  }
});

it('shares the momentum of a light, fast crate that it lands on', () => {
  const world = new World({ gravity: at(0, -25) });
  world.addBody({ type: 'static', position: at(0, -0.5), shape: box(400, 1), friction: 0 });
  const crate = addBox(world, 0, 0.5, { mass: 1, velocity: at(12, 0), fixedRotation: true });
  const hero = world.addCharacter({ position: at(0.3, 1.91), width: 0.6, height: 1.8, mass: 59 });
  run(world, 30);
  assert.ok(hero.ground === crate);
  near(hero.body.velocity.x, 0.2, 0.02);
  near(crate.velocity.x, 0.2, 0.02);
});
