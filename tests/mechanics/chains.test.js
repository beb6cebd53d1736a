// A long chain is solved as two halves, unless its oldest link is in its middle. That must not show.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, Lab, near, range, SETTINGS, SPACE, sum } from './lab.js';

/**
 * Links of half a metre, hinged in a zigzag from (0, y), and made from the one at `oldest` on.
 * Returns them in their order along the chain, and the pins.
 */
function chain(lab, count, { y = 0, oldest = 0, ends = false, parts, speed = 3 } = {}) {
  const pinAt = (i) => at(0.4 * i, y - 0.3 * (i % 2));
  const links = [];
  for (const i of range(count).map((k) => (k + oldest) % count)) {
    links[i] = lab.add(box(0.5, 0.1), 0.4 * i + 0.2, y - 0.15, {
      angle: (i % 2 ? 1 : -1) * Math.atan2(3, 4),
      mass: 1 + (i % 3),
      velocity: at(0, speed * Math.sin(i)),
      group: -1,
    });
  }
  const pin = (a, b, i, more) => lab.join({ type: 'revolute', a, b, anchor: pinAt(i), ...more });
  const pins = range(count - 1).map((i) => pin(links[i], links[i + 1], i + 1, parts));
  if (ends) pins.push(pin(links[0], undefined, 0), pin(links.at(-1), undefined, count));
  return { links, pins };
}

const KINDS = { plain: undefined, limited: { limit: { min: -0.2, max: 0.2 } } };

for (const [kind, parts] of Object.entries(KINDS)) {
  inEveryLab(
    `a free chain of ${kind} hinges moves alike whichever link is the oldest`,
    (lab) => {
      for (const count of [7, 8, 9, 20]) {
        const first = chain(lab, count, { y: 0, parts });
        const second = chain(lab, count, { y: 0, parts, oldest: 3 });
        lab.run(0.3);
        for (const [i, link] of first.links.entries()) {
          near(link.x, second.links[i].x, 0.002, `x of link ${i} of ${count}`);
          near(link.y, second.links[i].y, 0.002, `y of link ${i} of ${count}`);
        }
      }
    },
    SPACE,
  );
}

inEveryLab('the two ends of a bridge bear its weight, at any length', (lab) => {
  const bridges = [5, 6, 7, 8, 21].map((count) => chain(lab, count, { ends: true, speed: 0 }));
  for (const link of bridges.flatMap(({ links }) => links))
    link.set({ linearDamping: 2, angularDamping: 8 });
  lab.run(15);
  for (const { links, pins } of bridges) {
    const borne = Math.abs(sum(pins.slice(-2), (pin) => pin.force.y));
    close(borne, G * sum(links, (link) => link.mass), 0.005, `the load of ${links.length} links`);
  }
});

inEveryLab(
  'the pin of a hanging chain bears its weight and stays put, at any length and load',
  (lab) => {
    for (const [count, load] of [
      [6, 1],
      [7, 1],
      [6, 5000],
      [7, 5000],
      [30, 300],
    ]) {
      const x = count + load / 100;
      const links = range(count).map((i) =>
        lab.add(box(0.1, 0.4), x, -0.2 - 0.4 * i, { mass: i + 1 < count ? 1 : load, group: -1 }),
      );
      const [top] = links.map((b, i) =>
        lab.join({ type: 'revolute', a: b, b: links[i - 1], anchor: at(x, -0.4 * i) }),
      );
      atMost(
        lab.peak(1, () => Math.abs(links[0].y + 0.2)),
        1e-3,
        `the give under ${load} kg`,
      );
      close(top.force.y, G * (count - 1 + load), 0.001, `the load of ${count} links`);
    }
  },
);

inEveryLab('a bridge that is shaken gains no energy', (lab) => {
  for (const count of [6, 7, 20, 21]) {
    const { links } = chain(lab, count, { ends: true });
    const energy = () => sum(links, (link) => link.energy + 10 * G * link.mass);
    const before = energy();
    atMost(lab.peak(3, energy), 1.002 * before, `the energy of ${count} links`);
  }
});

inEveryLab('a chain ends with the same bits alone as beside others like it', (lab) => {
  for (const [count, ends] of [
    [12, false],
    [13, true],
  ]) {
    const poses = [0, 1, 2].map((others) => {
      const own = new Lab(lab);
      for (const k of range(others)) chain(own, count, { y: 20 * (k + 1), ends, speed: k });
      const { links } = chain(own, count, { ends });
      own.run(1);
      return links.map(({ x, y, angle }) => [x, y, angle]);
    });
    assert.deepEqual(poses[1], poses[0]);
    assert.deepEqual(poses[2], poses[0]);
  }
});

for (const count of [30, 37, 44, 50]) {
  it(`a chain of ${count} that is dropped in a heap sleeps soon after it is slow`, () => {
    const lab = new Lab(SETTINGS[0]);
    lab.floor();
    const link = { type: 'capsule', length: 0.3, radius: 0.06 };
    const links = range(count).map((i) => lab.add(link, 0.002 * i, 1 + 0.3 * i));
    for (const i of range(count - 1)) {
      const anchor = at(0.002 * (i + 0.5), 1.15 + 0.3 * i);
      lab.join({ type: 'revolute', a: links[i], b: links[i + 1], anchor });
    }
    let slowFor = 0;
    for (let tenth = 0; tenth < 300 && lab.world.stats.awake > 0; tenth++) {
      lab.run(0.1);
      const slow = links.every(({ speed, spin }) => speed + 0.3 * Math.abs(spin) < 0.01);
      slowFor = slow ? slowFor + 0.1 : 0;
      atMost(slowFor, 1.5, 'seconds awake and slow');
    }
    assert.equal(lab.world.stats.awake, 0);
  });
}

it('a swing on a loose stand keeps up a swing of millimetres', () => {
  const lab = new Lab(SETTINGS[0]);
  lab.floor();
  const stand = lab.add(box(4, 3), 0, 1.5, { group: -1 });
  const seat = lab.add(box(1.2, 0.1), 0, 1, { group: -1, velocity: at(0.01, 0) });
  for (const x of [-0.5, 0.5]) {
    const rod = lab.add(box(0.1, 1.8), x, 1.9, { group: -1 });
    lab.join({ type: 'revolute', a: stand, b: rod, anchor: at(x, 2.8) });
    lab.join({ type: 'revolute', a: rod, b: seat, anchor: at(x, 1) });
  }
  lab.run(5);
  assert.equal(seat.body.awake, true);
});
