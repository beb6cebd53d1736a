// Lines, marks and text in CSS pixels, which keep their size at every zoom.

/**
 * @import { Vec2 } from '../core/api.js'
 * @import { Frame } from './frame.js'
 */

const FAMILY = 'system-ui, sans-serif';
export const LABEL_FONT = `600 13px ${FAMILY}`;
export const NOTE_FONT = `500 12px ${FAMILY}`;
export const SMALL_FONT = `11px ${FAMILY}`;

const ARROW_HEAD = 9;
const NOTE_HEIGHT = 15;
const NOTE_GAP = 5;
/** Past this many, notes would hide the scene. */
const MAX_NOTES = 40;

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

export class Pen {
  #frame;
  /** @type {{ x: number, y: number, width: number, text: string, color: string }[]} */
  #notes = [];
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

  get hasRoomForNotes() {
    return this.#notes.length < MAX_NOTES;
  }

  /**
   * Puts text past the tip of an arrow, or a line away if that place is taken, or else nowhere.
   * @type {(text: string, tip: Vec2, direction: Vec2) => void}
   */
  note(text, tip, direction) {
    const { lens } = this.#frame;
    if (!this.hasRoomForNotes || !this.#frame.sees(tip, tip, NOTE_HEIGHT)) return;
    const width = this.context.measureText(text).width + NOTE_GAP;
    const wanted = tip.x + direction.x * (width / 2 + NOTE_GAP);
    const x = Math.max(width / 2, Math.min(lens.width - width / 2, wanted));
    const first = tip.y + direction.y * (NOTE_HEIGHT / 2 + NOTE_GAP);
    const y = [first, first + (direction.y > 0 ? NOTE_HEIGHT : -NOTE_HEIGHT)].find((line) =>
      this.#notes.every(
        (other) =>
          Math.abs(other.y - line) >= NOTE_HEIGHT - 1 ||
          Math.abs(other.x - x) >= (other.width + width) / 2,
      ),
    );
    if (y !== undefined) this.#notes.push({ x, y, width, text, color: this.#color });
  }

  /** Writes the notes, last, so that no arrow crosses one. */
  writeNotes() {
    for (const { text, x, y, color } of this.#notes) this.text(text, x, y, color);
    this.#notes.length = 0;
  }

  /** @param {readonly Vec2[]} points */
  #trace(points) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
  }
}
