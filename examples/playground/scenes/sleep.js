// Bodies at rest fall asleep and cost nothing. Drag a box, or tap to drop a
// ball: only the pile that is touched wakes.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

for (const x of [-5, 0, 5]) {
  for (let row = 0; row < 6; row++) {
    for (let i = 0; i < 6 - row; i++) {
      const position = {
        x: x + (i + (row - 5) / 2) * 0.714,
        y: (row + 0.5) * 0.7,
      };
      world.addBody({ position, shape: box(0.7, 0.7) });
    }
  }
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas, { show: ['sleep'] }).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

const output = document.body.appendChild(document.createElement('output'));
world.on('afterStep', () => {
  output.value = `${world.stats.awake} awake`;
});
canvas.addEventListener('click', (event) => {
  if (event.defaultPrevented) return; // the end of a drag
  world.addBody({ position: view.toWorld(event), shape: circle(0.3) });
});
