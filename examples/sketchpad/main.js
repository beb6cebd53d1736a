import { View } from 'carom/canvas';
import { traceSVG } from 'carom/import';
import { find, onClick, say } from '../common/dom.js';
import { Pad } from './pad.js';
import { trackStrokes } from './strokes.js';

const HEART = 'M0 9C-14 0-9-12 0-5 9-12 14 0 0 9z';
const KEY = 'M0-2A6 6 0 1 0 0 2h10v4h3V2h2v3h3v-7zM-8 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0';
const SHORTER_SIDE = 10;
const RIM = 0.15; // of the walls, in sight

const canvas = find('canvas', HTMLCanvasElement);
const pinned = find('#pinned', HTMLInputElement);

// The room takes the canvas's proportions.
const scale = SHORTER_SIDE / Math.min(canvas.clientWidth, canvas.clientHeight);
const [width, height] = [scale * canvas.clientWidth, scale * canvas.clientHeight];
export const pad = new Pad(width, height);
export const view = new View(pad.world, canvas, { show: [] }).start();
view.fit({ min: { x: -width / 2 - RIM, y: -RIM }, max: { x: width / 2 + RIM, y: height + RIM } });

function report(note = '') {
  const count = pad.drawings.length;
  say(`${count} ${count === 1 ? 'body' : 'bodies'}${note}`);
  find('#undo', HTMLButtonElement).disabled = !pad.canUndo;
}

trackStrokes(view, canvas, (stroke) => {
  const { carved } = pad.draw(stroke, pinned.checked);
  report(carved ? ' · It carved what lay under it' : '');
});
onClick('#undo', () => {
  pad.undo();
  report();
});
onClick('#clear', () => {
  pad.clear();
  report();
});

// SVG's y points down, and this world's up.
const svg = { scale: { x: 0.11, y: -0.11 }, fillRule: /** @type {const} */ ('evenodd') };
pad.add({ position: { x: -3, y: 8.5 }, angle: 0.3, shape: traceSVG(HEART, svg) });
pad.add({ position: { x: 2.5, y: 3 }, angle: 0.5, shape: traceSVG(KEY, svg) });
const ramp = Array.from({ length: 30 }, (_, i) => ({
  x: i / 6 - 4.5,
  y: 4.5 + (1 - i / 29) ** 2 * 2 + 0.4 * (1 - i / 29),
}));
pad.draw(ramp, true);
report();
