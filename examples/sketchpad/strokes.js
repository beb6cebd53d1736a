import { blue } from '../common/palette.js';

/** @import { Vec2 } from 'carom' */

/**
 * Draws the line of each finger or mouse, and hands it over when it ends.
 * @param {import('carom/canvas').View} view
 * @param {HTMLCanvasElement} canvas
 * @param {(stroke: Vec2[]) => void} onStroke In world coordinates.
 */
export function trackStrokes(view, canvas, onStroke) {
  /** @type {Map<number, Vec2[]>} By pointer. */
  const strokes = new Map();
  Object.assign(canvas.style, { touchAction: 'none', cursor: 'crosshair' });

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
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
    Object.assign(context, {
      strokeStyle: blue,
      lineWidth: 3 / view.camera.scale,
      lineJoin: 'round',
    });
    for (const stroke of strokes.values()) {
      context.beginPath();
      for (const { x, y } of stroke) context.lineTo(x, y);
      context.stroke();
    }
  });
}
