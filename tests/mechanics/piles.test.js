// A blow on a pile, and a pile under load, as the pile grows from a few bodies to a heap.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle } from '../../web/index.js';
import { at, atMost, G, Lab, near, range, SETTINGS } from './lab.js';

/** Each builds on the floor about x = 0, and returns its height. */
const PILES = {
  pyramid: {
    sizes: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 17, 20, 24, 30],
    build(lab, base) {
      for (const row of range(base))
        for (const i of range(base - row)) lab.add(box(1, 1), i + (row - base + 1) / 2, row + 0.5);
      return base;
    },
  },
  wall: {
    sizes: [1, 3, 5, 9, 13, 17, 21, 25, 33, 49, 81, 161],
    build(lab, columns) {
      for (const column of range(columns))
        for (const row of range(5)) lab.add(box(1, 1), column - (columns - 1) / 2, row + 0.5);
      return 5;
    },
  },
};

const BLOWS = {
  'a light, bouncy ball': { shape: circle(0.25), mass: 1, restitution: 0.8, speed: 10 },
  'a heavy, dead box': { shape: box(0.9, 0.9), mass: 10, restitution: 0, speed: 10 },
  'a very heavy ball': { shape: circle(0.45), mass: 50, restitution: 0.3, speed: 15 },
};

for (const [pile, { sizes, build }] of Object.entries(PILES)) {
  for (const [blow, { shape, speed, ...options }] of Object.entries(BLOWS)) {
    for (const sleep of [true, false]) {
      it(`${blow} strikes a ${pile} of any size once, by the law (sleep ${sleep})`, () => {
        for (const size of sizes) {
          const lab = new Lab(SETTINGS[0], { sleep });
          lab.floor();
          const top = build(lab, size);
          lab.run(0.8);
          const shot = lab.add(shape, 0, top + 1, { ...options, velocity: at(0, -speed) });
          const hits = [];
          shot.body.on('hit', (hit) => hits.push(hit));
          let deepest = 0;
          const rebound = lab.peak(0.25, () => {
            deepest = Math.max(deepest, ...shot.body.contacts().map(({ depth }) => depth));
            return shot.vy;
          });
          assert.equal(hits.length, 1, `hits at size ${size}`);
          const share = rebound / -hits[0].normalVelocity;
          near(share, options.restitution, 0.06, `rebound at size ${size}`);
          atMost(deepest, 0.02, `depth at size ${size}`);
          lab.world.dispose();
        }
      });
    }
  }
}

// Bystanders take the scene through the direct solve of a whole world, a fading floor and none.
const CROWDS = [0, 20, 50, 70, 84, 98, 112, 200, 300, 450, 600, 900];

function amongBystanders(measure) {
  return CROWDS.map((count) => {
    const lab = new Lab(SETTINGS[0], { sleep: false });
    lab.floor();
    for (const i of range(count))
      lab.add(box(0.3, 0.3), -20 - 0.31 * (i % 450), 0.15 + 0.3 * (i >= 450));
    const result = measure(lab);
    lab.world.dispose();
    return result;
  });
}

it('a slide, a swing and a load come out alike, however many bystanders there are', () => {
  const results = amongBystanders((lab) => {
    const slider = lab.add(box(1, 1), 0, 0.5, { velocity: at(6, 0) });
    const bob = lab.add(circle(0.1), 22, 5);
    lab.join({ type: 'revolute', a: bob, anchor: at(20, 5) });
    lab.add(box(1, 1), 30, 0.5);
    const load = lab.add(box(1, 1), 30, 1.5, { mass: 20 });
    lab.run(2);
    return { slide: slider.x, swing: bob.energy / (bob.mass * G), height: load.y };
  });
  for (const [i, { slide, swing, height }] of results.entries()) {
    near(slide, 36 / (1.2 * G), 0.03, `slide among ${CROWDS[i]}`);
    near(swing, 5, 0.03, `swing among ${CROWDS[i]}`);
    near(height, 1.5, 0.02, `load among ${CROWDS[i]}`);
  }
});

it('a rope bears a heavy ball, however many bystanders there are', () => {
  const depths = amongBystanders((lab) => {
    let last;
    for (const i of range(20)) {
      const link = lab.add(box(0.06, 0.25), 0, 9.875 - 0.25 * i, { density: i === 19 ? 500 : 1 });
      lab.join({ type: 'revolute', a: link, b: last, anchor: at(0, 10 - 0.25 * i) });
      last = link;
    }
    lab.run(1);
    return last.y;
  });
  for (const [i, y] of depths.entries()) near(y, 5.125, 0.005, `among ${CROWDS[i]}`);
});
