import assert from 'node:assert/strict';
import { box } from 'carom';
import { at, near } from '../api/support.js';
import { inEverySetting } from './support.js';

const wallAt = (game, x, options) => game.fixed(box(0.2, 6), { position: at(x, 3), ...options });

inEverySetting('it walks through a wall for as long as beforeContact switches that off', (game) => {
  game.floor();
  const [door, wall] = [wallAt(game, 2), wallAt(game, 5)];
  const { body } = game.spawn(0, 0);
  let isOpen = false;
  body.on('beforeContact', (pending) => {
    pending.enabled = !(isOpen && pending.b === door);
  });
  game.walk(3);
  near(game.x, 1.9 - game.width / 2, 0.02);
  isOpen = true;
  const met = [];
  body.on('begin', ({ b }) => met.push(b));
  game.walk(6, () => assert.ok(game.hero.ground));
  near(game.x, 4.9 - game.width / 2, 0.02);
  assert.deepEqual(met, [wall]);
});

inEverySetting('it falls through a floor that is switched off, however fast it comes', (game) => {
  game.floor().on('beforeContact', (pending) => {
    pending.enabled = false;
  });
  game.slab(-9, 9, -8);
  game.spawn(0, 10);
  game.play(2.5, 0, () => assert.ok(game.y < -7.9 || !game.hero.ground));
  near(game.y, -8, 0.02);
});

inEverySetting('a pad throws it up at the speed of its kick', (game) => {
  game.slab(-9, 2, 0);
  game.slab(2, 90, 0, { kick: 6 });
  game.spawn(0, 0);
  let top = 0;
  game.play(3 / game.speed + 3, game.speed, () => {
    top = Math.max(top, game.y);
  });
  near(top, 36 / (2 * 9.81), 0.03);
});

inEverySetting('it runs through glass that its momentum can break, and no other', (game) => {
  game.floor();
  const momentum = 70 * game.speed;
  const panes = [0.5, 1.5].map((share, i) =>
    wallAt(game, 2 + 3 * i, { breakImpulse: share * momentum }),
  );
  game.spawn(0, 0, { mass: 70 });
  const speeds = [];
  game.world.on('shatter', () => speeds.push(game.hero.velocity.x));
  game.walk(8);
  assert.deepEqual(
    panes.map(({ shapes }) => shapes.length),
    [0, 1],
  );
  near(speeds[0], game.speed / 2, 0.01);
  assert.throws(() => Object.assign(game.hero.body.shapes[0], { breakImpulse: 1 }), /own shape/);
});
