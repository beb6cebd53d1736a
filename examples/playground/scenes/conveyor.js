// A surface with a speed carries what lies on it, while its body stays put.
import { box, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
for (const [i, surfaceSpeed] of [2, -3, 4].entries()) {
  world.addBody({
    type: 'static',
    position: { x: i % 2 ? 1.5 : -1.5, y: 7 - i * 2.8 },
    shape: box(10, 0.5, { cornerRadius: 0.25 }),
    surfaceSpeed,
    friction: 1,
    style: { label: surfaceSpeed > 0 ? '→' : '←' },
  });
}

let parcels = 0;
world.on('beforeStep', () => {
  if (world.time < parcels) return;
  parcels++;
  world.addBody({ position: { x: -5.5, y: 10 }, shape: box(0.9, 0.7) });
  for (const body of world.bodies) if (body.y < -2) body.remove();
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
