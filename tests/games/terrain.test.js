// A character on ground that stays put.
import assert from 'node:assert/strict';
import { box, chain, polygon, tiles } from 'carom';
import { at, near, outline, ring } from '../api/support.js';
import { degrees, inEverySetting } from './support.js';

const staysGrounded = (game) => () => assert.ok(game.hero.ground, `in the air at x = ${game.x}`);

const RAMPS = {
  polygon: (top) => polygon(outline([2, 0], [12, 0], [12, top])),
  chain: (top) => chain(Array.from({ length: 41 }, (_, i) => at(2 + i / 4, (top * i) / 40))),
  box: (top) => {
    const angle = Math.atan2(top, 10);
    const offset = at(7 + Math.sin(angle) / 2, top / 2 - Math.cos(angle) / 2);
    return box(Math.hypot(10, top), 1, { angle, offset });
  },
};

for (const [kind, ramp] of Object.entries(RAMPS)) {
  for (const angle of [30, 45]) {
    inEverySetting(`climbs a ${kind} of ${angle} degrees, stands, and comes down`, (game) => {
      game.floor();
      game.fixed(ramp(10 * Math.tan(degrees(angle))));
      game.spawn(0, 0);
      game.walk(8, staysGrounded(game));
      near(game.x, 8, 0.01);
      const { position } = game.hero.body;
      game.play(3, 0, staysGrounded(game));
      near(game.hero.body.position, position, 1e-3);
      near(game.hero.groundNormal, at(-Math.sin(degrees(angle)), Math.cos(degrees(angle))), 1e-3);
      game.walk(-8, staysGrounded(game));
      near(game.y, 0, 1e-3);
    });
  }

  for (const angle of [48, 60, 85]) {
    inEverySetting(`is stopped by a ${kind} of ${angle} degrees`, (game) => {
      game.floor();
      game.fixed(ramp(10 * Math.tan(degrees(angle))));
      game.spawn(0, 0);
      game.walk(8, () => near(game.y, 0, 1e-3));
      near(game.x, 2 - game.standOff(degrees(angle)), 2e-3);
      near(game.hero.velocity, at(0, 0));
      assert.ok(game.hero.ground);
    });
  }

  inEverySetting(`slides down a steep ${kind} as without friction, steering into it`, (game) => {
    game.fixed(ramp(10 * Math.tan(degrees(60))));
    game.spawn(
      11 - game.width / 2 / Math.sin(degrees(60)),
      9 * Math.tan(degrees(60)) - game.width / 2,
    );
    game.play(1, game.speed, () => assert.equal(game.hero.ground, null));
    near(game.hero.velocity.y, -9.81 * 0.75, 0.4);
  });
}

inEverySetting('takes stairs up and down without leaving the ground', (game) => {
  game.floor();
  for (let i = 0; i < 8; i++) game.slab(1 + 0.4 * i, 20, 0.3 * (i + 1), {}, 0.3);
  game.spawn(0, 0);
  game.walk(8, staysGrounded(game));
  near(game.x, 8, 0.05);
  near(game.y, 2.4, 1e-3);
  game.walk(-8, staysGrounded(game));
  near(game.y, 0, 1e-3);
});

inEverySetting('takes a rounded step, even at a crawl', (game) => {
  game.floor();
  game.fixed(box(4, 0.5, { cornerRadius: 0.05 }), { position: at(2.6, 0) });
  game.spawn(0, 0);
  game.play(12, 0.1, staysGrounded(game));
  near(game.y, 0.25, 1e-3);
});

inEverySetting('is stopped by a step that is too high, and by a low gap', (game) => {
  game.floor();
  game.slab(2, 9, 0.32);
  game.slab(-9, -2, 0.2);
  game.slab(-9, -2, game.height + 1.1);
  game.spawn(0, 0);
  game.walk(8, () => near(game.y, 0, 1e-3));
  assert.ok(game.x < 2);
  game.walk(-8);
  assert.ok(game.x > -2);
});

inEverySetting('jumps along the parabola, and a ceiling ends the rise', (game) => {
  game.floor();
  game.slab(5, 9, game.height + 1.5);
  game.spawn(0, 0);
  game.jump(5);
  game.play(0.5, 0, () => assert.equal(game.hero.ground, null));
  near(game.y, 5 * 0.5 - 9.81 / 8, 1e-3);
  near(game.hero.velocity.y, 5 - 9.81 / 2, 1e-3);
  game.play(1, 0);
  game.play(1, 7);
  game.jump(5);
  game.play(0.2, 0, () => assert.ok(game.y < 0.501));
  assert.ok(game.hero.velocity.y <= 0);
});

