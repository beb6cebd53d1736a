import assert from 'node:assert/strict';
import { it } from 'node:test';
import { POUCH, partOf, Slingshot } from '../../examples/slingshot/game.js';
import { LEVELS } from '../../examples/slingshot/levels.js';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, drag, PHONE, read, run, untilStatus, valueIn } from './driving.js';

const DEGREE = Math.PI / 180;

/** The shot at that angle whose parabola goes through the target. */
function aimAt({ x, y }, angle) {
  const [across, up] = [x - POUCH.x, y - POUCH.y];
  const speed = (across / Math.cos(angle)) * Math.sqrt(4.905 / (across * Math.tan(angle) - up));
  return { angle, power: Math.min(speed / 17, 1) };
}

function takeTurn(game, aim) {
  game.shoot(aim);
  assert.ok(run(game.world, 7, () => game.state !== 'flying'));
}

LEVELS.forEach(({ name, parts }, level) => {
  it(`"${name}" stands unharmed until it is shot at`, () => {
    const game = new Slingshot();
    game.start(level);
    run(game.world, 3);
    assert.equal(game.parts.filter((body) => !partOf(body).damage).length, parts.length);
    assert.equal(game.world.stats.awake, 0);
  });

  it(`"${name}" is won by a player who aims at the nearest gremlin, in a few tries`, () => {
    const game = new Slingshot();
    const wins = [55, 45, 60, 50, 40].some((degrees) => {
      game.start(level);
      while (game.state === 'aiming') {
        const [nearest] = game.gremlins.sort((a, b) => a.x - b.x);
        takeTurn(game, aimAt(nearest, degrees * DEGREE));
      }
      return game.state === 'won';
    });
    assert.ok(wins);
  });
});

it('the stone follows the arc through the glass, and showing the arc breaks nothing', () => {
  const game = new Slingshot();
  const destroyed = [];
  game.onDestroy = ({ kind }) => destroyed.push(kind);
  run(game.world, 1);
  const aim = { angle: 4 * DEGREE, power: 1 };
  const arc = game.arc(aim);
  assert.equal(game.parts.filter(({ shapes }) => shapes.length).length, LEVELS[0].parts.length);
  game.shoot(aim);
  for (const point of arc) {
    game.world.step();
    assert.deepEqual(game.stone.position, point);
    // From here on the game's own rules have a say.
    if (destroyed.length) break;
  }
  assert.equal(destroyed[0], 'glass');
});

it('a player who only misses runs out of stones', () => {
  const game = new Slingshot();
  for (let i = 0; i < LEVELS[0].stones; i++) takeTurn(game, { angle: 1.4, power: 0.2 });
  assert.equal(game.state, 'lost');
});

browserSuite('the slingshot', ({ open }) => {
  for (const [device, viewport] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
    it(`a ${device} pulls back and shoots`, async () => {
      const { page, errors } = await open('/examples/slingshot/', { viewport });
      await untilStatus(page, /Stones: 3/);
      await drag(page, 'canvas', -40, 40);
      await untilStatus(page, /Stones: 2/);
      assert.equal(await valueIn(page, '#aim'), '45');
      assert.deepEqual(errors, []);
    });
  }

  it('the keys aim, shoot, and go on to the next level', async () => {
    const { page, errors } = await open('/examples/slingshot/', { viewport: DESKTOP });
    await untilStatus(page, /Level 1/);
    for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await untilStatus(page, /Stones: 2/);
    assert.deepEqual([await valueIn(page, '#aim'), await valueIn(page, '#power')], ['29', '0.71']);
    await read(page, ({ game }) => {
      for (const gremlin of game.gremlins) game.destroy(gremlin);
      while (game.state === 'flying') game.world.step();
    });
    await untilStatus(page, /Cleared/);
    await page.keyboard.press('Space');
    await untilStatus(page, /Level 2/);
    assert.deepEqual(errors, []);
  });
});
