import { ARROW_SECONDS, NAMES, tipOf } from './marks.js';
import { arrow, HALF_SIZE, label, outline, PIXELS, path, pose, spinArrow, svg } from './svg.js';
import { length, minus, plus, ZERO } from './vector.js';

/** @import { Vec2 } from 'carom' */
/** @import { Setup } from './collision.js' */

const KEY_STEP = 0.055; // metres, or 0.1 m/s at the tip of an arrow
/** The handle of a short arrow stays this far from its body's middle, which drags the body. */
const HANDLE_GAP = 0.8;
const AT_REST = { x: 1, y: 1 }; // the side on which it waits if there is no arrow
/** @type {Record<string, Vec2 | undefined>} */
const KEYS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/**
 * The nearest point that is at least `margin` inside the diagram.
 * @type {(point: Vec2, margin: number) => Vec2}
 */
export const inside = ({ x, y }, margin) => ({
  x: Math.max(margin - HALF_SIZE.x, Math.min(x, HALF_SIZE.x - margin)),
  y: Math.max(margin - HALF_SIZE.y, Math.min(y, HALF_SIZE.y - margin)),
});

/**
 * Lets mouse, finger and arrow keys move a part of a diagram.
 * @param {SVGElement} handle
 * @param {string} name
 * @param {() => Vec2} where
 * @param {(to: Vec2) => void} move
 * @param {() => Vec2} [whereDrawn] What a pointer takes hold of, if that is elsewhere.
 */
function makeDraggable(handle, name, where, move, whereDrawn = where) {
  handle.classList.add('handle');
  Object.assign(handle, { tabIndex: 0, role: 'application', ariaLabel: name });
  /** @param {PointerEvent} event */
  const pointerAt = ({ clientX, clientY }) => {
    const toDiagram = handle.ownerSVGElement?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDiagram);
    return { x: x / PIXELS, y: -y / PIXELS };
  };
  let grip = ZERO;
  /** @type {number | null} */
  let holder = null;
  handle.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || (holder !== null && handle.hasPointerCapture(holder))) return;
    holder = event.pointerId;
    grip = minus(whereDrawn(), pointerAt(event));
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener('pointermove', (event) => {
    if (event.pointerId === holder && handle.hasPointerCapture(holder))
      move(plus(pointerAt(event), grip));
  });
  // Not every browser heeds touch-action inside an SVG. A swipe elsewhere still scrolls the page.
  handle.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  handle.addEventListener('keydown', (event) => {
    const direction = KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    move(plus(where(), direction, KEY_STEP));
  });
  return handle;
}

/** The picture in a figure: two bodies and their velocities, all of which can be dragged. */
export class Diagram {
  #setup;
  #bodies;
  #tips;
  #notes = svg('g', { class: 'notes' });

  /**
   * @param {Setup} setup
   * @param {(name: 'a' | 'b', position: Vec2) => void} onMove
   * @param {(name: 'a' | 'b', velocity: Vec2) => void} onAim
   */
  constructor(setup, onMove, onAim) {
    this.#setup = setup;
    this.#bodies = NAMES.map((name) =>
      makeDraggable(
        outline(setup[name].shape, { class: `${name} body` }),
        `Body ${name}`,
        () => setup[name].position,
        (to) => onMove(name, to),
      ),
    );
    this.#tips = NAMES.map((name) => {
      /** @param {Vec2} to */
      const aim = (to) => {
        const { x, y } = minus(inside(to, 0.2), setup[name].position);
        const tenths = 10 / ARROW_SECONDS; // round velocities are easier to check on paper
        onAim(name, { x: Math.round(x * tenths) / 10, y: Math.round(y * tenths) / 10 });
      };
      return makeDraggable(
        svg('circle', { class: `${name} tip`, r: 19 }),
        `Velocity of ${name}`,
        () => inside(tipOf(setup[name].position, setup[name].velocity), 0.2),
        aim,
        () => this.#handle(name),
      );
    });
    const [x, y] = [HALF_SIZE.x * PIXELS, HALF_SIZE.y * PIXELS];
    const attributes = { class: 'diagram', viewBox: `${-x} ${-y} ${2 * x} ${2 * y}` };
    this.element = svg('svg', attributes, ...this.#bodies, this.#notes, ...this.#tips);
  }

  /**
   * Draws the moment of contact.
   * @param {SVGElement[]} marks
   */
  show(marks) {
    this.element.classList.remove('playing');
    this.#notes.replaceChildren(...marks);
    for (const [i, name] of NAMES.entries()) {
      const { position, velocity, angularVelocity } = this.#setup[name];
      this.#bodies[i].setAttribute('transform', pose(position));
      this.#tips[i].setAttribute('transform', pose(this.#handle(name)));
      this.#notes.append(
        path([position, this.#handle(name)], `${name} faint`),
        arrow(position, tipOf(position, velocity), name),
        spinArrow(position, 1.05, angularVelocity, name),
        label(plus(position, { x: i ? 0.5 : -0.42, y: -0.3 }), name, name),
      );
    }
  }

  /**
   * Draws one frame of a replay, with a spoke to show how each body turns.
   * @param {Float32Array} poses
   */
  showPoses(poses) {
    this.element.classList.add('playing');
    const spokes = NAMES.map((name, i) => {
      const [x, y, angle] = poses.subarray(3 * i);
      const transform = pose({ x, y }, angle);
      this.#bodies[i].setAttribute('transform', transform);
      return svg('g', { transform }, path([ZERO, { x: 0, y: 0.6 }], name));
    });
    this.#notes.replaceChildren(...spokes);
  }

  /**
   * An arrow's handle stays within reach, even if its tip has left the diagram.
   * @param {'a' | 'b'} name
   */
  #handle(name) {
    const { position, velocity } = this.#setup[name];
    const direction = length(velocity) > 0 ? velocity : AT_REST;
    const reach = Math.max(HANDLE_GAP, length(velocity) * ARROW_SECONDS);
    return inside(plus(position, direction, reach / length(direction)), 0.2);
  }
}
