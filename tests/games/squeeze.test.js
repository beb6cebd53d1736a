// A character between two things that close on it.
import assert from 'node:assert/strict';
import { box } from 'carom';
import { at, near } from '../api/support.js';
import { inEverySetting } from './support.js';

/** A block whose right side is at `edge`, and which comes down to 5 cm above the floor. */
function press(game, edge, speed, afterStep) {
  const position = at(edge - 5, game.height + 3);
  const block = game.world.addBody({ type: 'kinematic', position, shape: box(10, 4) });
  game.play((game.height + 1) / speed + 0.5, 0, () => {
    block.velocity = at(0, -Math.min(speed, (block.y - 2.05) * game.rate));
    near(game.y, 0, 2e-3);
    afterStep?.();
  });
  return block;
}

for (const speed of [2, 25]) {
  inEverySetting(`slips out from under a block that lands on its edge at ${speed} m/s`, (game) => {
    game.floor();
    const hero = game.spawn(0, 0);
    const edge = -0.1 * game.width;
    press(game, edge, speed);
    assert.ok(game.x - game.width / 2 > edge - 0.01 - game.radius / 2 && game.x < game.width);
    assert.ok(hero.ceiling === null && hero.fits({}));
  });

  inEverySetting(`stays out of the floor under a wide block at ${speed} m/s`, (game) => {
    const floor = game.floor();
    const hero = game.spawn(0, 0);
    const block = press(game, 5, speed);
    near(hero.ceiling, at(0, -1));
    assert.ok(hero.ground === floor);
    block.velocity = at(0, 4);
    game.world.step();
    game.play(1, 0);
    near(hero.position, at(0, game.height / 2), 2e-3);
    assert.equal(hero.ceiling, null);
  });
}

inEverySetting('is held under a block when a wall bars the way out', (game) => {
  game.floor();
  game.slab(game.width / 2, 9, 9, {}, 9);
  const hero = game.spawn(0, 0);
  let ceilings = 0;
  press(game, 0.25 * game.width, 2, () => {
    ceilings += hero.ceiling ? 1 : 0;
    assert.ok(game.x < 2e-3);
  });
  assert.ok(ceilings > 0);
});

for (const covered of [0.4, 9]) {
  inEverySetting(`rides a lift up to a ledge that covers ${covered} of its width`, (game) => {
    const lift = game.slab(-20, 20, 0, { type: 'kinematic' }, 4);
    const top = game.height + 0.5;
    game.slab(-30, (covered - 0.5) * game.width, top + 4, {}, 4);
    const hero = game.spawn(0, 0);
    lift.velocity = at(0, 1);
    game.play(0.9, 0);
    if (covered < 1) near(game.y, 0.9, 0.01);
    else near(game.y, 0.5, 2e-3);
    assert.equal(hero.ceiling !== null, covered > 1);
  });
}

inEverySetting('is not pushed into a wall by one that closes on it', (game) => {
  game.floor();
  game.slab(2, 2.1, 9, {}, 9);
  const ram = game.slab(-6, -1, 9, { type: 'kinematic', velocity: at(2, 0) }, 18);
  const hero = game.spawn(0, 0);
  game.play(1.45, 0, () => assert.ok(game.x < 2.002 - game.width / 2));
  near(game.y, 0, 2e-3);
  assert.ok(hero.wall && ram.x > -0.7);
});
