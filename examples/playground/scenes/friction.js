// On a slope of 0.3, a box slides if the friction between the two is less than
// 0.3.
import { box, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

const angle = -Math.atan(0.3);
for (const [i, friction] of [0.05, 0.25, 0.4].entries()) {
  const position = { x: -2, y: 2 + i * 2.3 };
  const ramp = world.addBody({
    type: 'static',
    position,
    angle,
    shape: box(10, 0.2),
    friction,
  });
  world.addBody({
    position: ramp.toWorld({ x: -4, y: 0.55 }),
    angle,
    shape: box(1.4, 0.9),
    friction,
    style: { label: `${friction}` },
  });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
