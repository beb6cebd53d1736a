// A kinematic body goes where it is told, pushes what it meets, and carries its
// riders.
import { box, capsule, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

world.addBody({
  type: 'kinematic',
  position: { x: -4, y: 2.6 },
  angularVelocity: 1,
  shape: [capsule(4, 0.2), capsule(4, 0.2, { angle: Math.PI / 2 })],
});
for (let i = 0; i < 60; i++) {
  world.addBody({
    position: { x: -7 + (i % 10) * 0.65, y: 6 + i * 0.07 },
    shape: circle(0.28),
  });
}

const lift = world.addBody({
  type: 'kinematic',
  position: { x: 3, y: 3 },
  shape: box(3, 0.3),
});
world.addBody({ name: 'rider', position: { x: 3, y: 3.65 }, shape: box(1, 1) });
world.on('beforeStep', (dt) => {
  const angle = world.time + dt;
  lift.moveTo({
    x: 4.5 - 1.5 * Math.cos(angle),
    y: 4.5 - 1.5 * Math.cos(angle / 2),
  });
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
