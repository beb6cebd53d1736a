// The games can be won with nothing but a player's inputs.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { World } from 'carom';
import { addCar } from '../../examples/car/car.js';
import { buildTrack, FINISH } from '../../examples/car/track.js';
import { createGame } from '../../examples/platformer/game.js';
import { BALL, Pool, RADIUS } from '../../examples/pool/game.js';
import { IN_PLAY } from '../../examples/pool/table.js';
import { Session } from '../../examples/rollback/session.js';
import { run } from './driving.js';

const IDLE = { x: 0, up: false, down: false };

function platformerPlayer() {
  let input = IDLE;
  const game = createGame(() => input);
  const { world, hero } = game;
  const hold = (keys, done) => {
    input = { ...IDLE, ...keys };
    assert.ok(run(world, 15, done), `stuck at ${hero.body.x}, ${hero.body.y}: ${done}`);
    input = IDLE;
  };
  const walkTo = (x) => {
    const direction = Math.sign(x - hero.body.x);
    hold({ x: direction }, () => (x - hero.body.x) * direction < 0.05);
  };
  const land = () => hold({}, () => hero.ground);
  const jumpTo = (x) => {
    hold({ up: true }, () => !hero.ground);
    walkTo(x);
    land();
  };
  return { game, hold, walkTo, jumpTo, land };
}

describe('the platformer', () => {
  it('can be finished with every coin', () => {
    const { game, hold, walkTo, jumpTo, land } = platformerPlayer();
    const { body } = game.hero;
    const [ferry, lift] = game.world.bodies.filter(
      ({ type, data }) => type === 'kinematic' && data,
    );
    walkTo(20);
    land();
    jumpTo(20);
    jumpTo(20.5);
    assert.ok(body.y > 7.5, 'stands on the upper one-way platform');
    jumpTo(20.5);
    walkTo(22.5);
    jumpTo(22.5);
    hold({ down: true }, () => body.y < 4);
    walkTo(21.5);
    walkTo(25.5);
    hold({}, () => ferry.x < 27.6);
    walkTo(27.5);
    hold({}, () => ferry.x > 30.5);
    jumpTo(32.5);
    hold({}, () => ferry.x > 34.4);
    walkTo(37.5);
    jumpTo(40.5);
    jumpTo(43);
    walkTo(46.5);
    hold({}, () => lift.y < 2.55);
    walkTo(48.5);
    hold({}, () => lift.y > 7.45);
    walkTo(54);
    jumpTo(58);
    hold({ x: 1 }, () => game.hero.wall);
    assert.ok(body.x < 61, 'the tunnel is too low to walk into');
    hold({ x: 1, down: true }, () => body.x > 62);
    walkTo(63.5);
    assert.equal(game.hero.height, 0.8, 'it cannot stand up in there');
    walkTo(66.5);
    assert.equal(game.hero.height, 1.3);
    hold({ dig: true }, () => body.y < 4);
    hold({ x: 1, dig: true }, () => body.x > 72.5);
    walkTo(75.5);
    hold({ up: true }, () => body.y > 6);
    const { y } = body;
    assert.ok(!run(game.world, 1, () => body.y !== y), 'it hangs on the ladder');
    hold({ up: true }, () => game.hero.ground);
    hold({ down: true }, () => body.y < 6);
    hold({ up: true }, () => game.hero.ground);
    assert.ok(Math.abs(body.y - 8.65) < 0.01, 'it stands on top of the ladder');
    run(game.world, 0.1);
    jumpTo(75.5);
    hold({ x: 1 }, () => game.won);
    assert.deepEqual(
      [...game.coins].map(({ position }) => position),
      [],
    );
  });

  for (const [where, places] of Object.entries({
    'stacked in its shaft': [1.48, 2.44, 3.4].map((y) => ({ x: 48.5, y })),
    'over the edge of its shaft': [{ x: 46.8, y: 3.48 }],
  })) {
    it(`has a lift that turns back above crates ${where}`, () => {
      const { world } = createGame(() => IDLE);
      const lift = world.bodies.find(({ data }) => data?.y);
      const crates = world.bodies.filter(({ mass }) => mass === 5).slice(0, places.length);
      run(world, 5, () => lift.y > 7);
      for (const [i, crate] of crates.entries()) crate.position = places[i];
      const moved = ({ x, y }, i) => Math.hypot(x - places[i].x, y - places[i].y) > 0.03;
      assert.ok(!run(world, 10, () => crates.some(moved)), 'the crates stay as they are');
      assert.ok(
        run(world, 7, () => lift.y < 4.3),
        'it comes down to them',
      );
      assert.ok(
        run(world, 7, () => lift.y > 7.4),
        'and goes up again',
      );
    });
  }

  it('sends a player who falls back to the last checkpoint', () => {
    const { game, hold, walkTo } = platformerPlayer();
    const { body } = game.hero;
    walkTo(25.5);
    hold({}, () => game.world.bodies.find(({ data }) => data?.x).x > 34);
    hold({ x: 1 }, () => body.y < 1);
    hold({}, () => body.y > 3);
    assert.ok(Math.abs(body.x - 24.5) < 0.1);
  });
});

