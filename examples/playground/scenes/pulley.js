// Atwood’s machine: the heavier side sinks at g (m₂ − m₁) / (m₂ + m₁).
import { box, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

const [a, b] = [10, 11].map((mass, i) =>
  world.addBody({
    position: i ? { x: 2, y: 5.5 } : { x: -2, y: 1.5 },
    shape: box(1.6, 1.2),
    mass,
    style: { label: `${mass} kg` },
  }),
);
const rope = world.addJoint({
  type: 'pulley',
  a,
  b,
  anchorA: a.toWorld({ x: 0, y: 0.6 }),
  anchorB: b.toWorld({ x: 0, y: 0.6 }),
  groundA: { x: -2, y: 8.8 },
  groundB: { x: 2, y: 8.8 },
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

const output = document.body.appendChild(document.createElement('output'));
world.on('afterStep', () => {
  output.value = `Tension: ${rope.force.y.toFixed(1)} N`;
});
