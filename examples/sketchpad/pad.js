import { box, World } from 'carom';
import { carve } from 'carom/cut';
import { color, slate, tint } from '../common/palette.js';
import { shapesOf } from './outline.js';

/** @import { Body, BodyOptions, ShapeOptions, Vec2 } from 'carom' */

const WALL = 20; // thick enough to fill what a screen shows beside the room
const UNDO_STEPS = 50;

/** A closed room, and what has been drawn in it. */
export class Pad {
  world = new World();
  /** @type {ReturnType<World['snapshot']>[]} The world before each change. */
  #history = [];
  #drawn = 0;

  /** The middle of the floor is the origin. @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    const shape = [-1, 1].flatMap((side) => [
      box(width + 2 * WALL, WALL, { offset: { x: 0, y: (height + side * (height + WALL)) / 2 } }),
      box(WALL, height, { offset: { x: (side * (width + WALL)) / 2, y: height / 2 } }),
    ]);
    this.room = this.world.addBody({ type: 'static', shape, style: { fill: `${slate}55` } });
  }

  get drawings() {
    return this.world.bodies.filter((body) => body !== this.room);
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {BodyOptions} options */
  add(options) {
    return this.world.addBody({ style: tint(color(this.#drawn++)), ...options });
  }

  /**
   * Makes a body of a stroke, and carves room for it out of those that it lies over.
   * @param {Vec2[]} stroke
   * @param {boolean} pinned Whether a loop or a ball stays where it is. A line always does.
   * @returns {{ body: Body, carved: boolean }}
   */
  draw(stroke, pinned) {
    this.#remember();
    const { kind, position, shape } = shapesOf(stroke.map((point) => this.#inRoom(point)));
    const carved = shape.map((each) => this.#makeRoom(each, position)).includes(true);
    const type = pinned || kind === 'line' ? 'static' : 'dynamic';
    // A line's capsules overlap, which an outline or a clear colour would show.
    const look = kind === 'line' ? { style: { fill: color(this.#drawn++) } } : {};
    return { body: this.add({ type, position, shape, ...look }), carved };
  }

  clear() {
    this.#remember();
    for (const body of this.drawings) body.remove();
  }

  /** Goes back to the moment before the last change, which also makes carved bodies whole. */
  undo() {
    const snapshot = this.#history.pop();
    if (!snapshot) return;
    this.world.restore(snapshot);
    for (const joint of this.world.joints) joint.remove(); // the grip of a finger that has since let go
  }

  #remember() {
    this.#history = [...this.#history, this.world.snapshot()].slice(-UNDO_STEPS);
  }

  /** @param {Vec2} point */
  #inRoom({ x, y }) {
    const side = this.width / 2;
    return {
      x: Math.max(-side, Math.min(side, x)),
      y: Math.max(0, Math.min(this.height, y)),
    };
  }

  /** @param {ShapeOptions} shape @param {Vec2} position @returns {boolean} Whether a body was in the way. */
  #makeRoom(shape, position) {
    const under = this.world.queryShape(shape, position, { ignore: this.room });
    for (const body of new Set(under.map(({ body }) => body))) carve(body, shape, position);
    return under.length > 0;
  }
}