/** The straightest pot with a clear path for both balls, by the ghost-ball method. */
function bestPot({ world, cueBall, balls, table }) {
  const pots = [...balls].flatMap((ball) =>
    table.pockets.shapes.map(({ geometry: { offset: pocket } }) => {
      const line = Math.atan2(pocket.y - ball.y, pocket.x - ball.x);
      const ghost = {
        x: ball.x - 2 * RADIUS * Math.cos(line),
        y: ball.y - 2 * RADIUS * Math.sin(line),
      };
      const angle = Math.atan2(ghost.y - cueBall.y, ghost.x - cueBall.x);
      const first = world.castShape(BALL, cueBall.position, ghost, {
        mask: IN_PLAY,
        ignore: [cueBall, ball],
      });
      const next = world.castShape(BALL, ball.position, pocket, {
        mask: IN_PLAY,
        ignore: ball,
        sensors: true,
      });
      const clear = !first && next?.body === table.pockets;
      return { ball, angle, ease: clear ? Math.cos(line - angle) : -1 };
    }),
  );
  return pots.sort((a, b) => b.ease - a.ease)[0];
}

describe('pool', () => {
  function shoot(pool, angle, power) {
    pool.shoot(angle, power);
    assert.ok(
      run(pool.world, 15, () => pool.ready || pool.balls.size === 0),
      'the balls come to rest',
    );
    for (const { x, y } of [pool.cueBall, ...pool.balls])
      assert.ok(Math.abs(x) < 10.6 && Math.abs(y) < 5.6);
  }

  it('can be cleared, and a ball goes where it is aimed', () => {
    const pool = new Pool();
    shoot(pool, 0, 1);
    // A break is chaotic, and some leave a pot that the simple aim below does not judge well.
    const easyPots = [];
    while (pool.balls.size > 0 && pool.shots < 60) {
      const { ball, angle, ease } = bestPot(pool);
      shoot(
        pool,
        ease > 0.5 ? angle : Math.atan2(ball.y - pool.cueBall.y, ball.x - pool.cueBall.x),
        0.7,
      );
      if (ease > 0.7) easyPots.push(ball.removed);
    }
    assert.ok(
      easyPots.filter(Boolean).length >= Math.max(5, 0.85 * easyPots.length),
      `${easyPots}`,
    );
    assert.equal(pool.balls.size, 0);
    const { shots } = pool;
    run(pool.world, 15);
    pool.shoot(0, 1);
    assert.equal(pool.shots, shots, 'no shot counts after that');
  });

  it('has balls that slide until they roll, at 5/7 of their speed', () => {
    const { world, cueBall, spins } = new Pool();
    const spin = spins.get(cueBall);
    cueBall.velocity = { x: 7, y: 0 };
    assert.ok(run(world, 1, () => Math.abs(spin.roll.x - cueBall.velocity.x) < 1e-4));
    assert.ok(Math.abs(cueBall.velocity.x - 5) < 0.05, `${cueBall.velocity.x}`);

    const tilt = () => Math.atan2(spin.axes[2].x, spin.axes[2].z);
    const [x, before] = [cueBall.x, tilt()];
    run(world, 0.2);
    assert.ok(Math.cos(tilt() - before - (cueBall.x - x) / RADIUS) > 0.999, 'it turns as it goes');
  });

  it('has a cue ball that stops at a full hit, and then follows through', () => {
    const pool = new Pool();
    const [ball, ...others] = pool.balls;
    for (const other of others) other.enabled = false;
    ball.position = { x: -2, y: 0 };
    pool.shoot(0, 0.35);
    assert.ok(run(pool.world, 2, () => ball.velocity.x > 0));
    const { x, velocity } = pool.cueBall;
    assert.ok(velocity.x < 0.1 * ball.velocity.x);
    run(pool.world, 1);
    assert.ok(pool.cueBall.x > x + 1, `it ran on by ${pool.cueBall.x - x}`);
  });

  it('plays a shot out alike if the table is turned in the middle of it', () => {
    const [plain, turned] = [0, Math.PI / 2].map((angle) => {
      const pool = new Pool();
      pool.shoot(1.9, 0.5);
      run(pool.world, 0.2);
      pool.turnTo(angle);
      assert.ok(run(pool.world, 15, () => pool.ready));
      return [pool.cueBall, ...pool.balls].map((ball) => pool.table.cushions.toLocal(ball));
    });
    for (const [i, { x, y }] of plain.entries())
      assert.ok(Math.hypot(x - turned[i].x, y - turned[i].y) < 0.01);
  });

  it('gives a potted cue ball back', () => {
    const pool = new Pool();
    shoot(pool, Math.atan2(5.15, -5.15), 0.5);
    assert.deepEqual({ ...pool.cueBall.position }, { x: -5, y: 0 });
    assert.equal(pool.scratched, true);
    shoot(pool, Math.PI, 0.05);
    assert.equal(pool.scratched, false);
  });
});

describe('the car', () => {
  it('reaches the flag, over the bridge', () => {
    const world = new World();
    buildTrack(world);
    const car = addCar(world, () => ({ ...IDLE, x: car.angle > 0.6 ? 0 : 1, up: true }));
    assert.ok(
      run(world, 60, () => car.x > FINISH),
      `stopped at ${car.x}, ${car.y}`,
    );
  });
});

describe('rollback', () => {
  function ticksOutOfStep(lag, rollsBack) {
    const session = new Session();
    for (const link of session.links) link.lag = lag;
    for (const peer of session.peers) peer.rollsBack = rollsBack;
    let count = 0;
    for (let tick = 0; tick < 600; tick++) {
      session.tick({ x: (Math.floor(tick / 23) % 3) - 1, up: tick % 50 === 0 });
      if (new Set(session.compare()?.hashes).size > 1) count++;
    }
    assert.ok(session.compare().tick > 550);
    return count;
  }

  for (const lag of [0, 9, 30]) {
    it(`keeps both worlds in step at a lag of ${lag} ticks`, () =>
      assert.equal(ticksOutOfStep(lag, true), 0));
  }
  it('is what keeps them in step', () => assert.ok(ticksOutOfStep(9, false) > 500));
});
