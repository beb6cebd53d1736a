// Small drawings for a view's 'draw' listener, whose context works in world coordinates.

import { slate } from './palette.js';
import { points } from './points.js';

/** @import { Vec2 } from 'carom' */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Vec2} center
 * @param {number} radius
 * @param {string} color
 */
export function dot(context, center, radius, color) {
  context.beginPath();
  context.arc(center.x, center.y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {readonly Vec2[]} points
 * @param {string} color
 * @param {number} [width]
 */
export function line(context, points, color, width = 0.05) {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.strokeStyle = color;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Vec2} foot
 * @param {string} color
 */
export function flag(context, { x, y }, color) {
  line(context, points([x, y], [x, y + 2.5]), slate, 0.1);
  line(context, points([x, y + 2.5], [x + 1.2, y + 2.1], [x, y + 1.7]), color);
  context.fillStyle = color;
  context.fill();
}

/**
 * Large words that show on any background.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Vec2} foot The middle of their baseline.
 * @param {number} [size] The font's, in world units.
 */
export function banner(context, text, foot, size = 1.4) {
  context.save();
  context.translate(foot.x, foot.y);
  context.scale(size / 36, -size / 36); // text needs y down, and a size that browsers will draw
  Object.assign(context, {
    font: '800 36px system-ui, sans-serif',
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: 7,
    strokeStyle: '#1d2430',
    fillStyle: 'white',
  });
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
  context.restore();
}
