// The joints by which pointers hold bodies.

import { assemblyOf } from './fit.js';

/** @import { Body, Joint, Vec2, World } from '../api.js' */

const EARTH_GRAVITY = 9.81;
/**
 * The pull is at most this many times the body's weight, and the weight of what hangs on it: enough
 * to keep up with a hand, and too little to force a body through a wall.
 */
const BODY_WEIGHTS = 50;
const LOAD_WEIGHTS = 5;
const SPRING = { frequency: 5, dampingRatio: 1 };

export class Grips {
  #world;
  /** @type {Map<number, Joint>} By pointer. */
  #held = new Map();
  /** @type {WeakSet<Joint>} */
  #released = new WeakSet();
  /** @type {(() => void) | undefined} */
  #unsubscribe;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** @returns {Joint[]} Those that hold a body now. */
  get joints() {
    return [...this.#held.values()].filter((joint) => !joint.removed);
  }

  /**
   * The body that is drawn on top at `point`, or failing that within `slack` of it.
   * @type {(point: Vec2, slack: number) => Body | undefined}
   */
  pick(point, slack) {
    const world = this.#world;
    /** @param {{ body: Body }[]} shapes */
    const topmost = (shapes) => {
      const bodies = new Set(shapes.map(({ body }) => body).filter((body) => this.#canHold(body)));
      return bodies.size > 1 ? world.bodies.findLast((body) => bodies.has(body)) : [...bodies][0];
    };
    const radius = Math.max(slack, world.unitsPerMeter / 1000);
    return (
      topmost(world.queryPoint(point)) ??
      topmost(world.queryShape({ type: 'circle', radius }, point))
    );
  }

  /** @type {(pointer: number, body: Body, point: Vec2) => void} */
  take(pointer, body, point) {
    const world = this.#world;
    const { x, y } = world.gravity;
    const gravity = Math.max(Math.hypot(x, y), EARTH_GRAVITY * world.unitsPerMeter);
    const load = [...assemblyOf(body)].reduce((sum, { mass }) => sum + mass, -body.mass);
    const maxForce = gravity * (BODY_WEIGHTS * body.mass + LOAD_WEIGHTS * load);
    this.release(pointer);
    this.#held.set(
      pointer,
      world.addJoint({ type: 'target', a: body, anchor: point, maxForce, spring: SPRING }),
    );
    this.#unsubscribe ??= world.on('beforeStep', () => this.#dropRevived());
  }

  /** @type {(pointer: number, point: Vec2) => void} */
  pull(pointer, point) {
    const joint = this.#held.get(pointer);
    if (!joint || joint.removed) return;
    const { target } = joint;
    // Setting it wakes the body, so leave one that is at rest alone.
    if (target?.x !== point.x || target.y !== point.y) joint.target = point;
  }

  /** @param {number} pointer */
  release(pointer) {
    const joint = this.#held.get(pointer);
    if (!joint) return;
    this.#held.delete(pointer);
    this.#released.add(joint);
    if (!this.#world.disposed) joint.remove();
  }

  dispose() {
    for (const pointer of this.#held.keys()) this.release(pointer);
    this.#unsubscribe?.();
  }

  /** @param {Body} body */
  #canHold(body) {
    if (body.type !== 'dynamic' || body.style.hidden) return false;
    return !this.#world.characters.some((character) => character.body === body);
  }

  /** Restoring a snapshot from mid-drag brings its joint back, with no pointer to let go of it. */
  #dropRevived() {
    for (const joint of this.#world.joints) if (this.#released.has(joint)) joint.remove();
  }
}
