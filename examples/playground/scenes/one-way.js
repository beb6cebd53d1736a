// The balls pass up through the platforms and land on top of them. Tap to throw
// them again.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

for (const y of [2, 4, 6]) {
  world.addBody({
    type: 'static',
    position: { x: 0, y },
    shape: box(14, 0.2),
    oneWay: true,
  });
}
const balls = [-4.5, -1.5, 1.5, 4.5].map((x) =>
  world.addBody({ position: { x, y: 0.4 }, shape: circle(0.4) }),
);

function toss() {
  for (const [i, speed] of [5, 7.5, 10, 12].entries()) {
    balls[i].y = 0.4;
    balls[i].velocity = { x: 0, y: speed };
  }
}
toss();

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

canvas.addEventListener('click', (event) => {
  if (event.defaultPrevented) return; // the end of a drag
  toss();
});
