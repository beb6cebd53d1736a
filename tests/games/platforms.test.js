// Moving and one-way platforms, under characters and under plain bodies.
import assert from 'node:assert/strict';
import { box, chain, tiles } from 'carom';
import { addBox, at, near, run } from '../api/support.js';
import { inEverySetting } from './support.js';

const addPlatform = (game, options) =>
  game.world.addBody({ type: 'kinematic', position: at(0, -0.25), shape: box(6, 0.5), ...options });

function checkRide(game, platform, seconds, beforeStep) {
  const spot = platform.toLocal(game.hero.body.position);
  game.play(seconds, 0, () => {
    assert.ok(game.hero.ground === platform);
    near(platform.toLocal(game.hero.body.position), spot, 0.01);
    beforeStep?.();
  });
}

for (const [x, y] of [
  [0, 2],
  [0, -2],
  [2, 0],
  [-12, -9],
  [9, 12],
]) {
  inEverySetting(`idles on a platform that moves at (${x}, ${y})`, (game) => {
    const platform = addPlatform(game);
    game.spawn(1, 0);
    platform.velocity = at(x, y);
    checkRide(game, platform, 30);
  });
}

inEverySetting('lands on a platform that moves already, one-way or not', (game) => {
  for (const oneWay of [false, true]) {
    for (const y of [-2, 2]) {
      const platform = addPlatform(game, { velocity: at(0.5, y), oneWay });
      game.spawn(0, 0.2);
      game.play(1, 0);
      checkRide(game, platform, 1);
      platform.remove();
      game.hero.remove();
    }
  }
});

inEverySetting('rides a platform that is steered to and fro, and a motorised lift', (game) => {
  const platform = addPlatform(game);
  game.spawn(1, 0, { mass: 70 });
  const { world } = game;
  checkRide(game, platform, 5, () =>
    platform.moveTo(at(Math.sin(3 * world.time), Math.sin(world.time))),
  );
  const { y } = platform;
  platform.type = 'dynamic';
  platform.mass = 50;
  const motor = { speed: 1, maxForce: 1e4 };
  world.addJoint({
    type: 'prismatic',
    a: platform,
    anchor: platform.position,
    axis: at(0, 1),
    motor,
  });
  checkRide(game, platform, 3);
  near(platform.y - y, 3, 0.1);
});

inEverySetting('keeps its spot on a platform that tilts', (game) => {
  const platform = addPlatform(game);
  game.spawn(2, 0);
  platform.angularVelocity = 0.3;
  game.play(2, 0, () => {
    const aside = game.width / 2 - game.radius;
    const cap = at(game.x + aside, game.y + game.radius);
    near(platform.toLocal(cap), at(2 + aside, 0.25 + game.radius), 0.01);
    assert.ok(game.hero.ground === platform);
  });
});

inEverySetting('a jump on a moving platform ends where it began', (game) => {
  const platform = addPlatform(game);
  game.spawn(0, 0);
  platform.velocity = at(5, 1);
  game.play(0.5, 0);
  game.jump(4.9);
  game.play(0.5, 0);
  near(game.y - platform.y - 0.25, 1.224, 0.01);
  game.play(1, 0);
  near(game.x, platform.x, 0.2);
  assert.ok(game.hero.ground === platform);
});

inEverySetting('is carried by a conveyor, and pushed by a moving wall', (game) => {
  const floor = game.floor({ surfaceSpeed: 2 });
  game.spawn(0, 0);
  game.play(2, 0);
  near(game.x, 4, 0.01);
  floor.shapes[0].surfaceSpeed = 0;
  const wall = addPlatform(game, {
    shape: box(0.2, 4),
    position: at(2, 2),
    velocity: at(game.speed, 0),
  });
  game.play(4, 0);
  near(game.x - wall.x, 0.1 + game.width / 2, 0.01);
  near(game.y, 0, 1e-3);
});

const ONE_WAY = {
  box: () => box(6, 0.2, { offset: at(0, -0.1) }),
  chain: () => chain(Array.from({ length: 31 }, (_, i) => at(i / 5 - 3, 0))),
  tiles: () => tiles(['######'], 1, { offset: at(-3, 0) }),
  'separate boxes': () =>
    Array.from({ length: 12 }, (_, i) => box(0.5, 0.2, { offset: at(i / 2 - 3, -0.1) })),
};

for (const [kind, shape] of Object.entries(ONE_WAY)) {
  inEverySetting(`jumps up through one-way ${kind} and drops back`, (game) => {
    const floor = game.floor();
    const platform = game.fixed(shape(), { position: at(0, 2), oneWay: true });
    const hero = game.spawn(0.13, 0);
    for (const [speed, ground, y] of [
      [6.2, floor, 0],
      [7, platform, 2],
    ]) {
      game.jump(speed);
      game.play(2, 0);
      assert.ok(hero.ground === ground);
      near(game.y, y, 1e-3);
    }
    for (let i = 0; i < 2; i++) {
      hero.drop();
      game.play(1, 0);
      assert.ok(hero.ground === floor);
      near(at(game.x, game.y), at(0.13, 0), 1e-3);
    }
  });

  inEverySetting(`a body's low jump falls back through one-way ${kind}`, (game) => {
    game.floor();
    game.fixed(shape(), { position: at(0, 2), oneWay: true });
    const body = addBox(game.world, 0.13, 0.5);
    for (const [speed, y] of [
      [6, 0.5],
      [7, 2.5],
    ]) {
      body.velocity = at(0, speed);
      run(game.world, 2 * game.rate);
      near(body.position, at(0.13, y), 0.01);
    }
  });
}

inEverySetting('drops one platform at a time, and walks through one from the side', (game) => {
  game.floor();
  for (const top of [0.6, 1.2]) game.slab(-1, 1, top, { oneWay: true }, 0.1);
  const hero = game.spawn(0, 1.2);
  for (const y of [0.6, 0]) {
    hero.drop();
    game.play(1, 0);
    near(game.y, y, 1e-3);
  }
  game.walk(4);
  game.walk(-8);
  near(game.x, -4, 0.01);
});

inEverySetting('a frictionless box slides down a wall of separate tiles as down a slab', (game) => {
  for (let i = 0; i < 40; i++) game.slab(0.5, 1.5, 1 - i / 2, {}, 0.5);
  const body = addBox(game.world, 0, 0, { friction: 0 });
  for (let i = 0; i < 1.5 * game.rate; i++) {
    body.applyForce(at(10 * game.speed, 0));
    game.world.step();
  }
  near(body.velocity.y, -9.81 * 1.5, 0.02);
  near(body.angle, 0, 0.01);
});
