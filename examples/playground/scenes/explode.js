// Tap anywhere. The impulse fades with the distance to each body’s nearest
// point.
import { box, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

for (let row = 0; row < 16; row++) {
  for (let i = 0; i < 16 - row; i++) {
    const position = { x: (i + (row - 15) / 2) * 0.51, y: (row + 0.5) * 0.5 };
    world.addBody({ position, shape: box(0.5, 0.5) });
  }
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

let blast = { position: { x: 0, y: 0 }, time: -1 };
canvas.addEventListener('click', (event) => {
  if (event.defaultPrevented) return; // the end of a drag
  blast = { position: view.toWorld(event), time: world.time };
  world.explode({ position: blast.position, radius: 4, impulse: 5 });
});
view.on('draw', (context) => {
  const age = (world.time - blast.time) / 0.3;
  if (age >= 1) return;
  context.arc(
    blast.position.x,
    blast.position.y,
    4 * Math.sqrt(age),
    0,
    2 * Math.PI,
  );
  context.fillStyle = `rgb(255 127 80 / ${0.6 * (1 - age)})`;
  context.fill();
});
