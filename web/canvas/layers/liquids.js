// Liquids, each as one smooth surface. They lie behind the bodies, which hide their edges.

/** @import { Frame } from '../frame.js' */

/**
 * Adds a closed curve through the middles of a loop's sides.
 * @type {(context: CanvasRenderingContext2D, loop: Float32Array) => void}
 */
function trace(context, loop) {
  const { length } = loop;
  context.moveTo((loop[length - 2] + loop[0]) / 2, (loop[length - 1] + loop[1]) / 2);
  for (let at = 0; at < length; at += 2) {
    const next = (at + 2) % length;
    const x = loop[at];
    const y = loop[at + 1];
    context.quadraticCurveTo(x, y, (x + loop[next]) / 2, (y + loop[next + 1]) / 2);
  }
}

/** @param {Frame} frame */
export function drawLiquids(frame) {
  const { context, theme, world } = frame;
  if (world.liquids.length === 0) return;
  frame.useWorld();
  for (const [i, liquid] of world.liquids.entries()) {
    if (liquid.style.hidden) continue;
    context.beginPath();
    for (const loop of liquid.outlines(frame.blend)) trace(context, loop);
    // The theme's colour stays if the canvas refuses the user's.
    context.fillStyle = theme.liquids[i % theme.liquids.length];
    if (liquid.style.fill) context.fillStyle = liquid.style.fill;
    context.fill();
  }
  frame.useScreen();
}