inEverySetting('falls from a cliff, and lands without a bounce', (game) => {
  game.slab(-5, 1, 5);
  const floor = game.floor({ restitution: 1 });
  game.spawn(0, 5);
  game.walk(2, () => assert.ok(game.hero.ground === null || game.y > 5 - 0.15 * game.width));
  game.play(1.2, 0);
  game.play(1, 0, () => assert.ok(game.hero.ground === floor));
  near(game.y, 0, 1e-3);
});

inEverySetting('stands in a crevice, and can jump out', (game) => {
  game.fixed(chain(outline([-2, 6], [0, 0], [2, 6])));
  game.spawn(0.3, 4);
  game.play(2, 0);
  game.play(1, 0, staysGrounded(game));
  near(game.x, 0, 2e-3);
  near(game.hero.velocity, at(0, 0));
  const { y } = game;
  game.jump(5);
  game.play(0.5, 0);
  near(game.y - y, 1.274, 0.01);
});

const SEAMED = {
  'separate boxes': (game) => {
    for (let i = -10; i < 40; i++) game.slab(i / 2, i / 2 + 0.5, 0);
  },
  tiles: (game) => game.fixed(tiles(['#'.repeat(30), '# '.repeat(15)], 1), { position: at(-5, 0) }),
  chain: (game) => game.fixed(chain(Array.from({ length: 300 }, (_, i) => at(i / 10 - 5, 0)))),
  comb: (game) => {
    const teeth = Array.from({ length: 60 }, (_, i) => at(i / 2 - 5, -1 - (i % 2)));
    game.fixed(polygon([at(24.5, 0), at(-5, 0), ...teeth]));
  },
};

for (const [kind, build] of Object.entries(SEAMED)) {
  inEverySetting(`runs evenly over ${kind}`, (game) => {
    build(game);
    game.spawn(0, 0, { stepHeight: 0 });
    game.walk(16, () => {
      near(game.y, 0, 1e-3);
      near(game.hero.velocity, at(game.speed, 0));
      near(game.hero.groundNormal, at(0, 1), 0.05);
    });
    near(game.x, 16, 0.01);
  });
}

inEverySetting('jumps along a wall of separate tiles as in the open', (game) => {
  game.floor();
  for (let i = 1; i < 20; i++) game.slab(1, 2, i / 2, {}, 0.5);
  game.spawn(0, 0);
  game.walk(2);
  game.jump(9);
  game.play(1.5, game.speed);
  near(game.y, 9 * 1.5 - 4.905 * 2.25, 0.01);
  near(game.x, 1 - game.width / 2, 1e-3);
});

inEverySetting('keeps to rolling hills, 5 km from the origin', (game) => {
  const hills = Array.from({ length: 200 }, (_, i) => at(i / 4 - 5, 0.8 * Math.sin(i / 4)));
  game.fixed(polygon([...hills, at(45, -5), at(-5, -5)]), { position: at(5000, 0) });
  game.spawn(5000, 0.5);
  game.play(1, 0);
  game.walk(24, staysGrounded(game));
  near(game.x, 5024, 0.6);
});

inEverySetting('cannot dash through a thin line', (game) => {
  game.floor();
  game.fixed(chain(outline([5, 0], [5, 9])));
  game.spawn(0, 0);
  game.play(0.5, 500);
  near(game.x, 5 - game.width / 2, 1e-3);
});

inEverySetting('walks round a planet whose gravity follows it', (game) => {
  game.fixed(polygon(ring(64, 5)));
  const hero = game.spawn(0, 5);
  for (let i = 0; i < (40 / game.speed) * game.rate; i++) {
    const angle = Math.atan2(hero.body.y, hero.body.x);
    const up = at(Math.cos(angle), Math.sin(angle));
    game.world.gravity = at(-9.81 * up.x, -9.81 * up.y);
    hero.body.angle = angle - Math.PI / 2;
    hero.velocity = at(game.speed * up.y, -game.speed * up.x);
    game.world.step();
    near(Math.hypot(hero.body.x, hero.body.y), 5 + game.height / 2, 0.02);
    assert.ok(hero.ground);
  }
});

inEverySetting(
  'without gravity, slides along walls into a corner and stays',
  (game) => {
    game.fixed(chain(outline([-9, 3], [4, 3], [9, -2])));
    const hero = game.spawn(0, 0);
    const go = (seconds) => {
      for (let i = 0; i < seconds * game.rate; i++) {
        hero.velocity = at(2, 4);
        game.world.step();
      }
    };
    go(1.5);
    near(hero.body.position, at(3, 3 - game.height / 2), 0.01);
    near(hero.velocity, at(2, 0), 1e-3);
    go(1.5);
    near(hero.body.x, 4 - game.standOff(degrees(45)), 2e-3);
    near(hero.velocity, at(0, 0));
    assert.equal(hero.ground, null);
  },
  { gravity: at(0, 0) },
);
