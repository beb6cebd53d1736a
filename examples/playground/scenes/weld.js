// Welds join bodies into one stiff beam, or with a spring into a diving board.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

for (const [row, spring] of [
  undefined,
  { frequency: 12, dampingRatio: 0.3 },
].entries()) {
  const y = 7 - row * 3;
  let last = world.addBody({
    type: 'static',
    position: { x: -7, y },
    shape: box(2, 1),
  });
  for (let i = 0; i < 5; i++) {
    const anchor = { x: -6 + i * 1.5, y };
    const plank = world.addBody({
      position: { x: anchor.x + 0.75, y },
      shape: box(1.5, 0.4),
    });
    world.addJoint({ type: 'weld', a: last, b: plank, anchor, spring });
    last = plank;
  }
  world.addBody({ position: { x: 0.5, y: y + 2 }, shape: circle(0.5) });
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });
