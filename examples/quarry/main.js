import { View } from 'carom/canvas';
import { trackControls } from '../common/controls.js';
import { find, onClick, say } from '../common/dom.js';
import { runLoop } from '../common/loop.js';
import { line } from '../common/paint.js';
import { Quarry } from './game.js';
import { WIDTH } from './level.js';
import { drawScenery, paintEarth } from './scenery.js';

/** The least that the camera shows, in metres. */
const SIGHT = { width: 14, height: 15 };
/** In CSS pixels. A shorter stroke is a tap. */
const LEAST_SWIPE = 12;

export const game = new Quarry(trackControls());
const { world } = game;
paintEarth(game.terrain);

const canvas = find('canvas', HTMLCanvasElement);
export const view = new View(world, canvas, { drag: false, show: [] });
Object.assign(canvas.style, { touchAction: 'none', cursor: 'crosshair' });

/** @type {Map<number, { from: PointerEvent, to: PointerEvent }>} By pointer. They move with the camera. */
const strokes = new Map();
canvas.addEventListener('pointerdown', (event) => {
  if (event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  strokes.set(event.pointerId, { from: event, to: event });
});
canvas.addEventListener('pointermove', (event) => {
  const stroke = strokes.get(event.pointerId);
  if (stroke) stroke.to = event;
});
canvas.addEventListener('pointercancel', ({ pointerId }) => strokes.delete(pointerId));
canvas.addEventListener('pointerup', (to) => {
  const from = strokes.get(to.pointerId)?.from;
  if (!from) return;
  strokes.delete(to.pointerId);
  const isTap = Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) < LEAST_SWIPE;
  if (isTap) game.bomb(view.toWorld(to));
  else game.slash(view.toWorld(from), view.toWorld(to));
});

const poseOf = runLoop(world, (blend) => {
  const { clientWidth: width, clientHeight: height } = canvas;
  const scale = Math.max(1, Math.min(width / SIGHT.width, height / SIGHT.height));
  const margin = Math.min(width / scale, WIDTH) / 2;
  const { x, y } = poseOf(game.player);
  const center = {
    x: Math.max(margin, Math.min(x, WIDTH - margin)),
    y: Math.max(1, Math.min(3, y + 4)),
  };
  view.camera = { center, scale };
  view.draw(blend);
  say(game.won ? 'You made it!' : `Gems to find: ${game.gems.size}`);
});

view.on('draw', (context) => {
  drawScenery(context, game, poseOf(game.player));
  for (const { from, to } of strokes.values()) {
    line(context, [view.toWorld(from), view.toWorld(to)], '#ffffffcc', 0.06);
  }
});
onClick('#restart', () => location.reload());
