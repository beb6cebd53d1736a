import { box, capsule, circle, polygon, World } from 'carom';
import { View } from 'carom/canvas';
import { color, slate } from '../common/palette.js';
import { ring } from '../common/points.js';

/**
 * @typedef {{ type: 'start', canvas: OffscreenCanvas }
 *   | { type: 'resize', width: number, height: number }
 *   | { type: 'blast', clientX: number, clientY: number }} Command
 * Sizes and places are in the canvas's own pixels.
 */

const world = new World();
const paddles = ring(5, 8.8).map((offset) =>
  capsule(2.4, 0.3, { offset, angle: Math.atan2(offset.y, offset.x) + Math.PI / 2 }),
);
world.addBody({
  type: 'kinematic',
  angularVelocity: 0.5,
  shape: [polygon(ring(60, 10.5), { holes: [ring(60, 10)] }), ...paddles],
  style: { fill: slate, stroke: slate },
});
for (let i = 0; i < 784; i++) {
  const [column, row] = [i % 28, Math.floor(i / 28)];
  world.addBody({
    position: { x: (column - 13.5) * 0.4, y: (row - 13.5) * 0.4 },
    shape: i % 3 ? circle(0.195) : box(0.36, 0.36),
    style: { fill: color(column / 4) },
  });
}

/** @type {OffscreenCanvas} */
let canvas;
/** @type {View} */
let view;
let blasts = 0;

addEventListener('message', (/** @type {MessageEvent<Command>} */ { data }) => {
  if (data.type === 'start') {
    canvas = data.canvas;
    view = new View(world, canvas).start();
    view.fit({ min: { x: -11, y: -11 }, max: { x: 11, y: 11 } });
  } else if (data.type === 'resize') {
    Object.assign(canvas, { width: data.width, height: data.height });
  } else {
    world.explode({ position: view.toWorld(data), radius: 6, impulse: 2.5 });
    blasts++;
  }
});
setInterval(() => postMessage({ time: world.time, bodies: world.stats.bodies, blasts }), 100);
