import { box, World } from 'carom';
import { View } from 'carom/canvas';
import { traceOutline, traceSVG } from 'carom/import';
import { find, onClick, say } from '../common/dom.js';
import { color, slate, tint } from '../common/palette.js';
import { trackStrokes } from './strokes.js';

/** @import { Body, BodyOptions, Vec2 } from 'carom' */

const HEART = 'M0 9C-14 0-9-12 0-5 9-12 14 0 0 9z';
const KEY = 'M0-2A6 6 0 1 0 0 2h10v4h3V2h2v3h3v-7zM-8 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0';
const TOLERANCE = 1; // screen pixels

export const world = new World();
world.addBody({
  type: 'static',
  position: { x: 0, y: -5 },
  shape: box(200, 10),
  style: tint(slate),
});

const canvas = find('canvas', HTMLCanvasElement);
const pinned = find('#pinned', HTMLInputElement);
export const view = new View(world, canvas, { drag: false }).start();
view.fit({ min: { x: -5, y: -0.5 }, max: { x: 5, y: 9.5 } });

/** @type {Body[]} */
const drawings = [];
let drawn = 0;

const report = () => say(`${drawings.length} ${drawings.length === 1 ? 'body' : 'bodies'}`);

/** @param {BodyOptions} options */
function add(options) {
  drawings.push(world.addBody({ ...options, style: tint(color(drawn++)) }));
  report();
}

/** @param {Vec2[]} stroke */
function addStroke(stroke) {
  // What is drawn under the ground could never come out of it.
  const points = stroke.map(({ x, y }) => ({ x, y: Math.max(y, 0) }));
  const [origin] = points;
  const tolerance = TOLERANCE / view.camera.scale;
  const shape = traceOutline(points, { origin, tolerance, fillRule: 'evenodd' });
  if (shape.length) add({ type: pinned.checked ? 'static' : 'dynamic', position: origin, shape });
  else say('That line encloses nothing. Draw a loop.');
}

/** @param {number} count */
function takeBack(count) {
  for (const body of drawings.splice(-count)) body.remove();
  report();
}

trackStrokes(view, canvas, addStroke);
onClick('#undo', () => takeBack(1));
onClick('#clear', () => takeBack(drawings.length));

// SVG's y points down, and this world's up.
const scale = { x: 0.11, y: -0.11 };
add({ position: { x: -3, y: 2 }, angle: 0.3, shape: traceSVG(HEART, { scale }) });
add({
  position: { x: 2.5, y: 3 },
  angle: 0.5,
  shape: traceSVG(KEY, { scale, fillRule: 'evenodd' }),
});
