// A lamp at the pointer: each ray stops at the first shape that it meets.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });

world.addBody({ position: { x: -4, y: 1.5 }, shape: box(1.5, 3) });
world.addBody({ position: { x: 2, y: 1 }, shape: circle(1) });
const blades = [box(3, 0.4), box(0.4, 3)];
world.addBody({
  type: 'kinematic',
  position: { x: 4.5, y: 5 },
  angularVelocity: 0.5,
  shape: blades,
});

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
  let hits = 0;
  for (let i = 0; i < 120; i++) {
    const angle = (2 * Math.PI * i) / 120;
    const to = {
      x: pointer.x + 20 * Math.cos(angle),
      y: pointer.y + 20 * Math.sin(angle),
    };
    const hit = world.castRay(pointer, to);
    const end = hit?.point ?? to;
    context.moveTo(pointer.x, pointer.y);
    context.lineTo(end.x, end.y);
    if (hit) hits++;
  }
  context.strokeStyle = 'goldenrod';
  context.stroke();
  output.value = `${hits} of 120 rays hit`;
});
