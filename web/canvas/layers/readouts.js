// The layers that read a value from each body in sight, or from the world.

import { Extent, silhouetteOf } from '../figure.js';
import { across, formatNumber, opposite, SMALL_FONT } from '../pen.js';
import { ARROW_SECONDS } from './contacts.js';

/**
 * @import { Frame } from '../frame.js'
 * @import { Pen } from '../pen.js'
 */

// Sizes in CSS pixels.
const MIN_ARROW = 3;
export const MAX_ARROW = 200;
const PANEL = { width: 128, line: 16, padding: 8 };
/** With more bodies than this in sight, arrows are thin and have no numbers. */
const CROWD = 150;

const extent = new Extent();

/** @type {(frame: Frame, pen: Pen) => void} */
export function drawVelocities(frame, pen) {
  const { lens, visible, visibleCount } = frame;
  const crowded = visibleCount > CROWD;
  pen.use(frame.theme.velocity, crowded ? 1 : 2);
  for (let place = 0; place < visibleCount; place++) {
    const body = visible[place];
    if (body.type === 'static' || !body.awake) continue;
    const { x, y } = body.velocity;
    const speed = Math.hypot(x, y);
    const length = Math.min(MAX_ARROW, speed * ARROW_SECONDS * lens.scale);
    if (length < MIN_ARROW) continue;
    const center = body.toLocal(body.centerOfMass);
    const direction = { x: x / speed, y: (y / speed) * lens.flip };
    const tip = pen.arrow(frame.locate(body, center.x, center.y), direction, length);
    if (crowded || !pen.hasRoomForNotes) continue;
    // Beside the tip, as an editor's handle may lie ahead of it.
    const side = direction.x > 0 ? opposite(across(direction)) : across(direction);
    pen.note(`v = ${formatNumber(speed)}`, tip, side, opposite(side), direction);
  }
}

/** @type {(frame: Frame, pen: Pen) => void} */
export function drawBounds({ context, lens, poses, theme, visible, visibleCount, world }, pen) {
  pen.use(theme.bounds, 1);
  for (let place = 0; place < visibleCount; place++) {
    const at = 3 * visible[place].index;
    const silhouette = silhouetteOf(visible[place], world.yDown);
    silhouette.extend(extent.clear(), poses[at], poses[at + 1], poses[at + 2]);
    if (extent.empty) continue;
    const { minX, minY, maxX, maxY } = extent;
    const height = (maxY - minY) * lens.scale * lens.flip;
    context.strokeRect(lens.screenX(minX), lens.screenY(minY), (maxX - minX) * lens.scale, height);
  }
}

/** @param {Frame} frame */
export function drawStats({ context, lens, theme, world }) {
  const { bodies, awake, contacts, joints, bytes } = world.stats;
  const time = `${world.time.toFixed(2)} s`;
  const memory = bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  const rows = Object.entries({ time, bodies, awake, contacts, joints, memory });
  const { width, line, padding } = PANEL;
  const left = lens.width - width - padding;
  context.beginPath();
  context.roundRect(left, padding, width, rows.length * line + 2 * padding, 6);
  context.fillStyle = theme.halo;
  context.fill();
  context.lineWidth = 1;
  context.strokeStyle = theme.grid;
  context.stroke();
  context.font = SMALL_FONT;
  for (const [place, [name, value]] of rows.entries()) {
    const y = 2 * padding + (place + 0.5) * line;
    context.textAlign = 'left';
    context.fillStyle = theme.muted;
    context.fillText(name, left + padding, y);
    context.textAlign = 'right';
    context.fillStyle = theme.ink;
    context.fillText(String(value), left + width - padding, y);
  }
}
