// Each shelf stops only the balls of its own colour: a mask lists the
// categories that a shape meets.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

for (const [i, fill] of ['cornflowerblue', 'goldenrod', 'hotpink'].entries()) {
  const category = 2 << i;
  // The walls are in category 1.
  const shared = { category, mask: category | 1, style: { fill } };
  world.addBody({
    type: 'static',
    position: { x: 0, y: 1.5 + 2 * i },
    shape: box(16, 0.2),
    ...shared,
  });
  for (let k = 0; k < 12; k++) {
    const position = { x: -7 + k * 1.2 + i * 0.4, y: 8 + ((k * 5 + i) % 7) };
    world.addBody({
      position,
      shape: circle(0.35),
      restitution: 0.4,
      ...shared,
    });
  }
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
