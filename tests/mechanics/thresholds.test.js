// Where the solver changes its way, the result is the same on both sides.
import { it } from 'node:test';
import { box, circle } from '../../web/index.js';
import { at, atMost, G, Lab, near, range, SETTINGS, SPACE, sum } from './lab.js';

const spread = (values) => Math.max(...values) - Math.min(...values);

for (const restitution of [0, 0.5, 0.79, 0.81]) {
  it(`a ball leaves a drifting clump alike, however fast that drifts (e = ${restitution})`, () => {
    const leaving = [0, 2.5, 2.9, 3.1, 3.5, 8].map((drift) => {
      const lab = new Lab(SETTINGS[0], SPACE);
      const surface = { restitution: Math.sqrt(restitution), friction: 0 };
      // A column, which the ball strikes from the side.
      const clump = range(5).map((i) =>
        lab.add(circle(0.5), 0, 1.01 * (i - 2), { ...surface, velocity: at(drift, 0) }),
      );
      const ball = lab.add(circle(0.5), -3.03, 0, { ...surface, velocity: at(drift + 6, 0) });
      lab.run(1);
      near(
        sum([ball, ...clump], ({ vx }) => vx - drift),
        6,
        1e-3,
        'momentum',
      );
      return ball.vx - drift;
    });
    for (const speed of leaving) near(speed, 3 * (1 - restitution), 0.01, 'the ball');
  });
}

/** Two bays of posts and beams. Returns how far the roof has moved after four seconds. */
function fortDrift({ tilt, span }) {
  const lab = new Lab(SETTINGS[0], { gravity: at(G * Math.sin(tilt), -G * Math.cos(tilt)) });
  lab.floor();
  let roof;
  for (const y of range(5).map((storey) => 1.2 * storey)) {
    for (const i of range(5)) lab.add(box(0.38, 0.8), 0.5 * i * span, y + 0.4);
    for (const i of range(2)) roof = lab.add(box(span - 0.01, 0.4), (i + 0.5) * span, y + 1);
  }
  const { x, y } = roof;
  lab.run(4);
  return Math.hypot(roof.x - x, roof.y - y);
}

it('a fort stands alike on either side of the lean that makes it a heap', () => {
  const drifts = [0.03, 0.045, 0.055, 0.07].map((tilt) => fortDrift({ tilt, span: 2 }));
  atMost(spread(drifts), 0.02, `the spread of ${drifts}`);
});

it('a fort stands alike on either side of the length that makes a beam', () => {
  const drifts = [1, 1.1, 1.15, 1.2, 1.3].map((span) => fortDrift({ tilt: 0, span }));
  atMost(spread(drifts), 0.02, `the spread of ${drifts}`);
});

for (const spin of [0, 0.5, 0.7, 1.5]) {
  it(`a box slides over the seam of two slabs that turn together at ${spin} rad/s`, () => {
    const lab = new Lab(SETTINGS[0], SPACE);
    const ice = { friction: 0, angularVelocity: spin };
    const [a, b] = [-2, 2].map((x) =>
      lab.add(box(4, 1), x, 0, { ...ice, density: 1e3, velocity: at(0, spin * x) }),
    );
    lab.join({ type: 'weld', a, b, anchor: at(0, 0) });
    const slider = lab.add(box(1, 1), -1.5, 1, { ...ice, velocity: at(8 - spin, -1.5 * spin - 1) });
    lab.run(0.3);
    const along = slider.vx * Math.cos(a.angle) + slider.vy * Math.sin(a.angle);
    near(along + spin, 8, 0.5, 'its speed along the slabs');
  });
}

it('a load on a bed of balls comes to rest as high, whether or not they lean on each other', () => {
  for (const stagger of [0, 0.01, 0.1, 0.25]) {
    const lab = new Lab(SETTINGS[0]);
    lab.floor();
    const wide = 2 + stagger;
    for (const x of [-0.5, wide + 0.5]) lab.fixed(box(1, 10), x, 5);
    const rise = Math.sqrt(0.25 - stagger ** 2);
    for (const i of range(12)) {
      const row = i >> 2;
      lab.add(circle(0.25), 0.25 + 0.5 * (i % 4) + stagger * (row % 2), 0.25 + rise * row);
    }
    const load = lab.add(box(wide - 0.02, 1), wide / 2, 1 + 2 * rise, { density: 30 });
    lab.run(3);
    near(load.y, 1 + 2 * Math.sqrt(0.25 - stagger ** 2), 0.01, `staggered by ${stagger} m`);
  }
});

for (const [type, count] of [
  ['revolute', 3],
  ['revolute', 4],
  ['revolute', 6],
  ['weld', 6],
]) {
  it(`${count} links with ${type} joints bounce again by the law, softly or hard`, () => {
    for (const height of [0.8, 1.5, 2.2, 4]) {
      const lab = new Lab(SETTINGS[0]);
      lab.floor({ restitution: 1 });
      const links = range(count).map((i) =>
        lab.add(circle(0.1), 0.3 * i, 0.1 + height, { restitution: 0.5 }),
      );
      for (const i of range(count - 1))
        lab.join({ type, a: links[i], b: links[i + 1], anchor: at(0.3 * i + 0.15, 0.1 + height) });
      const fall = Math.sqrt((2 * height) / G);
      lab.run(2.1 * fall);
      const second = lab.peak(0.3 * fall, () => sum(links, ({ y }) => y - 0.1) / count);
      near(second, height / 16, 0.01, `the second rise from ${height} m`);
    }
  });
}
