import { circle, World } from 'carom';
import { buildTable, IN_PLAY } from './table.js';

/** @import { Body, Vec2 } from 'carom' */

export const RADIUS = 0.34;
export const BALL = circle(RADIUS);
const TOP_SPEED = 48;
const CLOTH_DRAG = 0.8; // m/s², which brings a ball to a full stop where damping never would
const COLORS = [
  '#f2b705',
  '#2457d6',
  '#d92b2b',
  '#7a3fb5',
  '#f0731d',
  '#0b5c3a',
  '#8c2438',
  '#15181d',
];
const RACK = [[1], [9, 2], [3, 8, 10], [11, 7, 14, 4], [5, 13, 15, 6, 12]];

export class Pool {
  world = new World({ gravity: { x: 0, y: 0 } });
  /** @type {Set<Body>} The numbered balls still on the table. */
  balls = new Set();
  shots = 0;

  /** @param {number} angle Turns the table, to suit an upright screen. */
  constructor(angle = 0) {
    this.table = buildTable(this.world, angle);
    this.cueBall = this.#addBall({ x: -5, y: 0 }, '#fbf8ef');
    for (const [row, numbers] of RACK.entries()) {
      for (const [i, number] of numbers.entries()) {
        const spot = { x: 4.5 + row * Math.sqrt(3) * RADIUS, y: (2 * i - row) * RADIUS };
        this.balls.add(this.#addBall(spot, COLORS[(number - 1) % 8], number));
      }
    }
    this.table.pockets.on('enter', ({ visitor }) => this.#pot(visitor.body));
    this.world.on('afterStep', (dt) => this.#settle(dt));
  }

  get ready() {
    return this.cueBall.enabled && !this.#rolling().length;
  }

  /**
   * @param {number} angle
   * @param {number} power From 0 to 1.
   */
  shoot(angle, power) {
    if (!this.ready) return;
    const speed = TOP_SPEED * power ** 1.5; // finer control of soft shots
    this.cueBall.velocity = { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
    this.shots++;
  }

  /**
   * @param {Vec2} spot On the table.
   * @param {string} fill
   * @param {number} [number]
   */
  #addBall(spot, fill, number) {
    return this.world.addBody({
      position: this.table.cushions.toWorld(spot),
      shape: BALL,
      restitution: 0.98,
      friction: 0,
      linearDamping: 0.4,
      fixedRotation: true,
      style: { fill, hidden: true },
      data: number,
    });
  }

  /** @param {Body} ball */
  #pot(ball) {
    if (this.balls.delete(ball)) ball.remove();
    else if (ball === this.cueBall)
      Object.assign(ball, { velocity: { x: 0, y: 0 }, enabled: false });
  }

  #rolling() {
    return [this.cueBall, ...this.balls].filter(({ velocity }) => velocity.x || velocity.y);
  }

  /** @param {number} dt */
  #settle(dt) {
    const rolling = this.#rolling();
    for (const ball of rolling) {
      const { x, y } = ball.velocity;
      const kept = Math.max(0, 1 - (CLOTH_DRAG * dt) / Math.hypot(x, y));
      ball.velocity = { x: x * kept, y: y * kept };
    }
    if (!rolling.length && !this.cueBall.enabled) this.#spotCueBall();
  }

  /** Puts a potted cue ball back on the first free place of the centre line. */
  #spotCueBall() {
    for (let x = -5; x < 9; x += 0.1) {
      const position = this.table.cushions.toWorld({ x, y: 0 });
      if (this.world.queryShape(BALL, position, { mask: IN_PLAY }).length) continue;
      Object.assign(this.cueBall, { position, enabled: true });
      return;
    }
  }
}
