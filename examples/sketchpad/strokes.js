import { line } from '../common/paint.js';
import { blue } from '../common/palette.js';
import { isLoop } from './outline.js';

/** @import { Vec2 } from 'carom' */

/**
 * Draws the line of each finger or mouse, and hands it over when it ends. A press that takes hold
 * of a body is the view's, and draws nothing.
 * @param {import('carom/canvas').View} view
 * @param {HTMLCanvasElement} canvas
 * @param {(stroke: Vec2[]) => void} onStroke In world coordinates.
 */
export function trackStrokes(view, canvas, onStroke) {
  /** @type {Map<number, Vec2[]>} By pointer. */
  const strokes = new Map();
  Object.assign(canvas.style, { touchAction: 'none', cursor: 'crosshair' });

  // The view's listener runs before the one below.
  let grabbed = false;
  view.on('grab', () => {
    grabbed = true;
  });
  canvas.addEventListener('pointerdown', (event) => {
    const isDrag = grabbed;
    grabbed = false;
    if (event.button !== 0 || isDrag) return;
    canvas.setPointerCapture(event.pointerId);
    strokes.set(event.pointerId, [view.toWorld(event)]);
  });
  canvas.addEventListener('pointermove', (event) =>
    strokes.get(event.pointerId)?.push(view.toWorld(event)),
  );
  canvas.addEventListener('pointercancel', ({ pointerId }) => strokes.delete(pointerId));
  canvas.addEventListener('pointerup', ({ pointerId }) => {
    const stroke = strokes.get(pointerId);
    strokes.delete(pointerId);
    if (stroke) onStroke(stroke);
  });

  view.on('draw', (context) => {
    const width = 3 / view.camera.scale;
    context.lineJoin = 'round';
    for (const stroke of strokes.values()) {
      line(context, stroke, blue, width);
      // A faint line shows that it would close if it ended now.
      if (isLoop(stroke)) line(context, [stroke[0], stroke[stroke.length - 1]], `${blue}55`, width);
    }
  });
}
