// A dam breaks. Each box ends up floating as deep as its density says, and the
// stone sinks. Drag them about, or tap the water to blow it up.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(8, 0.5, { offset: { x: 0, y: -0.25 } });
const walls = [-4.5, 4.5].map((x) => box(1, 50, { offset: { x, y: 24.5 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

const water = world.addLiquid();
water.fill(box(2.5, 4), { x: -2.75, y: 2 });

for (const [i, density] of [0.2, 0.5, 0.8].entries()) {
  const position = { x: -3.5 + 0.75 * i, y: 4.2 };
  const style = { label: `${density}` };
  world.addBody({ position, shape: box(0.7, 0.4), density, style });
}
world.addBody({ position: { x: 1, y: 0.3 }, shape: circle(0.3), density: 3 });

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -4.25, y: -0.25 }, max: { x: 4.25, y: 5 } });

canvas.addEventListener('click', (event) => {
  if (event.defaultPrevented) return; // the end of a drag
  world.explode({ position: view.toWorld(event), radius: 1.2, impulse: 8 });
});
