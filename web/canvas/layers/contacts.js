// Normals, depths and impulses: of the pairs that touch now, and of the latest impacts.

import { across, along, formatNumber, opposite } from '../pen.js';

/**
 * @import { Contact, Hit, Vec2, World } from '../../api.js'
 * @import { Frame } from '../frame.js'
 * @import { Pen } from '../pen.js'
 * @typedef {Pick<Contact, 'point' | 'normal' | 'depth' | 'impulse'>} Touch
 * @typedef {Touch & { kick: number, alpha: number }} Mark
 *   `kick` is the speed that the impulse gives the lighter body.
 */

/** An impact is over within a step, so it stays in the picture for this many world seconds. */
const LINGER = 1;
const MAX_IMPACTS = 256;
/** An arrow for a velocity is as long as the way that it covers in this many seconds. */
export const ARROW_SECONDS = 0.25;

// Sizes in CSS pixels.
const NORMAL = 28;
const MIN_IMPULSE = 16;
const MAX_IMPULSE = 80;
const MIN_DEPTH = 4;
/**
 * A mark is drawn small and with no numbers among more than CROWD marks, or where more than HEAP
 * lie within HEAP_RADIUS pixels of it. Zooming in on a heap brings its numbers back.
 */
const CROWD = 150;
const HEAP = 3;
const HEAP_RADIUS = 60;
const CROWDED_SHARE = 0.35;

/** @param {Contact} contact @returns {Mark} */
function toMark({ a, b, point, normal, depth, impulse }) {
  const masses = [a, b].map((body) =>
    !body.removed && body.type === 'dynamic' ? body.mass : Infinity,
  );
  return { point, normal, depth, impulse, kick: impulse / Math.min(...masses), alpha: 1 };
}

/** Remembers the latest impacts, for as long as it is not disposed. */
export class Impacts {
  /** @type {{ mark: Mark, time: number }[]} Oldest first. */
  #log = [];
  /** @type {(() => void)[]} */
  #subscriptions;

  /** @param {World} world */
  constructor(world) {
    this.#subscriptions = [
      world.on('hit', (hit) => this.#record(hit, world.time)),
      world.on('beforeStep', () => this.#forgetAfter(world.time)),
    ];
  }

  /** @param {number} now @returns {Mark[]} Newest first, fading with age. */
  recent(now) {
    return this.#log
      .filter(({ time }) => time <= now && now - time < LINGER)
      .map(({ mark, time }) => ({ ...mark, alpha: Math.min(1, 3 * (1 - (now - time) / LINGER)) }))
      .reverse();
  }

  dispose() {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  /** @type {(hit: Hit, time: number) => void} */
  #record(hit, time) {
    if (this.#log.push({ mark: toMark(hit), time }) > MAX_IMPACTS) this.#log.shift();
  }

  /** A world that was restored and steps on has a new future. @param {number} now */
  #forgetAfter(now) {
    while ((this.#log.at(-1)?.time ?? now) > now) this.#log.pop();
  }
}

/**
 * The marks in sight. An impact gives way to a newer one, and a contact to an impact, on the same
 * spot: a ball that comes to rest would leave a heap of them.
 * @type {(frame: Frame, impacts: Impacts) => Mark[]}
 */
export function gatherMarks(frame, impacts) {
  const { world, lens } = frame;
  const spots = new Set();
  /** @param {Touch} touch */
  const takesSpot = ({ point }) => {
    const at = lens.toScreen(point);
    const spot = Math.round(at.x / MIN_DEPTH) * 2 ** 16 + Math.round(at.y / MIN_DEPTH);
    return frame.sees(at, at, NORMAL) && !spots.has(spot) && Boolean(spots.add(spot));
  };
  const recent = impacts.recent(world.time).filter(takesSpot);
  return recent.concat(world.contacts().filter(takesSpot).map(toMark));
}

/**
 * @param {Frame} frame
 * @param {Mark[]} marks
 * @param {(mark: Mark, at: Vec2, normal: Vec2, crowded: boolean) => void} draw Gets them in screen
 *   coordinates.
 */
function forEachMark({ context, lens }, marks, draw) {
  const reach = HEAP_RADIUS / lens.scale;
  /** @param {Vec2} center */
  const around = ({ x, y }) =>
    marks.filter(({ point }) => Math.hypot(point.x - x, point.y - y) < reach).length;
  for (const mark of marks) {
    const crowded = marks.length > CROWD || around(mark.point) > HEAP;
    const normal = { x: mark.normal.x, y: mark.normal.y * lens.flip };
    context.globalAlpha = mark.alpha;
    draw(mark, lens.toScreen(mark.point), normal, crowded);
  }
  context.globalAlpha = 1;
}

/** The side of a normal that is to the right on the screen, or else below. @param {Vec2} normal */
function rightOf(normal) {
  const side = across(normal);
  return side.x + side.y / 2 > 0 ? side : opposite(side);
}

/** @type {(value: number) => string} */
const twoPlaces = (value) => formatNumber(Math.round(value * 100) / 100);

/** @type {(frame: Frame, pen: Pen, marks: Mark[]) => void} */
export function drawContacts(frame, pen, marks) {
  // Bodies at rest sink this far into each other, which tells nothing.
  const noise = 1e-3 * frame.world.unitsPerMeter;
  forEachMark(frame, marks, (mark, at, normal, crowded) => {
    const share = crowded ? CROWDED_SHARE : 1;
    pen.use(frame.theme.contact, crowded ? 1 : 1.5);
    const half = (mark.depth * frame.lens.scale) / 2;
    const deep = half >= MIN_DEPTH;
    const tip = pen.arrow(at, normal, NORMAL * share + (deep ? half : 0));
    pen.dot(at, 3 * share);
    if (deep) drawDepth(pen, at, normal, half);
    if (crowded || !pen.hasRoomForNotes) return;
    const depth = mark.depth > noise ? `  d = ${formatNumber(mark.depth)}` : '';
    const text = `n = (${twoPlaces(mark.normal.x)}, ${twoPlaces(mark.normal.y)})${depth}`;
    const side = rightOf(normal);
    pen.note(text, tip, opposite(side), side, normal);
  });
}

/**
 * A double arrow over the overlap, beside the normal.
 * @type {(pen: Pen, at: Vec2, normal: Vec2, half: number) => void}
 */
function drawDepth(pen, at, normal, half) {
  const middle = along(at, rightOf(normal), 10);
  pen.arrow(middle, normal, half);
  pen.arrow(middle, opposite(normal), half);
}

/**
 * Two arrows for each: the impulse on `b` along the normal, and its opposite on `a`.
 * @type {(frame: Frame, pen: Pen, marks: Mark[]) => void}
 */
export function drawImpulses(frame, pen, marks) {
  forEachMark(frame, marks, (mark, at, normal, crowded) => {
    if (mark.impulse <= 0) return;
    pen.use(frame.theme.impulse, crowded ? 1 : 2.5);
    const wanted = Math.max(MIN_IMPULSE, mark.kick * ARROW_SECONDS * frame.lens.scale);
    const length = Math.min(MAX_IMPULSE, wanted) * (crowded ? CROWDED_SHARE : 1);
    pen.arrow(at, normal, length);
    pen.arrow(at, opposite(normal), length);
    if (crowded || !pen.hasRoomForNotes) return;
    const side = rightOf(normal);
    pen.note(`j = ${formatNumber(mark.impulse)}`, at, side, opposite(side));
  });
}
