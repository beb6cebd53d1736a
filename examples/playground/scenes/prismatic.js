// A slider. The lift’s motor is reversed while it runs; the buffer on the slant
// has a spring.
import { box, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

const lift = world.addBody({ position: { x: -4, y: 1 }, shape: box(3, 0.4) });
world.addBody({ position: { x: -4, y: 1.7 }, shape: box(1, 1) });
const rail = world.addJoint({
  type: 'prismatic',
  a: lift,
  anchor: lift.position,
  axis: { x: 0, y: 1 },
  limit: { min: 0, max: 5 },
});

const buffer = world.addBody({
  position: { x: 4, y: 5 },
  angle: Math.PI / 4,
  shape: box(1.5, 1),
});
world.addJoint({
  type: 'prismatic',
  a: buffer,
  anchor: buffer.position,
  axis: { x: 1, y: 1 },
  limit: { min: -3, max: 3 },
  spring: { frequency: 0.4 },
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

const output = document.body.appendChild(document.createElement('output'));
world.on('beforeStep', () => {
  rail.motor = { speed: world.time % 6 < 3 ? 2 : -2, maxForce: 100 };
  output.value = `The lift is at ${rail.position.toFixed(2)} m`;
});
