// Contacts at the edge of what can be told apart: in time, in force and in width.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { traceOutline } from 'carom/import';
import { arc, box, chain, circle, polygon, tiles } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, Lab, near, range, SETTINGS, SPACE, TAU } from './lab.js';

it('an impact has its bounce and its hit, however short the step', () => {
  for (const dt of [1 / 60, 1e-3, 1e-4, 1e-5]) {
    for (const restitution of [0, 0.72]) {
      const lab = new Lab(SETTINGS[0], SPACE);
      const a = lab.add(circle(0.9), -1.199, 0, { velocity: at(1, 0), mass: 1, restitution });
      const b = lab.add(circle(0.9), 0.6, 0, { mass: 1 });
      let hits = 0;
      a.body.on('hit', () => hits++);
      lab.world.step(dt);
      assert.equal(hits, 1, `hits in ${dt} s`);
      near(b.vx, (1 + restitution) / 2, 1e-3, `speed after ${dt} s`);
    }
  }
});

inEveryLab('static friction holds a push that is raised in steps', (lab) => {
  const surface = { friction: 0.375, staticFriction: 0.5 };
  lab.floor(surface);
  const crate = lab.add(box(1, 1), 0, 0.5, { mass: 100, ...surface });
  lab.run(6, () => {
    const share = Math.min(0.95, 0.1 * Math.floor(2 * lab.time));
    crate.body.applyForce(lab.vector(at(share * 50 * G, 0)));
  });
  near(crate.x, 0, 0.001, 'place');
});

it('a block on a slope that is just too steep slides at once', () => {
  const lab = new Lab(SETTINGS[0]);
  const angle = (35 / 360) * TAU;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const surface = { angle, friction: 0.3, staticFriction: 0.7 };
  lab.fixed(box(40, 1), 0.5 * sin, -0.5 * cos, surface);
  const block = lab.add(box(1, 1), -0.5 * sin, 0.5 * cos, surface);
  lab.run(1);
  close(block.speed, G * (sin - 0.3 * cos), 0.02, 'speed');
});

for (const drop of [0, 1, 7]) {
  inEveryLab(`a crate that is dropped ${drop} m falls down a shaft of its own width`, (lab) => {
    lab.fixed(box(20, 1), 0, -3.5);
    for (const x of [-2, 2]) lab.fixed(box(3, 3), x, -1.5);
    const crate = lab.add(box(1, 1), 0, 0.5 + drop);
    lab.run(3);
    near(crate.y, -2.5, 0.01, 'height');
  });
}

it('so it does among tiles, but not if it is a hundredth wider', () => {
  for (const [width, y] of [
    [1, -1.5],
    [1.01, 0.5],
  ]) {
    const lab = new Lab(SETTINGS[0]);
    lab.fixed(tiles(['###.###', '###.###', '#######'], 1), 0, 0);
    const crate = lab.add(box(width, 1), 3.5, 1.5, { fixedRotation: true });
    lab.run(3);
    near(crate.y, y, 0.01, `height at a width of ${width}`);
  }
});

it('a disc that is wedged in a figure of eight has the speed with which it moves', () => {
  const eight = range(40).map((i) =>
    at(2.4 * Math.sin((TAU * i) / 40), 1.2 * Math.sin((TAU * i) / 20)),
  );
  for (const radius of [0.7, 1, 1.3, 1.6]) {
    for (const y of range(13).map((i) => 0.1 * i - 0.6)) {
      const lab = new Lab(SETTINGS[0]);
      lab.world.addBody({ type: 'static', shape: traceOutline(eight, { tolerance: 0.02 }) });
      const disc = lab.add(circle(radius), 0.05, y);
      lab.run(4);
      const before = at(disc.x, disc.y);
      lab.run(1 / 60);
      const moved = 60 * Math.hypot(disc.x - before.x, disc.y - before.y);
      atMost(disc.speed, moved + 1, `speed for a radius of ${radius} at ${y}`);
    }
  }
});

inEveryLab('a ball slides over a face that rises to the surface from below', (lab) => {
  for (const [i, slope] of [0.1, 0.2, 0.3, 0.45].entries()) {
    const y = -10 * i;
    const [top, foot] = [at(0, y), at(-4, y - 4 * slope)];
    lab.fixed(polygon([at(-4, y), foot, top]), 0, 0, { friction: 0 });
    lab.fixed(polygon([foot, at(4, foot.y), at(4, y), top]), 0, 0, { friction: 0 });
    for (const start of range(5).map((n) => -1 - 0.037 * n)) {
      const ball = lab.add(circle(0.25), start, y + 0.25, { velocity: at(6, 0) });
      lab.run(0.4, () => near(ball.vy, 0, 0.03, `rise at a slope of ${slope}`));
      ball.body.remove();
    }
  }
});

it('a ball keeps its energy where a straight track joins an arc', () => {
  for (const rate of [60, 200]) {
    for (const height of [3, 3.4]) {
      const lab = new Lab({ rate, unit: 1 });
      const track = [
        chain([at(-2.7, 3.6), at(-2.7, 1.6)]),
        arc(1.7, -TAU / 2, -TAU / 4, { offset: at(-1, 1.6) }),
        chain([at(-1, -0.1), at(0, -0.1)]),
        arc(1.1, -TAU / 4, TAU / 2, { offset: at(0, 1) }),
      ];
      lab.fixed(track, 0, 0, { friction: 0 });
      const ball = lab.add(circle(0.1), -2.6, height);
      const first = ball.energy;
      lab.run(1.4, () => close(ball.energy, first, 5e-4, `energy from ${height} m at ${rate} Hz`));
    }
  }
});
