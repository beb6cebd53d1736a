// Each tile is a body of its own, and the boxes slide over the seams as over
// one slab.
import { box, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const walls = [-8.25, 8.25].map((x) => box(0.5, 100, { offset: { x, y: 50 } }));
world.addBody({
  type: 'static',
  shape: [box(17, 1, { offset: { x: 0, y: -0.5 } }), ...walls],
  restitution: 1,
});

for (const [row, speed] of [1, 4, 10].entries()) {
  const y = 1.5 + row * 2.6;
  for (let i = 0; i < 16; i++) {
    world.addBody({
      type: 'static',
      position: { x: i - 7.5, y },
      shape: box(1, 0.5),
    });
  }
  world.addBody({
    position: { x: -6, y: y + 0.75 },
    velocity: { x: speed, y: 0 },
    shape: box(1.6, 1),
    friction: 0,
    style: { label: `${speed} m/s` },
  });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
