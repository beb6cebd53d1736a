import assert from 'node:assert/strict';
import { it } from 'node:test';
import { POUCH, partOf, Slingshot } from '../../examples/slingshot/game.js';
import { LEVELS } from '../../examples/slingshot/levels.js';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, drag, PHONE, read, run, untilStatus, valueIn } from './driving.js';

const DEGREE = Math.PI / 180;
const MISS = { angle: 1.4, power: 0.2 };

/** The shot at that angle whose parabola goes through the target. */
function aimAt({ x, y }, angle) {
  const [across, up] = [x - POUCH.x, y - POUCH.y];
  const speed = (across / Math.cos(angle)) * Math.sqrt(4.905 / (across * Math.tan(angle) - up));
  return { angle, power: Math.min(speed / 17, 1) };
}

function takeTurn(game, aim) {
  game.shoot(aim);
  assert.ok(run(game.world, 14, () => game.state !== 'flying'));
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
    const wins = [55, 45, 60, 50, 40, 57, 47, 62, 52, 42, 65, 35].some((degrees) => {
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

LEVELS.forEach(({ name }, level) => {
  it(`in "${name}", the stone follows all of the arc, and showing it breaks nothing`, () => {
    const lengths = [-15, -4, 2, 4, 7, 11, 16, 22, 40].map((degrees) => {
      const game = new Slingshot();
      game.start(level);
      run(game.world, 1);
      const aim = { angle: degrees * DEGREE, power: 1 };
      const arc = game.arc(aim);
      assert.equal(
        game.parts.filter(({ shapes }) => shapes.length).length,
        LEVELS[level].parts.length,
      );
      game.shoot(aim);
      for (const point of arc) {
        game.world.step();
        assert.deepEqual(game.stone.position, point, `at ${degrees} degrees`);
      }
      assert.ok(arc.at(-1).x > 5 || level === 2, 'it goes on after a bounce on the ground');
      return arc.length;
    });
    assert.equal(lengths.at(-1), 54, 'a shot that hits nothing has the whole arc');
    assert.ok(level === 2 || Math.min(...lengths) < 54, 'one that hits the fort ends there');
  });
});

for (const [state, misses] of Object.entries({ aiming: 1, lost: LEVELS[0].stones })) {
  it(`the last gremlin wins the level if it falls late, in the state "${state}"`, () => {
    const game = new Slingshot();
    for (let i = 0; i < misses; i++) takeTurn(game, MISS);
    assert.equal(game.state, state);
    for (const gremlin of game.gremlins) gremlin.x = 40;
    game.world.step();
    assert.equal(game.state, 'won');
  });
}

it('glass breaks into shards that weigh what it did, and they are swept up', () => {
  const game = new Slingshot();
  const { world } = game;
  run(world, 1);
  const glass = game.parts.filter((body) => partOf(body).kind === 'glass');
  const masses = new Map(glass.map((body) => [body, body.mass]));
  game.shoot({ angle: 4 * DEGREE, power: 1 });
  assert.ok(run(world, 3, () => game.shards.size > 0));
  const sum = (values) => values.reduce((a, b) => a + b);
  const lost = sum(glass.filter(({ removed }) => removed).map((body) => masses.get(body)));
  assert.ok(Math.abs(sum([...game.shards.keys()].map(({ mass }) => mass)) / lost - 1) < 1e-4);
  assert.ok(run(world, 15, () => !game.shards.size));
  assert.equal(world.bodies.length, game.parts.length + 2);
});

it('a player who only misses runs out of stones', () => {
  const game = new Slingshot();
  for (let i = 0; i < LEVELS[0].stones; i++) takeTurn(game, MISS);
  assert.equal(game.state, 'lost');
});

function clearLevel({ game }) {
  for (const gremlin of game.gremlins) game.destroy(gremlin);
  while (game.state === 'flying') game.world.step();
}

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

  it('Space shoots after a click on Start over, and a double click onward keeps every stone', async () => {
    const { page } = await open('/examples/slingshot/', { viewport: DESKTOP });
    await untilStatus(page, /Level 1/);
    await page.click('#restart');
    await page.keyboard.press('Space');
    await untilStatus(page, /Stones: 2/);
    await read(page, clearLevel);
    await page.waitForSelector('#onward', { visible: true });
    await page.click('#onward', { count: 2 });
    await untilStatus(page, /Level 2/);
    assert.deepEqual(await read(page, ({ game }) => [game.level, game.stonesLeft]), [1, 4]);
  });

  it('the keys aim, shoot, and go on to the next level', async () => {
    const { page, errors } = await open('/examples/slingshot/', { viewport: DESKTOP });
    await untilStatus(page, /Level 1/);
    for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await untilStatus(page, /Stones: 2/);
    assert.deepEqual([await valueIn(page, '#aim'), await valueIn(page, '#power')], ['29', '0.71']);
    await read(page, clearLevel);
    await untilStatus(page, /Cleared/);
    await page.keyboard.press('Space');
    await untilStatus(page, /Level 2/);
    assert.deepEqual(errors, []);
  });
});
