// Bodies that a kinematic body, a bumper or an overlap leaves too little room.
import { it } from 'node:test';
import { seededRandom } from '../../bench/sim.js';
import { box, circle } from '../../web/index.js';
import { at, atMost, Lab, near, range, SETTINGS, sum } from './lab.js';

const fastest = (bodies) => Math.max(...bodies.map(({ speed }) => speed));

/** Runs the test in a new lab with a floor, for each of that many seeds. */
function forSeeds(count, test) {
  for (const seed of range(count)) {
    const lab = new Lab(SETTINGS[0]);
    lab.floor();
    test(lab, seededRandom(seed + 1), `seed ${seed + 1}`);
    lab.world.dispose();
  }
}

it('dead crates that a press has squeezed do not leap up when it is gone', () => {
  forSeeds(12, (lab, random, what) => {
    const count = Math.round(random(1, 5));
    const crates = range(count).map((i) => lab.add(box(0.5, 0.5), 0, 0.25 + 0.5 * i));
    const velocity = at(0, -random(0.025, 0.2) * count);
    const press = lab.add(box(2, 1), 0, 0.5 * count + 0.5, { type: 'kinematic', velocity });
    lab.run(1);
    press.set({ velocity: at(1e-4, 0) });
    lab.run(random(0.2, 2));
    press.body.remove();
    atMost(
      lab.peak(0.5, () => Math.max(...crates.map(({ vy }) => vy))),
      0.3,
      what,
    );
  });
});

it('a paddle that grinds bodies against the floor does not shoot them out', () => {
  forSeeds(30, (lab, random, what) => {
    const angularVelocity = random(1, 8);
    const bodies = range(Math.round(random(4, 40))).map((i) =>
      lab.add(i % 2 ? circle(0.25) : box(0.5, 0.4), 0.55 * (i % 8) - 2.2, 2.5 + 0.55 * (i >> 3), {
        density: random(1, 9),
      }),
    );
    lab.add(box(2, 0.2), 0, random(1.05, 1.4), { type: 'kinematic', angularVelocity });
    for (const x of [-3, 3]) lab.fixed(box(1, 90), x, 40);
    atMost(
      lab.peak(5, () => fastest(bodies)),
      50,
      what,
    );
  });
});

it('a pusher shoves a heavy block through light crates, which keep their width', () => {
  forSeeds(12, (lab, random, what) => {
    const across = Math.round(random(1, 6));
    for (const i of range(3 * across))
      lab.add(box(0.4, 0.4), 0.4 * (i % across) + 0.2, 0.4 * Math.floor(i / across) + 0.2);
    const block = lab.add(box(2, 2), 0.4 * across + 1.01, 1, { density: random(1, 30) });
    const velocity = at(random(1, 6), 0);
    const pusher = lab.add(box(1, 3), -0.6, 1.51, { type: 'kinematic', velocity });
    lab.run(1);
    atMost(1 - (block.x - pusher.x - 1.5) / (0.4 * across), 0.2, `${what}: the share lost`);
  });
});

it('a body that is jammed under a bumper is not shot out', () => {
  forSeeds(20, (lab, random, what) => {
    lab.fixed(box(4, 1), 0, 1 - random(0, 0.01), { kick: 3, angle: random(0, 0.2) });
    const body = lab.add(random() < 0.5 ? circle(0.25) : box(0.5, 0.5), random(-0.3, 0.3), 0.25);
    atMost(
      lab.peak(1, () => body.speed),
      3,
      what,
    );
  });
});

it('a clump of overlapping bodies does not push its lowest into a thin floor', () => {
  const lowest = range(20).map((seed) => {
    const [lab, random] = [new Lab(SETTINGS[0]), seededRandom(seed + 1)];
    lab.fixed(box(90, 0.02), 0, -0.01);
    const bodies = range(24).map((i) => {
      const shape = i % 2 ? circle(0.2) : box(0.4, 0.4);
      return lab.add(shape, random(-0.3, 0.3), random(0.2, 0.5), { density: random(1, 20) });
    });
    return -lab.peak(1, () => -Math.min(...bodies.map(({ y }) => y)));
  });
  near(sum(lowest, (y) => y) / lowest.length, 0.2, 0.05, 'the mean height of the lowest centre');
});
