// Pink is under the pointer, yellow overlaps the disc around it, and a ball is
// cast at it from the corner.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

for (let row = 0; row < 10; row++) {
  for (let i = 0; i < 10 - row; i++) {
    const position = { x: (i + (row - 9) / 2) * 0.714, y: (row + 0.5) * 0.7 };
    world.addBody({ position, shape: box(0.7, 0.7) });
  }
}
const boxes = world.bodies.filter(({ type }) => type === 'dynamic');

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

let pointer = { x: 0, y: 6 };
/** @param {PointerEvent} event */
function follow(event) {
  pointer = view.toWorld(event);
  // The view leaves this finger alone, and does not pan.
  if (event.pointerType === 'touch') event.preventDefault();
}
canvas.addEventListener('pointerdown', follow, { capture: true });
canvas.addEventListener('pointermove', follow);
canvas.style.touchAction = 'none'; // nor does the page scroll

const output = document.body.appendChild(document.createElement('output'));
view.on('draw', (context) => {
  const near = world
    .queryShape(circle(1.5), pointer)
    .map((shape) => shape.body);
  const under = world.queryPoint(pointer).map((shape) => shape.body);
  for (const body of boxes) {
    const fill = near.includes(body) ? 'gold' : 'cornflowerblue';
    body.style = {
      fill: under.includes(body) ? 'hotpink' : fill,
      stroke: 'slategray',
    };
  }
  output.value = `${near.length} in the disc`;
  context.arc(pointer.x, pointer.y, 1.5, 0, 2 * Math.PI);

  const from = { x: -7, y: 8.5 };
  const fraction = world.castShape(circle(0.4), from, pointer)?.fraction ?? 1;
  const x = from.x + (pointer.x - from.x) * fraction;
  const y = from.y + (pointer.y - from.y) * fraction;
  context.moveTo(from.x, from.y);
  context.lineTo(x, y);
  context.arc(x, y, 0.4, 0, 2 * Math.PI);
  context.stroke();
});
