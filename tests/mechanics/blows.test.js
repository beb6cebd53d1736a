// A blow on a stack passes through it to the ground, and comes back only as restitution says.
import { box, circle } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, near, range, SPACE } from './lab.js';

const column = (lab, count, { size = 1, x = 0, bottom = 0 } = {}) =>
  range(count).map((i) => lab.add(box(size, size), x, bottom + (i + 0.5) * size, { mass: 1 }));

function stopsDead(lab, body, y, size = 1) {
  const { x } = body;
  atMost(
    lab.peak(4, () => body.vy),
    0.1,
    'rebound',
  );
  near(body.x, x, 0.02 * size, 'place');
  near(body.y, y, 0.03 * size, 'height');
}

for (const [count, size, mass, drop] of [
  [1, 1, 1, 5],
  [1, 1, 3, 20],
  [1, 1, 1000, 5],
  [3, 0.25, 10, 2],
  [3, 1, 100, 5],
  [5, 2, 3, 3],
]) {
  inEveryLab(`${mass} kg that falls ${drop} m on ${count} boxes of ${size} m stops`, (lab) => {
    lab.floor();
    column(lab, count, { size });
    const y = (count + 0.5) * size;
    stopsDead(lab, lab.add(box(size, size), 0.2 * size, y + drop, { mass }), y, size);
  });
}

inEveryLab('a box that falls on a sleeping bridge stops', (lab) => {
  lab.floor();
  for (const x of [-2, 0, 2]) column(lab, 2, { x });
  lab.add(box(5, 0.4), 0, 2.2);
  lab.run(2);
  stopsDead(lab, lab.add(box(1, 1), 0.7, 7, { mass: 5 }), 2.9);
});

inEveryLab('a stack that falls as one lands as one', (lab) => {
  lab.floor();
  stopsDead(lab, column(lab, 5, { bottom: 3 }).at(-1), 4.5);
});

for (const gap of [0, 0.005, 0.02]) {
  inEveryLab(`no box hops when a stack with gaps of ${gap} m lands, from any height`, (lab) => {
    lab.floor();
    const tops = [2, 3, 4, 5, 6, 8].flatMap((count) =>
      [1, 2.3, 5].map((bottom, k) => {
        const x = 10 * count + 3 * k;
        const boxes = range(count).map((i) => lab.add(box(1, 1), x, bottom + 0.5 + i * (1 + gap)));
        return { top: boxes.at(-1), lowest: Infinity };
      }),
    );
    const hop = lab.peak(2, () =>
      Math.max(
        ...tops.map((stack) => {
          stack.lowest = Math.min(stack.lowest, stack.top.y);
          return stack.top.y - stack.lowest;
        }),
      ),
    );
    atMost(hop, 0.03, 'the hop');
  });
}

inEveryLab(
  'a box that runs into a row against a wall stops',
  (lab) => {
    lab.floor();
    column(lab, 4);
    stopsDead(lab, lab.add(box(1, 1), 0, 6, { mass: 3, velocity: at(0, -8) }), 4.5);
  },
  SPACE,
);

for (const mass of [0.1, 1, 20]) {
  inEveryLab(`a ball of ${mass} kg bounces on stacked boxes as on the floor`, (lab) => {
    lab.floor();
    column(lab, 2);
    const ball = lab.add(circle(0.5), 0, 6.5, { mass, restitution: 0.5 });
    const impulses = [];
    ball.body.on('hit', ({ impulse }) => impulses.push(impulse / lab.unit));
    lab.run(1);
    close(impulses[0], 1.5 * mass * Math.sqrt(2 * G * 4), 0.005, 'impulse');
    close(
      lab.peak(0.7, () => ball.y - 2.5),
      0.5 ** 2 * 4,
      0.01,
      'height',
    );
  });
}
