// What breaks gives no more than it is rated for, and a blow reaches it through what lies between.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, Lab, near, range, SETTINGS, SPACE } from './lab.js';

inEveryLab(
  'a weak weld snaps without stopping a ram',
  (lab) => {
    const plank = lab.add(box(0.2, 1), 0, 0, { mass: 1 });
    const { joint } = lab.join({ type: 'weld', a: plank, anchor: at(0, 0), breakForce: 10 });
    const ram = lab.add(circle(0.3), -2, 0, { velocity: at(20, 0), mass: 100 });
    lab.run(0.5);
    assert.ok(joint.removed);
    close(ram.vx, 2000 / 101, 0.001, 'speed');
  },
  SPACE,
);

inEveryLab('a thread snaps without slowing a weight', (lab) => {
  const a = lab.add(circle(0.3), 0, 0, { mass: 100 });
  const ends = { anchorA: at(0, 0), anchorB: at(0, 0.01), limit: { min: 0, max: 2 } };
  const { joint } = lab.join({ type: 'distance', a, ...ends, breakForce: 10 });
  lab.run(1);
  assert.ok(joint.removed);
  close(a.vy, -G, 0.001, 'speed');
});

inEveryLab('a joint that is pulled back after a teleport bears only the weight', (lab) => {
  const a = lab.add(box(0.5, 0.5), 0, -1, { mass: 1 });
  const link = lab.join({ type: 'revolute', a, anchor: at(0, 0), breakForce: 1.5 * G });
  lab.run(0.1);
  a.set({ position: at(0, -2) });
  lab.run(0.4, () => atMost(link.force.y, 1.01 * G, 'force'));
  near(a.y, -1, 0.001, 'place');
});

inEveryLab("a joint's force is right before the first step, and after a change", (lab) => {
  const [upper, lower] = [-1, -2].map((y) => lab.add(circle(0.1), 0, y, { mass: 2 }));
  const top = lab.join({ type: 'revolute', a: upper, anchor: at(0, 0) });
  lab.join({ type: 'distance', a: lower, b: upper, anchorA: at(0, -2), anchorB: at(0, -1) });
  const hash = lab.world.hash();
  close(top.force.y, 4 * G, 1e-3, 'at first');
  assert.equal(lab.world.hash(), hash);
  lab.run(1);
  lower.set({ mass: 5 });
  close(top.force.y, 7 * G, 1e-3, 'with a new mass');
  lab.run(0.1);
  lab.world.gravity = lab.vector(at(0, -2));
  close(top.force.y, 14, 1e-3, 'with a new gravity');
});

for (const [rating, shatters] of [
  [10, true],
  [300, false],
]) {
  it(`a ram of 100 N s ${shatters ? 'breaks' : 'spares'} a pane of ${rating} N s behind crates`, () => {
    const lab = new Lab(SETTINGS[0]);
    lab.floor({ friction: 0 });
    const pane = lab.fixed(box(0.05, 2), 2.025, 1, { breakImpulse: rating });
    for (const i of range(12)) {
      lab.add(box(0.5, 0.5), 0.25 + 0.5 * (i % 4), 0.25 + 0.5 * (i >> 2), { mass: 1 });
    }
    lab.run(0.2);
    lab.add(box(0.5, 1.5), -2, 0.75, { velocity: at(10, 0), mass: 10, friction: 0 });
    lab.run(1);
    assert.equal(pane.body.shapes.length === 0, shatters);
  });
}

it('no shot drives a crate through the thin door behind it', () => {
  for (const shot of range(20)) {
    const lab = new Lab(SETTINGS[0]);
    lab.floor();
    const door = lab.add(box(0.1, 6), 0, 3, { mass: 500, fixedRotation: true });
    const bodies = range(12).map((i) =>
      lab.add(box(0.2, 0.2), -0.16 - 0.2 * (i % 3), 0.1 + 0.2 * Math.floor(i / 3), { mass: 0.1 }),
    );
    lab.run(0.2);
    const velocity = at(60 + 5 * shot, 0);
    bodies.push(lab.add(circle(0.1), -3 - 0.13 * shot, 0.3, { velocity, mass: 2 }));
    const gone = new Set();
    lab.run(0.3, () => {
      for (const body of bodies) {
        if (body.y > 5) gone.add(body);
        if (!gone.has(body)) atMost(body.x, door.x, `shot ${shot}`);
      }
    });
  }
});
