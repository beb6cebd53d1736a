// Soft bodies of three shapes, from a slack jelly to firm rubber, each under a
// crate. Drag them by any point.
import { box, capsule, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

for (const [i, modulus] of [150, 400, 3000].entries()) {
  const x = 5 * i - 5;
  world.addSoftBody({ shape: box(3, 2), position: { x, y: 1 }, modulus });
  world.addBody({ shape: box(1.6, 1), position: { x, y: 3 }, density: 2 });
  world.addSoftBody({
    shape: i === 1 ? capsule(1.6, 0.4) : circle(0.7),
    position: { x, y: 6 },
    modulus,
  });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
