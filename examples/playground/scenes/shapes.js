// Circles, boxes, rounded boxes, capsules, polygons, and bodies of several
// shapes.
import { box, capsule, circle, polygon, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

const shapes = [
  circle(0.5),
  box(1, 0.8),
  box(1.2, 0.8, { cornerRadius: 0.25 }),
  capsule(0.8, 0.3),
  polygon([
    { x: -0.6, y: -0.35 },
    { x: 0.6, y: -0.35 },
    { x: 0, y: 0.65 },
  ]),
  [
    box(1, 0.2),
    ...[-0.6, 0.6].map((x) => circle(0.3, { offset: { x, y: 0 } })),
  ],
];
for (let i = 0; i < 49; i++) {
  world.addBody({
    shape: shapes[i % shapes.length],
    position: { x: ((i % 7) - 3) * 1.9, y: 3 + Math.floor(i / 7) * 1.9 },
    angle: i,
    restitution: 0.3,
  });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
