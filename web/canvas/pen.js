// Lines, marks and text in CSS pixels, which keep their size at every zoom.

/**
 * @import { Vec2 } from '../api.js'
 * @import { Frame } from './frame.js'
 */

const FAMILY = 'system-ui, sans-serif';
export const LABEL_FONT = `600 13px ${FAMILY}`;
export const NOTE_FONT = `500 12px ${FAMILY}`;
export const SMALL_FONT = `11px ${FAMILY}`;

const ARROW_HEAD = 9;
const NOTE_HEIGHT = 17;
const NOTE_PADDING = 4;
const NOTE_GAP = 8;
/** One note for this many square pixels: more would hide the scene. */
const AREA_PER_NOTE = 12000;

/** Three significant digits, with no trailing zeros. @param {number} value */
export const formatNumber = (value) => String(Number(value.toPrecision(3))).replace('-', '−');

/** @type {(from: Vec2, direction: Vec2, length: number) => Vec2} */
export const along = (from, direction, length) => ({
  x: from.x + direction.x * length,
  y: from.y + direction.y * length,
});

/**
 * The unit vector from one point to another, and how far apart they are.
 * @param {Vec2} from
 * @param {Vec2} to
 */
export function span(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return { x: 1, y: 0, length };
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length, length };
}

/** @type {(direction: Vec2) => Vec2} */
export const across = ({ x, y }) => ({ x: -y, y: x });

/** @type {(direction: Vec2) => Vec2} */
export const opposite = ({ x, y }) => ({ x: -x, y: -y });

/** @type {(middle: number, size: number, room: number) => number} */
const keepWithin = (middle, size, room) => Math.max(size / 2, Math.min(room - size / 2, middle));

export class Pen {
  #frame;
  /** @type {{ x: number, y: number, width: number, text: string, color: string, alpha: number }[]} */
  #notes = [];
  /** @type {{ x: number, y: number, width: number, text: string }[]} */
  #labels = [];
  #color = '';

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
    this.context = frame.context;
  }

  /** @type {(color: string, width?: number) => void} */
  use(color, width = 1.5) {
    this.#color = this.context.strokeStyle = this.context.fillStyle = color;
    this.context.lineWidth = width;
  }

  /** @param {readonly Vec2[]} points */
  line(...points) {
    this.curve(points);
  }

  /** A line through more points than a call takes. @param {readonly Vec2[]} points */
  curve(points) {
    this.#trace(points);
    this.context.stroke();
  }

  /** @type {(from: Vec2, to: Vec2) => void} */
  dashes(from, to) {
    this.context.setLineDash([4, 5]);
    this.line(from, to);
    this.context.setLineDash([]);
  }

  /** @type {(at: Vec2, radius: number) => void} */
  dot(at, radius) {
    this.context.beginPath();
    this.context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    this.context.fill();
  }

  /** @type {(at: Vec2, radius: number) => void} */
  ring(at, radius) {
    this.context.fillStyle = this.#frame.theme.halo;
    this.dot(at, radius);
    this.context.stroke();
    this.context.fillStyle = this.#color;
  }

  /** @param {readonly Vec2[]} corners */
  plate(...corners) {
    this.#trace(corners);
    this.context.closePath();
    this.context.fillStyle = this.#frame.theme.halo;
    this.context.fill();
    this.context.stroke();
    this.context.fillStyle = this.#color;
  }

  /** @type {(from: Vec2, direction: Vec2, length: number) => Vec2} Returns the tip. */
  arrow(from, direction, length) {
    const head = Math.min(ARROW_HEAD, length * 0.6);
    const tip = along(from, direction, length);
    const neck = along(tip, direction, -head);
    const side = across(direction);
    this.line(from, neck);
    this.#trace([tip, along(neck, side, head * 0.48), along(neck, side, head * -0.48)]);
    this.context.fill();
    return tip;
  }

  /**
   * Text with a halo, which reads on any body. It leaves the pen's colour and width changed.
   * @type {(text: string, x: number, y: number, color: string) => void}
   */
  text(text, x, y, color) {
    const { context } = this;
    context.lineWidth = 3;
    context.strokeStyle = this.#frame.theme.halo;
    context.strokeText(text, x, y);
    context.fillStyle = color;
    context.fillText(text, x, y);
  }

  /** A body's label, which notes keep clear of. @type {(text: string, x: number, y: number) => void} */
  label(text, x, y) {
    this.#labels.push({ x, y, width: this.context.measureText(text).width, text });
  }

  get hasRoomForNotes() {
    const { width, height } = this.#frame.lens;
    return this.#notes.length < (width * height) / AREA_PER_NOTE;
  }

  /**
   * Puts text beside a point, in the first of the `directions` that is free, or else nowhere.
   * @type {(text: string, at: Vec2, ...directions: Vec2[]) => void}
   */
  note(text, at, ...directions) {
    const { lens } = this.#frame;
    if (!this.#frame.sees(at, at, NOTE_HEIGHT)) return;
    const width = this.context.measureText(text).width + 2 * NOTE_PADDING;
    const place = directions
      .map(({ x, y }) => {
        // As far along as it takes for the plate's edge to clear the point.
        const distance = Math.min(
          (width / 2 + NOTE_GAP) / Math.abs(x),
          (NOTE_HEIGHT / 2 + NOTE_GAP) / Math.abs(y),
        );
        return {
          x: keepWithin(at.x + x * distance, width, lens.width),
          y: keepWithin(at.y + y * distance, NOTE_HEIGHT, lens.height),
        };
      })
      .find(({ x, y }) =>
        [this.#notes, this.#labels].every((others) =>
          others.every(
            (other) =>
              Math.abs(other.y - y) >= NOTE_HEIGHT ||
              Math.abs(other.x - x) >= (other.width + width) / 2,
          ),
        ),
      );
    if (!place) return;
    this.#notes.push({
      ...place,
      width,
      text,
      color: this.#color,
      alpha: this.context.globalAlpha,
    });
  }

  /** Writes the notes and the labels, last, so that no arrow crosses one. */
  writeNotes() {
    const { context } = this;
    for (const { text, x, y, width, color, alpha } of this.#notes.splice(0)) {
      context.globalAlpha = alpha;
      context.fillStyle = this.#frame.theme.halo;
      context.beginPath();
      context.roundRect(x - width / 2, y - NOTE_HEIGHT / 2, width, NOTE_HEIGHT, NOTE_PADDING);
      context.fill();
      context.fillStyle = color;
      context.fillText(text, x, y + 0.5);
    }
    context.globalAlpha = 1;
    if (this.#labels.length > 0) context.font = LABEL_FONT;
    for (const { text, x, y } of this.#labels.splice(0))
      this.text(text, x, y, this.#frame.theme.ink);
  }

  /** @param {readonly Vec2[]} points */
  #trace(points) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
  }
}
