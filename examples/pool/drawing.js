import { dot, line } from '../common/paint.js';
import { BALL, RADIUS } from './game.js';
import { IN_PLAY } from './table.js';

/** @import { Body, Vec2 } from 'carom' */

/**
 * @param {Vec2} start
 * @param {Vec2} direction
 * @param {number} distance
 */
const along = (start, { x, y }, distance) => ({
  x: start.x + x * distance,
  y: start.y + y * distance,
});

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Body} ball
 */
export function drawBall(context, { position, style, data: number }) {
  const color = style.fill ?? 'white';
  const striped = Number(number) > 8;
  dot(context, along(position, { x: 1, y: -1 }, 0.05), RADIUS, '#0004');
  dot(context, position, RADIUS, striped ? 'white' : color);
  if (!number) return;
  context.save();
  context.clip();
  context.translate(position.x, position.y);
  context.scale(RADIUS / 20, -RADIUS / 20); // text needs y down, and a size that browsers will draw
  context.fillStyle = color;
  context.fillRect(-20, -13, 40, 26);
  dot(context, { x: 0, y: 0 }, 10.5, 'white');
  Object.assign(context, { font: 'bold 14px system-ui', textAlign: 'center', fillStyle: 'black' });
  context.fillText(`${number}`, 0, 5);
  context.restore();
}

/**
 * The cue, where the cue ball will first touch, and where the ball that it hits will go.
 * @param {CanvasRenderingContext2D} context
 * @param {import('./game.js').Pool} pool
 * @param {number} angle
 * @param {number} power
 */
export function drawAim(context, { world, cueBall, balls }, angle, power) {
  const from = cueBall.position;
  const direction = { x: Math.cos(angle), y: Math.sin(angle) };
  const hit = world.castShape(BALL, from, along(from, direction, 25), {
    mask: IN_PLAY,
    ignore: cueBall,
  });
  const stop = along(from, direction, 25 * (hit?.fraction ?? 1));
  line(context, [from, stop], '#fff8', 0.04);
  dot(context, stop, RADIUS, '#fff5');
  if (hit && balls.has(hit.body)) {
    const { position } = hit.body;
    line(context, [position, along(position, hit.normal, -3)], '#fffc', 0.04);
  }
  const tip = along(from, direction, -0.55 - 1.2 * power);
  line(context, [tip, along(tip, direction, -5)], '#e8c98f', 0.15);
  line(context, [along(tip, direction, -5), along(tip, direction, -8)], '#3b2618', 0.21);
}
