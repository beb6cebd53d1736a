// A scene that is scaled, with its time step, moves as its twin does.
import { it } from 'node:test';
import { box, circle, World } from '../../web/index.js';
import { at, near, range } from './lab.js';

/** Each builds in units of the size, and returns the bodies to compare. */
const SCENES = {
  'a ball bounces and rolls on': ({ add, size }) => [
    add(circle(0.3 * size), 0, 2, { restitution: 0.6 }, at(1, 0)),
  ],
  'a box lands on its corner and settles': ({ add, size }) => [
    add(box(size, 0.6 * size), 0, 1.5, { angle: 0.3 }, at(2, 0)),
  ],
  'a stack of coins stands': ({ add, size }) =>
    range(10).map((i) => add(box(size, 0.08 * size), 0, 0.08 * (i + 0.5))),
  'a large pyramid sags': ({ add, size }) =>
    range(16).flatMap((row) =>
      range(16 - row).map((i) => add(box(size, size), i + row / 2, row + 0.5)),
    ),
  'a chain swings': ({ add, size, world }) => {
    let last;
    return range(3).map((i) => {
      const [s, c] = [Math.sin(0.6), Math.cos(0.6)];
      const link = add(box(0.1 * size, size), (i + 0.5) * s, 9 - (i + 0.5) * c, { angle: 0.6 });
      world.addJoint({
        type: 'revolute',
        a: link,
        b: last,
        anchor: at(i * s * size, (9 - i * c) * size),
      });
      last = link;
      return link;
    });
  },
  'a ball strikes a crate': ({ add, size }) => [
    add(box(size, size), 0, 0.5),
    add(circle(0.25 * size), -2, 0.6, { restitution: 0.5, density: 4 }, at(12, 0)),
  ],
};

function play(scene, size) {
  const pace = Math.sqrt(size);
  const world = new World({ timeStep: pace / 200, sleep: false });
  const add = (shape, x, y, options, { x: vx, y: vy } = at(0, 0)) =>
    world.addBody({
      shape,
      position: at(x * size, y * size),
      velocity: at(vx * pace, vy * pace),
      ...options,
    });
  add(box(100 * size, size), 0, -0.5, { type: 'static' });
  const bodies = scene({ add, size, world });
  for (const _ of range(400)) world.step();
  const poses = bodies.flatMap(({ x, y, angle }) => [x / size, y / size, angle]);
  world.dispose();
  return poses;
}

for (const [title, scene] of Object.entries(SCENES)) {
  it(`${title}, from 1 cm to 10 m`, () => {
    const twin = play(scene, 1);
    for (const size of [0.01, 0.07, 0.3, 10]) {
      for (const [i, value] of play(scene, size).entries())
        near(value, twin[i], 0.005, `number ${i} at ${size} m`);
    }
  });
}
