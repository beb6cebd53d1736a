// Graph paper behind the bodies, with the coordinates along two edges.

import { SMALL_FONT } from '../pen.js';

/**
 * @import { Frame } from '../frame.js'
 * @import { Pen } from '../pen.js'
 */

/** The least distance between lines, in CSS pixels. */
const SPACING = 44;
/** Numbers keep this far from the corners, where the two rows would meet. */
const CORNER = 24;

/** The smallest of 1, 2 or 5 times a power of ten that is at least `least`. @param {number} least */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/**
 * The multiples of `step` that lie within `pixels` around `center`.
 * @type {(center: number, pixels: number, scale: number, step: number) => number[]}
 */
function multiples(center, pixels, scale, step) {
  const first = Math.ceil((center - pixels / scale / 2) / step);
  const length = Math.floor(pixels / scale / step) + 1;
  return Array.from({ length }, (_, place) => Number(((first + place) * step).toPrecision(12)));
}

/** @param {Frame} frame */
function linesOf({ lens: { centerX, centerY, width, height, scale } }) {
  const step = roundStep(SPACING / scale);
  return {
    xs: multiples(centerX, width, scale, step),
    ys: multiples(centerY, height, scale, step),
  };
}

/** Each line is whole bitmap pixels, to be sharp. @param {Frame} frame */
export function drawGrid(frame) {
  const { context, lens, theme, ratioX, ratioY } = frame;
  const { xs, ys } = linesOf(frame);
  const thickness = Math.max(1, Math.floor(ratioX));
  context.resetTransform();
  for (const x of xs) {
    context.fillStyle = x === 0 ? theme.axis : theme.grid;
    const left = Math.round(lens.screenX(x) * ratioX - thickness / 2);
    context.fillRect(left, 0, thickness, context.canvas.height);
  }
  for (const y of ys) {
    context.fillStyle = y === 0 ? theme.axis : theme.grid;
    const top = Math.round(lens.screenY(y) * ratioY - thickness / 2);
    context.fillRect(0, top, context.canvas.width, thickness);
  }
  frame.useScreen();
}

/** @type {(frame: Frame, pen: Pen) => void} */
export function drawGridNumbers(frame, pen) {
  const { context, lens, theme } = frame;
  const { xs, ys } = linesOf(frame);
  /** @type {(value: number, x: number, y: number) => void} */
  const write = (value, x, y) => pen.text(String(value).replace('-', '−'), x, y, theme.muted);
  context.font = SMALL_FONT;
  for (const x of xs) {
    const left = lens.screenX(x);
    if (left > CORNER && left < lens.width - CORNER / 2) write(x, left, lens.height - 9);
  }
  context.textAlign = 'left';
  for (const y of ys) {
    const top = lens.screenY(y);
    if (top > CORNER / 3 && top < lens.height - CORNER) write(y, 4, top);
  }
  context.textAlign = 'center';
}
