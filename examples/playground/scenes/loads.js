// A tall tower stands, a box carries 1,000 times its mass, and a light chain
// holds a heavy ball.
import { box, capsule, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

for (let i = 0; i < 20; i++) {
  world.addBody({
    position: { x: -6, y: (i + 0.5) * 0.45 },
    shape: box(0.45, 0.45),
  });
}

for (const [y, size, mass] of [
  [0.6, 1.2, 1],
  [2.7, 3, 1000],
]) {
  const style = { label: `${mass} kg` };
  world.addBody({
    position: { x: -2.5, y },
    shape: box(size, size),
    mass,
    style,
  });
}

let last = world.addBody({
  type: 'static',
  position: { x: 4, y: 9 },
  shape: circle(0.2),
});
for (let i = 0; i < 12; i++) {
  const anchor = { x: 4, y: 9 - i * 0.45 };
  const position = { x: 4, y: anchor.y - 0.225 };
  const link = world.addBody({ position, shape: capsule(0.35, 0.08), mass: 1 });
  world.addJoint({ type: 'revolute', a: last, b: link, anchor });
  last = link;
}
const ball = world.addBody({
  position: { x: 4, y: 2.6 },
  velocity: { x: 3, y: 0 },
  shape: circle(1),
  mass: 200,
  style: { label: '200 kg' },
});
world.addJoint({
  type: 'revolute',
  a: last,
  b: ball,
  anchor: { x: 4, y: 3.6 },
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
