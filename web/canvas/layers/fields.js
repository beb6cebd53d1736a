// Force fields, as a textbook draws them: faint marks behind the bodies, and water in front.

import { areaOf } from '../field-areas.js';
import { along, opposite, span } from '../pen.js';

/**
 * @import { Field, Vec2 } from '../../api.js'
 * @import { Frame } from '../frame.js'
 * @import { Pen } from '../pen.js'
 */

// Sizes in CSS pixels.
const SPACING = 48;
const ARROW = 20;
const SYMBOL = 6;
const SPOKES = 8;
const SPOKE_GAP = 12;

/** The outline of a field's area on the screen, if it has one. @param {Frame} frame @param {Field} field */
function outlineOf({ world, lens }, field) {
  const area = areaOf(field, world.yDown);
  if (!area) return undefined;
  const { x, y } = lens.toScreen(field.position);
  const outline = new Path2D();
  outline.addPath(area.figures[0].path, { a: lens.scale, d: lens.scale * lens.flip, e: x, f: y });
  return outline;
}

/**
 * Calls `mark` on a lattice that covers the picture, and moves with the field.
 * @type {(frame: Frame, field: Field, mark: (at: Vec2) => void) => void}
 */
function cover({ lens }, field, mark) {
  const origin = lens.toScreen(field.position);
  for (let x = (origin.x % SPACING) - SPACING; x < lens.width + SPACING; x += SPACING) {
    for (let y = (origin.y % SPACING) - SPACING; y < lens.height + SPACING; y += SPACING) {
      mark({ x, y });
    }
  }
}

/** @type {(frame: Frame, pen: Pen, field: Field, vector: Vec2 | undefined) => void} */
function drawArrows(frame, pen, field, vector) {
  if (!vector?.x && !vector?.y) return;
  const direction = span({ x: 0, y: 0 }, { x: vector.x, y: vector.y * frame.lens.flip });
  cover(frame, field, (at) => pen.arrow(along(at, direction, -ARROW / 2), direction, ARROW));
}

/** A dot for a field towards the reader, and a cross for one away. @type {(pen: Pen, at: Vec2, towards: boolean) => void} */
function drawSymbol(pen, at, towards) {
  pen.context.beginPath();
  pen.context.arc(at.x, at.y, SYMBOL, 0, 2 * Math.PI);
  pen.context.stroke();
  if (towards) return pen.dot(at, SYMBOL / 3.5);
  for (const y of [-1, 1]) {
    pen.line(along(at, { x: 1, y }, -SYMBOL / 2), along(at, { x: 1, y }, SYMBOL / 2));
  }
}

/** @type {(pen: Pen, at: Vec2, attracts: boolean) => void} */
function drawSource(pen, at, attracts) {
  pen.dot(at, SYMBOL / 2);
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const angle = (2 * Math.PI * spoke) / SPOKES;
    const out = { x: Math.cos(angle), y: Math.sin(angle) };
    if (attracts) pen.arrow(along(at, out, SPOKE_GAP + ARROW), opposite(out), ARROW);
    else pen.arrow(along(at, out, SPOKE_GAP), out, ARROW);
  }
}

/** @type {(frame: Frame, pen: Pen, field: Field) => void} */
function drawMarks(frame, pen, field) {
  const { lens } = frame;
  if (field.type === 'uniform') drawArrows(frame, pen, field, field.strength);
  else if (field.flow) drawArrows(frame, pen, field, field.flow);
  else if (field.strength === 0) return;
  else if (field.type === 'point')
    drawSource(pen, lens.toScreen(field.position), field.strength > 0);
  else if (field.type === 'magnetic') {
    // A positive field is along x cross y, which points at the reader where y is up.
    cover(frame, field, (at) => drawSymbol(pen, at, field.strength * lens.flip < 0));
  }
}

/** @type {(frame: Frame, pen: Pen) => void} */
export function drawFields(frame, pen) {
  const { context, theme } = frame;
  for (const field of frame.world.fields) {
    const outline = outlineOf(frame, field);
    pen.use(theme.field, 1.25);
    context.save();
    if (outline && field.type !== 'fluid') {
      context.setLineDash([4, 5]);
      context.stroke(outline);
      context.setLineDash([]);
    }
    if (outline) context.clip(outline, 'evenodd');
    drawMarks(frame, pen, field);
    context.restore();
  }
}

/** Over the bodies, so that it tints the parts that are under. @param {Frame} frame */
export function drawFluids(frame) {
  const { context, theme } = frame;
  for (const field of frame.world.fields) {
    const outline = field.type === 'fluid' && outlineOf(frame, field);
    if (!outline) continue;
    context.fillStyle = theme.water.fill;
    context.fill(outline, 'evenodd');
    context.lineWidth = 1;
    context.strokeStyle = theme.water.stroke;
    context.stroke(outline);
  }
}
