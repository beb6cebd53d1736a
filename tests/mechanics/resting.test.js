// What should rest, sleep, wake or glide on, does.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { seededRandom } from '../../bench/sim.js';
import { box, circle } from '../../web/index.js';
import { at, atMost, inEveryLab, Lab, near, range, SETTINGS } from './lab.js';

for (const [width, height, count] of [
  [0.02, 0.02, 5],
  [0.05, 0.05, 10],
  [0.024, 0.002, 10],
  [0.2, 0.04, 60],
  [1, 0.1, 60],
]) {
  inEveryLab(`a tower of ${count} boxes of ${width} x ${height} m stands`, (lab) => {
    lab.floor();
    const boxes = range(count).map((i) => lab.add(box(width, height), 0, height * (i + 0.5)));
    lab.run(5);
    near(boxes.at(-1).y / height, count - 0.5, 0.01 * count, 'height, in boxes');
  });
}

for (const down of [1, 5, 20]) {
  inEveryLab(`a box that is pressed down at ${down} m/s does not creep`, (lab) => {
    lab.floor();
    const crate = lab.add(box(1, 1), 0, 0.5);
    lab.run(5, () => crate.set({ velocity: at(0, -down) }));
    near(crate.x, 0, 0.002);
  });
}

inEveryLab('a slow puck glides on where there is no friction', (lab) => {
  lab.floor({ friction: 0 });
  const puck = lab.add(box(0.2, 0.2), 0, 0.1, { velocity: at(0.04, 0) });
  lab.run(10);
  near(puck.x, 0.4, 0.001);
});

inEveryLab('a box slides over two flush crates', (lab) => {
  lab.floor();
  for (const x of [0, 1]) lab.add(box(1, 1), x, 0.5);
  const slider = lab.add(box(0.5, 0.8), 0, 1.4, { fixedRotation: true, friction: 0 });
  lab.run(1 / 6);
  slider.set({ velocity: at(2, 0) });
  lab.run(0.5);
  near(slider.vx, 2, 0.02);
});

for (const [way, before, change] of [
  ['added'],
  ['moved', [9, true], { position: at(0.8, 0.5) }],
  ['enabled', [0.8, false], { enabled: true }],
]) {
  inEveryLab(`a static block that is ${way} inside a sleeper pushes it clear`, (lab) => {
    lab.floor();
    const crate = lab.add(box(1, 1), 0, 0.5);
    const block = (x, enabled) => lab.fixed(box(1, 1), x, 0.5, { enabled });
    const early = before && block(...before);
    lab.run(3);
    assert.equal(crate.body.awake, false);
    let begins = 0;
    crate.body.on('begin', () => begins++);
    if (early) early.set(change);
    else block(0.8, true);
    lab.run(2);
    assert.equal(begins, 1);
    near(crate.x, -0.2, 0.01);
  });
}

for (const seed of [1, 2, 3]) {
  it(`a jar of large and small fruit falls asleep (seed ${seed})`, () => {
    const lab = new Lab(SETTINGS[0]);
    const random = seededRandom(seed);
    lab.floor();
    for (const x of [-2.1, 2.1]) lab.fixed(box(0.2, 30), x, 15);
    for (const _ of range(30)) {
      lab.add(circle(0.12 * 7 ** random()), random(-1, 1), 12, { restitution: 0.2, friction: 0.3 });
      lab.run(0.7);
    }
    lab.run(40);
    assert.equal(lab.world.stats.awake, 0);
  });
}

