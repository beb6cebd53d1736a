// The joints and pulls by which pointers hold bodies.

import { assemblyOf } from './fit.js';

/** @import { Body, Joint, Pull, Vec2, World } from '../api.js' */

const EARTH_GRAVITY = 9.81;
/**
 * The pull is at most this many times the body's weight, and the weight of what hangs on it: enough
 * to keep up with a hand, and too little to force a body through a wall.
 */
const BODY_WEIGHTS = 50;
const LOAD_WEIGHTS = 5;
/** The whole of that pull would draw a jelly out to several times its length. */
const SOFT_SHARE = 0.25;
const SPRING = { frequency: 5, dampingRatio: 1 };

export class Grips {
  #world;
  /** @type {Map<number, { body: Body, grip: Joint | Pull }>} By pointer. */
  #held = new Map();
  /** @type {WeakSet<Joint | Pull>} */
  #released = new WeakSet();
  /** @type {(() => void) | undefined} */
  #unsubscribe;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** @returns {Joint[]} Those that hold a body now. */
  get joints() {
    return this.#grips.filter((grip) => 'type' in grip);
  }

  /** @returns {Pull[]} Those that hold a soft body now. */
  get pulls() {
    return this.#grips.flatMap((grip) => ('type' in grip ? [] : grip));
  }

  get #grips() {
    return [...this.#held.values()].flatMap(({ grip }) => (grip.removed ? [] : grip));
  }

  /** @param {Body} body */
  holds(body) {
    return [...this.#held.values()].some((held) => held.body === body && !held.grip.removed);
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
    const soft = world.softBodies.find((each) => each.body === body);
    const grip =
      soft?.pull(point, { maxForce: SOFT_SHARE * maxForce }) ??
      world.addJoint({ type: 'target', a: body, anchor: point, maxForce, spring: SPRING });
    this.#held.set(pointer, { body, grip });
    this.#unsubscribe ??= world.on('beforeStep', () => this.#dropRevived());
  }

  /** @type {(pointer: number, point: Vec2) => void} */
  pull(pointer, point) {
    const grip = this.#held.get(pointer)?.grip;
    if (!grip || grip.removed) return;
    const { target } = grip;
    // Setting it wakes the body, so leave one that is at rest alone.
    if (target?.x !== point.x || target.y !== point.y) grip.target = point;
  }

  /** @param {number} pointer */
  release(pointer) {
    const grip = this.#held.get(pointer)?.grip;
    if (!grip) return;
    this.#held.delete(pointer);
    this.#released.add(grip);
    if (!this.#world.disposed) grip.remove();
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
    const { joints, softBodies } = this.#world;
    for (const grips of [joints, softBodies.flatMap(({ pulls }) => pulls)]) {
      for (const grip of grips) if (this.#released.has(grip)) grip.remove();
    }
  }
}
