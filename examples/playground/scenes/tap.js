// A tap is a fill in every step. Its stream turns the wheel, and fills a cup
// that tips when it is top-heavy. A drain takes the water away again.
import { box, chain, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const water = world.addLiquid({ spacing: 0.04 });

const hub = { x: -1.5, y: 3.2 };
const paddles = [0, 1, 2].map((i) => box(1.8, 0.06, { angle: i * 1.047 }));
const wheel = world.addBody({ name: 'wheel', position: hub, shape: paddles });
wheel.angularDamping = 3;
world.addJoint({ type: 'revolute', a: wheel, anchor: hub });

const pivot = { x: -0.4, y: 0.9 };
const outline = [
  { x: -1.1, y: 0.9 },
  { x: -0.4, y: -0.35 },
  { x: 0.3, y: -0.35 },
  { x: 1.4, y: 0.9 },
];
const cup = world.addBody({
  name: 'cup',
  position: pivot,
  shape: chain(outline),
  mass: 0.4,
  inertia: 0.15,
  localCenter: { x: -0.05, y: -0.3 },
  angularDamping: 2,
});
const limit = { min: -1.3, max: 0 };
world.addJoint({ type: 'revolute', a: cup, anchor: pivot, limit });

world.on('beforeStep', () => {
  water.fill(box(0.16, 0.2), { x: -0.85, y: 5 }, { x: 0, y: -2 });
  water.drain(box(100, 10), { x: 0, y: -5.5 });
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -4.25, y: -0.25 }, max: { x: 4.25, y: 5 } });
