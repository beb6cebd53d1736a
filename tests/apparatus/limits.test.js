// Ropes, pulleys and wires at the ends of their travel, and as they are changed in mid-run.
import { it } from 'node:test';
import { box, circle } from '../../web/index.js';
import {
  at,
  atMost,
  close,
  G,
  inEveryLab,
  Lab,
  near,
  range,
  SETTINGS,
  SPACE,
  sum,
  TAU,
} from '../mechanics/lab.js';

for (const radius of [0.25, 0.05, 0.02]) {
  it(`a bead keeps its speed round corners of ${radius} m`, () => {
    const lab = new Lab(SETTINGS[0], SPACE);
    const points = range(28).map((i) => {
      const corner = Math.floor(i / 7);
      const angle = ((corner - 1 + (i % 7) / 6) * TAU) / 4;
      const [x, y] = [corner < 2 ? 1 : -1, corner % 3 ? 1 : -1];
      return at(
        x * (2 - radius) + radius * Math.cos(angle),
        y * (1 - radius) + radius * Math.sin(angle),
      );
    });
    const bead = lab.add(circle(0.1), 0, -1);
    lab.join({ type: 'path', a: bead, points, loop: true });
    lab.run(0.1);
    bead.set({ velocity: at(10, 0) });
    lab.run(20);
    close(bead.speed, 10, 0.03, 'speed');
  });
}

inEveryLab('a bead goes along its ring to a limit that is set far ahead', (lab) => {
  for (const min of [3, 5, 6, 8, 11]) {
    const points = range(8).map((i) =>
      at(2 * Math.cos((TAU * i) / 8), 2 * Math.sin((TAU * i) / 8)),
    );
    const bead = lab.add(circle(0.2), 2, 0, { group: -1 });
    const wire = lab.join({ type: 'path', a: bead, points, loop: true });
    lab.run(0.1);
    wire.set({ limit: { min, max: min + 1 } });
    lab.run(1, () => near(Math.hypot(bead.x, bead.y), 2, 0.05, 'radius'));
    near(wire.position, min + 0.5, 0.51, 'position');
  }
});

function atwood(lab, masses, height) {
  const [a, b] = [-1, 1].map((x, i) => lab.add(box(0.5, 0.5), x, 3, { mass: masses[i] }));
  const anchors = { anchorA: at(-1, 3.25), anchorB: at(1, 3.25) };
  lab.join({ type: 'pulley', a, b, ...anchors, groundA: at(-1, height), groundB: at(1, height) });
  return a;
}

inEveryLab('a pulley whose side has run out comes to rest', (lab) => {
  const light = atwood(lab, [1, 10], 5);
  lab.run(20);
  atMost(
    lab.peak(3, () => light.speed),
    0.02,
    'speed',
  );
  near(light.y, 4.7, 0.1, 'height');
});

inEveryLab('the forces on an Atwood machine add up to m a in every step', (lab) => {
  const light = atwood(lab, [1, 1.1], 11);
  lab.run(3, () =>
    near(sum(light.body.forces(), ({ force }) => force.y) / lab.upUnit, G / 21, 0.002),
  );
});

for (const way of ['limit', 'length']) {
  inEveryLab(
    `a rope that is reeled in by its ${way} keeps its angular momentum`,
    (lab) => {
      const a = lab.add(circle(0.2), 8, 0, { velocity: at(0, 3), mass: 1 });
      const slack = way === 'limit' && { limit: { min: 0, max: 8 } };
      const rope = lab.join({
        type: 'distance',
        a,
        anchorA: at(8, 0),
        anchorB: at(0, 0),
        ...slack,
      });
      lab.run(2, () => {
        const max = 8 - 3 * lab.time;
        if (slack) rope.set({ limit: { min: 0, max } });
        else rope.joint.length = max * lab.unit;
      });
      close(a.angularMomentum, 24, 0.04, 'angular momentum');
    },
    SPACE,
  );
}
