import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Quarry } from '../../examples/quarry/game.js';
import { FLAG, START } from '../../examples/quarry/level.js';
import { blast } from '../../examples/quarry/tools.js';
import { browserSuite } from '../support/browser.js';
import { DESKTOP, drag, PHONE, read, run, until, untilStatus } from './driving.js';

function start() {
  let input = {};
  const game = new Quarry(() => ({ x: 0, up: false, down: false, ...input }));
  /** Holds the keys that `keys` gives until `done`. */
  const play = (seconds, keys, done) => {
    const isDone = run(game.world, seconds, () => {
      input = keys(game.player.position);
      return done?.(game.player.position);
    });
    if (done) assert.ok(isDone, `${done} at ${JSON.stringify(game.player.position)}`);
  };
  return { game, play };
}

const idle = () => ({});

it('the quarry lies still until it is played', () => {
  const { game, play } = start();
  play(4, idle);
  assert.deepEqual(
    game.world.bodies.filter(({ data, awake }) => data === 'loose' && awake),
    [],
  );
  assert.equal(game.hero.ground.type, 'static');
});

/** Runs to the right, and jumps at walls. */
const onward = ({ hero, world }) => ({ x: 1, up: !!hero.wall && world.time % 0.5 < 0.2 });

it('a player digs up the first gem with bombs, and climbs out of the crater', () => {
  const { game, play } = start();
  play(
    3,
    () => onward(game),
    ({ x }) => x > 5,
  );
  for (const y of [0, -1]) {
    game.bomb({ x: 7, y });
    play(1, idle);
  }
  play(
    5,
    ({ x }) => ({ x: Math.sign(7 - x) }),
    () => game.gems.size === 2,
  );
  // Its far side overhangs.
  game.bomb({ x: 8.5, y: 0 });
  play(
    10,
    () => onward(game),
    ({ x, y }) => x > 9 && y > 0.5,
  );
});

it('a player fells the pole with the blade, and its stump stays', () => {
  const { game, play } = start();
  const [{ body: pole }] = game.world.queryPoint({ x: 14, y: 3 });
  const [weld] = pole.joints;
  game.hero.position = { x: 13, y: 0.6 };
  play(0.1, () => ({ down: true }));
  assert.notEqual(weld.b, pole);
  play(3, idle);
  assert.ok(pole.centerOfMass.y < 3.5 && Math.abs(weld.b.angle) < 0.01);
});

it('a player swings over the chasm, and takes the second gem on the way', () => {
  const { game, play } = start();
  game.hero.position = { x: 17, y: 0.6 };
  play(
    3,
    ({ x }) => ({ x: 1, up: x > 19.6 }),
    () => game.swinger,
  );
  play(
    10,
    () => ({ x: Math.sign(game.swinger.velocity.x) }),
    ({ x }) => x > 26,
  );
  play(
    3,
    () => ({ x: 1, up: !!game.swinger }),
    ({ x }) => x > 28 && game.hero.ground,
  );
  assert.equal(game.gems.size, 2);
});

it('a player tunnels through the cliff to the last gem, and wins at the flag', () => {
  const { game, play } = start();
  const { hero } = game;
  for (const gem of game.gems) if (gem.x < 30) game.gems.delete(gem);
  hero.position = { x: 37.7, y: 0.6 };
  play(
    20,
    ({ x }) => ({ x: Math.sign(41 - x), dig: !!hero.wall }),
    () => !game.gems.size,
  );
  assert.equal(game.won, false);
  hero.position = { x: FLAG.x - 4, y: 1 };
  play(
    3,
    () => onward(game),
    () => game.won,
  );
});

it('a fall leads back to the start, and a rope that was blasted down is replaced', () => {
  const { game, play } = start();
  const [top] = game.rope;
  blast(game.world, { x: 24, y: 8 });
  game.hero.position = { x: 22, y: -2 };
  play(3, idle);
  assert.ok(top.removed && game.rope[0].y > 7);
  assert.equal(game.hero.position.x, START.x);
});

browserSuite('the quarry', ({ open }) => {
  for (const [device, viewport] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
    it(`a ${device} slices with a swipe, and throws a bomb with a tap`, async () => {
      const { page, errors } = await open('/examples/quarry/', { viewport });
      await untilStatus(page, /Gems to find: 3/);
      const pointAt = (x, y) =>
        read(
          page,
          ({ view }, at) => {
            const { clientX, clientY } = view.toClient(at);
            return { x: clientX, y: clientY };
          },
          { x, y },
        );
      const [count, mass] = await read(page, ({ game }) => [
        game.world.bodies.length,
        game.terrain.mass,
      ]);
      const [from, to] = [await pointAt(9.5, 2.5), await pointAt(12.5, 2.6)];
      await drag(page, from, to.x - from.x, to.y - from.y);
      await until(page, ({ game }, count) => game.world.bodies.length === count + 1, count);
      await drag(page, await pointAt(6, 0), 0, 0);
      await until(page, ({ game }, mass) => game.terrain.mass < mass - 1, mass);
      assert.deepEqual(errors, []);
    });
  }
});
