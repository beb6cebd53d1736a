// The meadow and the sling.
import { dot, line } from '../common/paint.js';
import { points } from '../common/points.js';
import { FIELD, POUCH, STONE_RADIUS } from './game.js';

/** @import { Vec2 } from 'carom' */

const [LEFT, RIGHT] = [-2 * FIELD.width, 3 * FIELD.width];
const CLOUDS = Array.from({ length: 14 }, (_, i) => ({ x: 4.7 * i - 20, y: 7 + ((3.1 * i) % 7) }));
const PUFFS = points([-0.9, 0], [0, 0.3], [0.9, 0], [0, -0.05]);
const [BACK_TIP, FRONT_TIP] = points([POUCH.x + 0.4, POUCH.y + 0.1], [POUCH.x - 0.35, POUCH.y]);
const CROTCH = { x: POUCH.x, y: 1.2 };
const BAND = '#5a2f24';

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} height
 * @param {number} phase
 * @param {string} color
 */
function drawHills(context, height, phase, color) {
  context.beginPath();
  context.lineTo(LEFT, 0);
  for (let x = LEFT; x <= RIGHT; x += 0.25) {
    context.lineTo(x, height * (1 + 0.35 * Math.sin(0.4 * x + phase) + 0.15 * Math.sin(0.93 * x)));
  }
  context.lineTo(RIGHT, 0);
  context.fillStyle = color;
  context.fill();
}

/**
 * Its colours are partly clear, so that they suit the sky of a light page and of a dark one.
 * @param {CanvasRenderingContext2D} context
 * @param {number} time
 */
export function drawMeadow(context, time) {
  context.beginPath();
  for (const cloud of CLOUDS) {
    const x = ((cloud.x + 0.12 * time + FIELD.width) % (3 * FIELD.width)) - FIELD.width;
    for (const puff of PUFFS) {
      context.moveTo(x + puff.x, cloud.y + puff.y);
      context.ellipse(x + puff.x, cloud.y + puff.y, 0.9, 0.45, 0, 0, 2 * Math.PI);
    }
  }
  context.fillStyle = '#ffffff55';
  context.fill();
  drawHills(context, 3.2, 1, '#4f86a838');
  drawHills(context, 1.6, 3.5, '#3f8f6a55');
  context.fillStyle = '#7a563b';
  context.fillRect(LEFT, -20, RIGHT - LEFT, 20);
  context.fillStyle = '#62b04f';
  context.fillRect(LEFT, -0.22, RIGHT - LEFT, 0.22);
  for (let x = LEFT; x < RIGHT; x += 0.5) dot(context, { x, y: -0.24 }, 0.22, '#62b04f');
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Vec2} center
 * @param {number} [radius]
 */
export function drawStone(context, center, radius = STONE_RADIUS) {
  dot(context, center, radius, '#8f2f25');
  dot(context, center, 0.85 * radius, '#e8573f');
  dot(
    context,
    { x: center.x - 0.3 * radius, y: center.y + 0.3 * radius },
    0.25 * radius,
    '#ffb9a3',
  );
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Vec2 | null} stone Where the stone in its pouch is, if there is one.
 * @param {number} spare How many more lie beside it.
 */
export function drawSling(context, stone, spare) {
  const pouch = stone ?? { x: POUCH.x, y: POUCH.y - 0.2 };
  line(context, [CROTCH, BACK_TIP], '#7d4f28', 0.2);
  line(context, [BACK_TIP, pouch], BAND, 0.09);
  if (stone) drawStone(context, stone);
  line(context, [FRONT_TIP, pouch], BAND, 0.09);
  line(context, [{ x: POUCH.x, y: 0.05 }, CROTCH, FRONT_TIP], '#a06a38', 0.24);
  for (let i = 0; i < spare; i++) drawStone(context, { x: 2.4 - 0.56 * i, y: 0.26 }, 0.26);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Vec2[]} path
 */
export function drawArc(context, path) {
  for (let i = 2; i < path.length; i += 3) {
    const radius = 0.13 - (0.06 * i) / path.length;
    dot(context, path[i], radius + 0.03, '#1d243055');
    dot(context, path[i], radius, 'white');
  }
}
