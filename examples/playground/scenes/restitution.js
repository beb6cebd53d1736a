// A ball comes back to e² of its height. With e = 1 it keeps all of it, for
// ever.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

for (const [i, restitution] of [0, 0.25, 0.5, 0.75, 0.9, 1].entries()) {
  world.addBody({
    position: { x: -6.25 + i * 2.5, y: 8 },
    shape: circle(0.7),
    restitution,
    style: { label: `${restitution}` },
  });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas, { show: ['grid'] }).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
