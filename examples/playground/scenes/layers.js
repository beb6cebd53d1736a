// Oil starts under water and ends on top, with a block floating between the
// two. Honey is heavier still, and thick: it creeps down the shelf.
import { box, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(8, 0.5, { offset: { x: 0, y: -0.25 } });
const walls = [-4.5, 4.5].map((x) => box(1, 50, { offset: { x, y: 24.5 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });
world.addBody({
  type: 'static',
  position: { x: -2.8, y: 3 },
  angle: -0.3,
  shape: box(2.6, 0.15),
});
const block = { name: 'block', shape: box(1, 0.5), density: 0.85 };
world.addBody({ ...block, position: { x: 1.5, y: 3 } });

const water = world.addLiquid({ spacing: 0.06 });
const oil = world.addLiquid({ density: 0.7, style: { fill: '#a9cf6a' } });
const honey = world.addLiquid({
  density: 1.4,
  viscosity: 0.5,
  style: { fill: '#e8a020' },
});
oil.fill(box(8, 0.7), { x: 0, y: 0.35 });
water.fill(box(8, 1.1), { x: 0, y: 1.25 });
honey.fill(box(1.2, 1.2), { x: -3.3, y: 3.9 });

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -4.25, y: -0.25 }, max: { x: 4.25, y: 5 } });
