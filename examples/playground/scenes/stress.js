// A soft beam is glued to its walls with attach(). Its colours show the stress as a
// heavy ball rolls along it: most at the ends and under the ball.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-8, 8].map((x) => box(2, 100, { offset: { x, y: 49 } }));
const room = world.addBody({ type: 'static', shape: [floor, ...walls] });

const beam = world.addSoftBody({
  shape: box(14, 0.8),
  position: { x: 0, y: 4 },
  modulus: 30000,
  spacing: 0.25,
});
for (const x of [-7, 7]) beam.attach(room, box(0.1, 1), { x, y: 4 });
world.addBody({ shape: circle(0.8), position: { x: -4.5, y: 7 }, mass: 10 });

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas, { show: ['stress'] }).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
