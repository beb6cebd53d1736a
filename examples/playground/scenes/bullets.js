// Shots at 150 m/s cross 2.5 m in a step, yet hit a plank 10 cm thick. Tap to
// shoot.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });
world.addBody({
  type: 'static',
  position: { x: 6.5, y: 500 },
  shape: box(0.1, 1000),
});

for (const x of [0, 3]) {
  const plank = world.addBody({
    position: { x, y: 5 - x / 2 },
    shape: box(0.1, 5),
    mass: 4,
    angularDamping: 1,
  });
  world.addJoint({
    type: 'revolute',
    a: plank,
    anchor: plank.toWorld({ x: 0, y: 2.4 }),
  });
}

/** @param {import('carom').Vec2} aim */
function shoot(aim) {
  const angle = Math.atan2(aim.y - 3, aim.x + 7.5);
  world.addBody({
    position: { x: -7.5, y: 3 },
    velocity: { x: 150 * Math.cos(angle), y: 150 * Math.sin(angle) },
    shape: circle(0.1),
    mass: 0.03,
    restitution: 0.2,
  });
}
let shots = 0;
world.on('beforeStep', () => {
  if (shots < 20 && world.time >= shots)
    shoot({ x: 0, y: 2 + ((shots++ * 1.3) % 3) });
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas, { show: ['joints', 'trails'] }).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

canvas.addEventListener('click', (event) => {
  if (event.defaultPrevented) return; // the end of a drag
  shoot(view.toWorld(event));
});
