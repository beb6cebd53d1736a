// Friction, rolling resistance, conveyors, and the seams between flush static shapes.
import { box, capsule, chain, circle, polygon } from '../../web/index.js';
import { at, atMost, close, G, inEveryLab, near, range, smooth } from './lab.js';

for (const [size, mass, below, above] of [
  [1, 1, 0.5, 0.5],
  [0.1, 0.002, 0.9, 0.1],
  [4, 5000, 0.2, 0.8],
]) {
  inEveryLab(`a box of ${mass} kg slides v^2 / (2 mu g), and stays`, (lab) => {
    lab.floor({ friction: below });
    const crate = lab.add(box(size, size / 2), 0, size / 4, { mass, friction: above });
    lab.run(0.3);
    crate.set({ velocity: at(6, 0) });
    lab.run(3);
    close(crate.x, 36 / (2 * Math.sqrt(below * above) * G), 0.01, 'distance');
    atMost(crate.speed, 1e-3);
  });
}

for (const share of [0.95, 1.05]) {
  inEveryLab(`a box pulled with ${share} of mu m g`, (lab) => {
    lab.floor({ friction: 0.5 });
    const crate = lab.add(box(2, 0.5), 0, 0.25, { mass: 8, friction: 0.5 });
    lab.run(0.3);
    lab.run(2, () => crate.body.applyForce(lab.vector(at(share * 4 * G, 0))));
    near(crate.vx, Math.max(share - 1, 0) * G, 0.015);
  });
}

for (const radius of [0.03, 0.5]) {
  inEveryLab(`a skidding disc of ${radius} m rolls on at 2/3 of its speed`, (lab) => {
    lab.floor();
    const disc = lab.add(circle(radius), 0, radius, { velocity: at(3, 0) });
    lab.run(3);
    close(disc.vx, 2, 0.005, 'speed');
    close(disc.spin, -2 / radius, 0.005, 'spin');
  });

  inEveryLab(`rolling resistance c slows a disc of ${radius} m at 2/3 c g, to a stop`, (lab) => {
    lab.floor();
    const rolling = { velocity: at(2, 0), angularVelocity: -2 / radius, rollingResistance: 0.1 };
    const disc = lab.add(circle(radius), 0, radius, rolling);
    const slowing = (2 / 3) * 0.1 * G;
    lab.run(1);
    close(2 - disc.vx, slowing, 0.02, 'loss');
    lab.run(3);
    close(disc.x, 2 / slowing, 0.02, 'distance');
    atMost(disc.speed, 1e-3);
  });
}

inEveryLab('a belt speeds a box up at mu g, to its own speed, in either direction', (lab) => {
  const belt = lab.floor({ friction: 0.3, surfaceSpeed: 2 });
  const crate = lab.add(box(1, 0.5), 0, 0.25, { friction: 0.3 });
  const disc = lab.add(circle(0.5), -20, 0.5, { friction: 0.3 });
  lab.run(0.5);
  close(crate.vx, 0.15 * G, 0.02);
  lab.run(2);
  close(crate.vx, 2, 0.002);
  close(disc.vx, 2 / 3, 0.01, 'a disc takes a third');
  belt.body.shapes[0].surfaceSpeed = -lab.unit;
  lab.run(2);
  close(crate.vx, -1, 0.002);
});

// Each is 1 m high.
const SLIDERS = {
  box: box(1, 1),
  plank: box(3, 1),
  ball: circle(0.5),
  capsule: capsule(1, 0.5, { angle: Math.PI / 2 }),
  'rounded box': box(1, 1, { cornerRadius: 0.1 }),
};

// One metre of ground, with its top along y = 0 from x = 0.
const PAVING = {
  boxes: [box(1, 1, { offset: at(0.5, -0.5) })],
  'thin tiles': range(4).map((i) => box(0.25, 0.05, { offset: at(0.125 + i / 4, -0.025) })),
  triangles: [polygon([at(0, 0), at(1, 0), at(1, -1)]), polygon([at(0, 0), at(1, -1), at(0, -1)])],
  lines: [chain([at(0, 0), at(1, 0)])],
};

// The ground's angle, and gravity along it and into it. A wall needs something to press on it.
const GROUNDS = { floor: [0, 0, G], slope: [-0.5, 4.7, 8.6], wall: [-Math.PI / 2, G, 5] };

for (const [ground, [angle, along, into]] of Object.entries(GROUNDS)) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = (x, y) => at(cos * x - sin * y, sin * x + cos * y);
  for (const [paving, shapes] of Object.entries(PAVING)) {
    inEveryLab(
      `nothing snags on a ${ground} of separate ${paving}`,
      (lab) => {
        for (const i of range(30)) {
          const { x, y } = turned(i, 0);
          for (const shape of shapes) lab.fixed(shape, x, y, { angle, ...smooth(0) });
        }
        for (const [name, shape] of Object.entries(SLIDERS)) {
          for (const [speed, height] of [
            [2, 0.5],
            [19, 0.5],
            [7, 0.9],
          ]) {
            const { x, y } = turned(2.03, height);
            const slider = lab.add(shape, x, y, { angle, velocity: turned(speed, 0) });
            lab.run(1);
            const what = `${name} at ${speed} m/s from ${height} m`;
            close(slider.vx * cos + slider.vy * sin, speed + along, 0.001, what);
            near(slider.y * cos - slider.x * sin, 0.5, 0.01, what);
            slider.body.remove();
          }
        }
      },
      { gravity: turned(along, -into) },
    );
  }
}

inEveryLab('a crate that was dropped lets go at its static limit', (lab) => {
  const surface = { friction: 0.3, staticFriction: 0.6 };
  lab.floor(surface);
  const crate = lab.add(box(0.4, 0.2), 0, 0.3, surface);
  lab.run(0.4);
  let share = 0;
  while (share < 1 && crate.vx < 0.01) {
    share += 0.002;
    crate.body.applyForce(lab.vector(at(share * crate.mass * G, 0)));
    lab.run(1 / lab.rate);
  }
  close(share, 0.6, 0.015, 'the force, in weights');
});
