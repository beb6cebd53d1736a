// The ball lights up from begin to end of each touch, and reports the terms of
// each hit. Throw it.
import { box, circle, World } from 'carom';
import { View } from 'carom/canvas';

const world = new World();
const floor = box(16, 1, { offset: { x: 0, y: -0.5 } });
const walls = [-9, 9].map((x) => box(2, 100, { offset: { x, y: 49 } }));
world.addBody({ type: 'static', shape: [floor, ...walls] });
world.addBody({ type: 'static', position: { x: 4, y: 0 }, shape: circle(2) });

const ball = world.addBody({
  position: { x: -6, y: 7 },
  velocity: { x: 3, y: 0 },
  shape: circle(0.7),
  restitution: 0.7,
});

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas, { width: 850, height: 525 });
const view = new View(world, canvas, { show: ['impulses'] }).start();
view.fit({ min: { x: -8.5, y: -0.5 }, max: { x: 8.5, y: 10 } });

let touching = 0;
/** @param {number} change */
function count(change) {
  touching += change;
  ball.style = touching > 0 ? { fill: 'coral' } : {};
}
ball.on('begin', () => count(1));
ball.on('end', () => count(-1));

const output = document.body.appendChild(document.createElement('output'));
ball.on('hit', ({ normalVelocity, restitution, impulse }) => {
  const [v, e, j] = [normalVelocity, restitution, impulse].map((term) =>
    term.toFixed(2),
  );
  output.value = `Hit at ${v} m/s, e = ${e}, j = ${j} N·s`;
});
ball.on('sleep', () => {
  output.value = 'Asleep';
});
ball.on('wake', () => {
  output.value = 'Awake';
});
