// A target joint pulls a body towards the pointer with a bounded force, so
// walls still hold it.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });
world.addBody({
  type: 'static',
  position: { x: -3, y: 2 },
  shape: box(0.1, 4),
});
for (let i = 0; i < 20; i++) {
  const position = { x: 3 + (i % 4) * 0.72, y: 0.35 + Math.floor(i / 4) * 0.7 };
  world.addBody({ position, shape: box(0.7, 0.7) });
}

const puck = world.addBody({
  position: { x: 0, y: 3 },
  shape: circle(0.6),
  style: { fill: 'hotpink' },
});
const leash = world.addJoint({
  type: 'target',
  a: puck,
  anchor: puck.position,
  maxForce: 100,
  spring: { frequency: 2, dampingRatio: 0.7 },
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

world.on('beforeStep', () => {
  leash.target = pointer;
});
