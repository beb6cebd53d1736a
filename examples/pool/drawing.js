import { dot, line } from '../common/paint.js';
import { ring } from '../common/points.js';
import { BALL, RADIUS } from './game.js';
import { along } from './spin.js';
import { IN_PLAY } from './table.js';

/** @import { Spin, Vec3 } from './spin.js' */

// The angles, from the middle of a ball, between the centre and the rim of each white patch.
const NUMBER_PATCH = 0.55;
const STRIPE_END = 0.9;
const RIM = ring(24, 1);

/** @type {(axis: Vec3, times: number) => Vec3} */
const scaled = ({ x, y, z }, times) => ({ x: x * times, y: y * times, z: z * times });

/**
 * A round white patch on a ball of radius 1, seen from above.
 * @param {CanvasRenderingContext2D} context
 * @param {Vec3[]} axes Two across the patch, and the one through its centre.
 * @param {number} size
 */
function drawPatch(context, axes, size) {
  if (axes[2].z < -Math.cos(STRIPE_END)) return; // underneath, but for a sliver
  const [u, v] = axes.map((axis) => scaled(axis, Math.sin(size)));
  const center = scaled(axes[2], Math.cos(size));
  context.beginPath();
  for (const { x: s, y: t } of RIM) {
    const { x, y } = along(along(center, u, s), v, t);
    // What lies behind the ball is drawn on its outline.
    const reach = center.z + u.z * s + v.z * t < 0 ? Math.hypot(x, y) : 1;
    context.lineTo(x / reach, y / reach);
  }
  context.fillStyle = 'white';
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Spin} spin
 */
export function drawBall(context, { ball: { position, style, data: number }, axes: [u, v, w] }) {
  dot(context, along(position, { x: 1, y: -1 }, 0.05), RADIUS, '#0004');
  dot(context, position, RADIUS, style.fill ?? 'white');
  context.save();
  context.clip();
  context.transform(RADIUS, 0, 0, RADIUS, position.x, position.y);
  if (Number(number) > 8)
    for (const side of [-1, 1]) drawPatch(context, [u, w, scaled(v, side)], STRIPE_END);

  // Both sides of a ball are marked alike, so one of them always shows.
  const [right, face] = [u, w].map((axis) => scaled(axis, w.z < 0 ? -1 : 1));
  if (number) drawPatch(context, [right, v, face], NUMBER_PATCH);
  context.transform(right.x, right.y, v.x, v.y, 0.9 * face.x, 0.9 * face.y);
  context.scale(1 / 20, -1 / 20); // text needs y down, and a size that browsers will draw
  Object.assign(context, { font: 'bold 14px system-ui', textAlign: 'center', fillStyle: 'black' });
  if (number) context.fillText(`${number}`, 0, 5);
  else dot(context, { x: 0, y: 0 }, 4, '#d92b2b');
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
