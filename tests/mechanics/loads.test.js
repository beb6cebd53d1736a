// Towers, heavy bodies on light ones, and chains under load.
import { box, circle } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, near, range, sum } from './lab.js';

for (const [count, size] of [
  [20, 1],
  [30, 1],
  [20, 0.25],
  [25, 4],
]) {
  inEveryLab(`a tower of ${count} boxes of ${size} m stands`, (lab) => {
    lab.floor();
    const boxes = range(count).map((i) =>
      lab.add(box(size, size), (i % 2 ? 0.01 : -0.01) * size, (i + 0.5) * size),
    );
    const top = boxes.at(-1);
    const { x, y } = top;
    const drift = lab.peak(15, () => Math.hypot(top.x - x, top.y - y));
    atMost(drift, 0.2 * size, 'drift of the top');
    atMost(top.speed, 0.05, 'speed of the top');
  });
}

inEveryLab('a tower that rises from a long row of boxes stands', (lab) => {
  lab.floor();
  for (const i of range(30)) lab.add(box(1, 1), i + 1, 0.5);
  const top = range(20)
    .map((i) => lab.add(box(1, 1), i % 2 ? 0.01 : -0.01, i + 0.5))
    .at(-1);
  atMost(
    lab.peak(10, () => Math.hypot(top.x - 0.01, top.y - 19.5)),
    0.2,
    'drift of the top',
  );
});

for (const [size, mass, drop] of [
  [1, 1, 0],
  [0.25, 0.01, 0],
  [1, 40, 0.5],
]) {
  inEveryLab(
    `a box of ${size} m bears 1,000 times its mass, dropped from ${drop} m`,
    (lab) => {
      const floor = lab.floor();
      const light = lab.add(box(size, size), 0, size / 2, { mass });
      const heavy = lab.add(box(2 * size, 2 * size), 0, 2 * size + drop, { mass: 1000 * mass });
      lab.run(4);
      near(heavy.y, 2 * size, 0.05 * size, 'height');
      near(light.x, 0, 0.05 * size);
      const load = (sum(floor.body.contacts(), ({ impulse }) => impulse) * lab.rate) / lab.unit;
      close(load, 1001 * mass * G, 0.02, 'load on the floor');
    },
    { sleep: false },
  );
}

/** Hinged links from the origin along a unit direction, and a ball on the end. */
function hang(lab, count, link, ballMass, { x, y }) {
  const angle = Math.atan2(y, x);
  const bodies = range(count).map((i) =>
    lab.add(box(link, link / 5), (i + 0.5) * link * x, (i + 0.5) * link * y, { mass: 1, angle }),
  );
  const reach = (count + 1) * link;
  bodies.push(lab.add(circle(link), reach * x, reach * y, { mass: ballMass }));
  const hinges = bodies.map((a, i) =>
    lab.join({ type: 'revolute', a, b: bodies[i - 1], anchor: at(i * link * x, i * link * y) }),
  );
  return { bodies, hinges, ball: bodies.at(-1), reach };
}

for (const [count, link, ballMass] of [
  [10, 0.2, 100],
  [20, 0.5, 100],
  [10, 1, 1000],
]) {
  const name = `a chain of ${count} links of ${link} m with a ball of ${ballMass} links' mass`;

  inEveryLab(`${name} hangs at its length, with the weight on its hook`, (lab) => {
    const { hinges, ball, reach } = hang(lab, count, link, ballMass, at(0, -1));
    lab.run(4);
    close(-ball.y, reach, 0.02, 'length');
    close(hinges[0].force.y, (count + ballMass) * G, 0.02, 'load');
  });

  inEveryLab(`${name} swings without stretching or gaining energy`, (lab) => {
    const { bodies, ball, reach } = hang(lab, count, link, ballMass, at(1, 0));
    lab.run(4, () => {
      atMost(Math.hypot(ball.x, ball.y), 1.02 * reach, 'length');
      const energy = sum(bodies, (body) => body.energy);
      atMost(energy, 0.01 * ballMass * G * reach, 'energy');
    });
  });
}

inEveryLab('a heavy trapdoor that is let down on a light crate does not sink into it', (lab) => {
  lab.floor();
  const crate = lab.add(box(0.5, 0.5), 2.5, 0.25, { mass: 1 });
  const door = lab.add(box(3, 0.2), 1.5, 0.62, { mass: 1000 });
  lab.join({ type: 'revolute', a: door, anchor: at(0, 0.62) });
  atMost(
    lab.peak(2, () => 0.25 - crate.y),
    0.005,
    "the crate's sinking",
  );
  near(door.y + Math.sin(door.angle), 0.6, 0.005, "the door's height over the crate");
});