it('a flipper strikes a ball wherever it lies', () => {
  for (const angle of range(30).map((i) => 0.2 + 0.02 * i)) {
    const lab = new Lab(SETTINGS[0], { gravity: at(0, 0) });
    const blade = lab.add(box(1, 0.06, { offset: at(0.5, 0) }), 0, 0, { mass: 1 });
    const hinge = lab.join({
      type: 'revolute',
      a: blade,
      anchor: at(0, 0),
      limit: { min: 0, max: 1.2 },
    });
    const ball = lab.add(circle(0.06), 0.7 * Math.cos(angle), 0.7 * Math.sin(angle), { mass: 0.1 });
    lab.run(1);
    hinge.set({ motor: { speed: 20, maxForce: 1000 } });
    lab.run(1 / 6);
    assert.ok(ball.speed > 10, `${ball.speed} m/s from ${angle} rad`);
    lab.world.dispose();
  }
});

inEveryLab('a thin plank that is dragged into a corner stays in the room', (lab) => {
  lab.room(3, 0.5);
  const plank = lab.add(box(1, 0.04), 0, 0, { angle: 0.3 });
  lab.join({ type: 'target', a: plank, anchor: at(0.1, 0.03), target: at(-6, 6) });
  atMost(
    lab.peak(3, () => Math.max(-plank.x, plank.y)),
    3,
    'reach',
  );
});

it('thousands of lone crates fall asleep, far from the origin too', () => {
  const lab = new Lab(SETTINGS[0]);
  for (const y of [-150, 0, 147]) {
    lab.fixed(box(1502, 1), 760, y);
    for (const i of range(1000)) lab.add(box(1, 1), 1.5 * i + 10, y + 1);
  }
  lab.run(2);
  assert.equal(lab.world.stats.awake, 0);
});

/** Storeys of posts and beams, of mixed woods and stones. Returns the last beam. */
function fort(lab, random, { storeys, bays, gap }) {
  const [height, thickness, span] = [random(1, 2), random(0.2, 0.4), random(1.2, 2)];
  const material = () => ({ density: [1, 2.5, 7][Math.floor(random(0, 3))] });
  let beam;
  for (const storey of range(storeys)) {
    const y = gap + storey * (height + thickness + gap);
    const posts = material();
    for (const i of range(bays + 1))
      lab.add(box(thickness, height), i * span, y + height / 2, posts);
    for (const i of range(bays)) {
      const shape = box(bays > 1 ? span - 0.01 : span + 0.5, thickness);
      beam = lab.add(shape, (i + 0.5) * span, y + height + thickness / 2, material());
    }
  }
  return beam;
}

for (const [storeys, gap] of [
  [2, 0],
  [2, 0.003],
  [5, 0],
  [6, 0.003],
  [9, 0],
  [14, 0],
]) {
  it(`forts of ${storeys} storeys, ${gap} m apart, stand and fall asleep`, () => {
    const random = seededRandom(storeys);
    for (const i of range(24)) {
      const lab = new Lab(SETTINGS[0]);
      lab.floor();
      const roof = fort(lab, random, { storeys, bays: 1 + (i % 3), gap });
      const { x, y } = roof;
      lab.run(4);
      near(roof.x, x, 0.03, `the sway of fort ${i}`);
      near(roof.y, y - storeys * gap, 0.03, `the height of fort ${i}`);
      assert.equal(lab.world.stats.awake, 0, `fort ${i} sleeps`);
    }
  });
}

for (const [across, rows, height, gap] of [
  [7, 15, 0.2, 0.01],
  [8, 22, 0.3, 0],
  [6, 24, 0.3, 0],
  [20, 20, 0.15, 0.01],
]) {
  it(`a wall of ${across} by ${rows} bricks stands still, and falls asleep`, () => {
    const lab = new Lab(SETTINGS[0]);
    lab.floor();
    const ends = (row) => [0, ...range(across).map((i) => i + (row % 2 ? 0.5 : 1)), across];
    for (const row of range(rows)) {
      for (const [i, right] of [...new Set(ends(row))].slice(1).entries()) {
        const left = ends(row)[i];
        lab.add(
          box(0.6 * (right - left) - gap, height),
          0.3 * (left + right),
          (row + 0.5) * height,
        );
      }
    }
    lab.run(4);
    assert.equal(lab.world.stats.awake, 0);
  });
}
