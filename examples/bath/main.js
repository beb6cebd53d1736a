import { View } from 'carom/canvas';
import { find, onClick, say } from '../common/dom.js';
import { banner, line } from '../common/paint.js';
import { pink } from '../common/palette.js';
import { points } from '../common/points.js';
import { Game } from './game.js';
import { AREA, TUB } from './level.js';

/** @import { Vec2 } from 'carom' */

/** A pointer digs again once it has gone this far, in metres. */
const STRIDE = 0.12;

const canvas = find('canvas', HTMLCanvasElement);
export const game = new Game();
export const view = new View(game.world, canvas, { show: [], drag: false }).start();
view.fit(AREA);

/** @type {Map<number, Vec2>} Where each pointer last dug. */
const spades = new Map();

/** @param {PointerEvent} event */
function digTo(event) {
  const to = view.toWorld(event);
  game.dig(spades.get(event.pointerId) ?? to, to);
  spades.set(event.pointerId, to);
}

canvas.addEventListener('pointerdown', (event) => {
  if (event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  digTo(event);
});
canvas.addEventListener('pointermove', (event) => {
  const last = spades.get(event.pointerId);
  const { x, y } = view.toWorld(event);
  if (last && Math.hypot(x - last.x, y - last.y) > STRIDE) digTo(event);
});
canvas.addEventListener('lostpointercapture', ({ pointerId }) => spades.delete(pointerId));
onClick('#restart', () => game.restart());

view.on('draw', (context) => {
  const { filled, wheel, duck, lost } = game.score;
  const [left, right] = [TUB.x - TUB.width / 2, TUB.x + TUB.width / 2];
  context.setLineDash([0.1, 0.1]);
  line(context, points([left, TUB.line], [right, TUB.line]), pink, 0.03);
  context.setLineDash([]);
  const stars = '★'.repeat(1 + Number(wheel) + Number(duck)).padEnd(3, '☆');
  if (filled >= 1 || lost)
    banner(context, lost ? 'Too much spilt' : `Bath time! ${stars}`, { x: 0, y: 4.4 }, 0.6);
  const tub = `Tub ${Math.floor(100 * Math.min(filled, 1))}%`;
  say(`${tub} · Wheel ${wheel ? '★' : '☆'} · Duck ${duck ? '★' : '☆'}`);
});
