// The world sees the table from above, so it knows nothing of a ball's rolling. This adds it.

/** @import { Body, Vec2 } from 'carom' */
/** @typedef {{ x: number, y: number, z: number }} Vec3 z points up from the cloth. */

// How fast the cloth slows a ball, in table units a second squared.
const SLIDING_DRAG = 16;
const ROLLING_DRAG = 1.1;
/** m r² / I of a solid ball: friction changes the speed of its rim this much more than its own. */
const RIM_GAIN = 2.5;

/** @type {(a: Vec2, b: Vec2, times: number) => Vec2} */
export const along = (a, b, times) => ({ x: a.x + b.x * times, y: a.y + b.y * times });

/** @type {(vector: Vec2, angle: number) => Vec2} */
export const rotate = ({ x, y }, angle) => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});

export class Spin {
  /** The velocity at which the ball would roll without slipping. */
  roll = { x: 0, y: 0 };
  /** @type {Vec3[]} Where the ball's own axes point. Its number is on the third. */
  axes = [
    { x: 1, y: 0, z: 0 },
    { x: 0, y: 1, z: 0 },
    { x: 0, y: 0, z: 1 },
  ];

  /** @param {Body} ball @param {number} radius */
  constructor(ball, radius) {
    this.ball = ball;
    this.radius = radius;
  }

  get moving() {
    return [this.roll, this.ball.velocity].some(({ x, y }) => x || y);
  }

  /**
   * Friction trades speed for spin until the ball rolls. A ball that an impact has stopped still
   * spins, so the same friction makes it follow through.
   * @param {number} dt
   */
  rub(dt) {
    const { velocity } = this.ball;
    const slip = along(velocity, this.roll, -1);
    const share = (SLIDING_DRAG * dt) / Math.hypot(slip.x, slip.y);
    if (share < 1 / (1 + RIM_GAIN)) {
      this.ball.velocity = along(velocity, slip, -share);
      this.roll = along(this.roll, slip, RIM_GAIN * share);
    } else {
      const { x, y } = along(velocity, slip, -1 / (1 + RIM_GAIN));
      const kept = Math.max(0, 1 - (ROLLING_DRAG * dt) / Math.hypot(x, y));
      this.roll = { x: x * kept, y: y * kept };
      this.ball.velocity = this.roll;
    }
    this.#tumble(dt);
  }

  /** A cushion grips a ball above its middle, and stops its roll that way. @param {Vec2} normal */
  meetCushion(normal) {
    this.roll = along(this.roll, normal, -(this.roll.x * normal.x + this.roll.y * normal.y));
  }

  /** Turns it with the table. @param {number} angle */
  turn(angle) {
    this.roll = rotate(this.roll, angle);
    this.axes = this.axes.map((axis) => ({ ...axis, ...rotate(axis, angle) }));
  }

  /** @param {number} dt */
  #tumble(dt) {
    const heading = Math.atan2(this.roll.y, this.roll.x);
    const angle = (Math.hypot(this.roll.x, this.roll.y) * dt) / this.radius;
    this.axes = this.axes.map((axis) => {
      const { x: ahead, y: aside } = rotate(axis, -heading);
      const tipped = rotate({ x: ahead, y: axis.z }, -angle);
      return { ...rotate({ x: tipped.x, y: aside }, heading), z: tipped.y };
    });
  }
}
