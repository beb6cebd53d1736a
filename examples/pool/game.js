import { circle, World } from 'carom';
import { rotate, Spin } from './spin.js';
import { buildTable, IN_PLAY } from './table.js';

/** @import { Body, Vec2 } from 'carom' */

export const RADIUS = 0.34;
export const BALL = circle(RADIUS);
const TOP_SPEED = 48;
const TOP_SPIN = 0.6; // the cue strikes above the middle, which gives this share of a full roll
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
  /** @type {Map<Body, Spin>} Of those, and of the cue ball. */
  spins = new Map();
  shots = 0;
  angle = 0;
  /** Whether the latest shot potted the cue ball. */
  scratched = false;

  constructor() {
    this.table = buildTable(this.world);
    this.cueBall = this.#addBall({ x: -5, y: 0 }, '#fbf8ef');
    for (const [row, numbers] of RACK.entries()) {
      for (const [i, number] of numbers.entries()) {
        const spot = { x: 4.5 + row * Math.sqrt(3) * RADIUS, y: (2 * i - row) * RADIUS };
        this.balls.add(this.#addBall(spot, COLORS[(number - 1) % 8], number));
      }
    }
    this.table.pockets.on('enter', ({ visitor }) => this.#pot(visitor.body));
    this.table.cushions.on('hit', ({ b, normal }) => this.spins.get(b)?.meetCushion(normal));
    this.world.on('afterStep', (dt) => this.#settle(dt));
  }

  get ready() {
    return this.balls.size > 0 && this.cueBall.enabled && !this.#moving().length;
  }

  /**
   * @param {number} angle
   * @param {number} power From 0 to 1.
   */
  shoot(angle, power) {
    if (!this.ready) return;
    const speed = TOP_SPEED * power ** 1.5; // finer control of soft shots
    this.#launch(rotate({ x: speed, y: 0 }, angle));
    this.shots++;
    this.scratched = false;
  }

  /**
   * Turns the table and all that is on it, in mid-shot too, to suit the screen.
   * @param {number} angle
   */
  turnTo(angle) {
    const turn = angle - this.angle;
    this.angle = angle;
    for (const body of this.world.bodies) if (body.type === 'static') body.angle = angle;
    for (const [ball, spin] of this.spins) {
      ball.position = rotate(ball.position, turn);
      ball.velocity = rotate(ball.velocity, turn);
      spin.turn(turn);
    }
  }

  /** @param {Vec2} velocity The cue ball's. */
  #launch(velocity) {
    this.cueBall.velocity = velocity;
    const spin = /** @type {Spin} */ (this.spins.get(this.cueBall));
    spin.roll = { x: TOP_SPIN * velocity.x, y: TOP_SPIN * velocity.y };
  }

  /**
   * @param {Vec2} spot
   * @param {string} fill
   * @param {number} [number]
   */
  #addBall(spot, fill, number) {
    const ball = this.world.addBody({
      position: spot,
      shape: BALL,
      restitution: 0.98,
      friction: 0,
      fixedRotation: true,
      style: { fill, hidden: true },
      data: number,
    });
    this.spins.set(ball, new Spin(ball, RADIUS));
    return ball;
  }

  /** @param {Body} ball */
  #pot(ball) {
    if (this.balls.delete(ball)) {
      this.spins.delete(ball);
      ball.remove();
    } else if (ball === this.cueBall) {
      this.#launch({ x: 0, y: 0 });
      ball.enabled = false;
      this.scratched = true;
    }
  }

  #moving() {
    return [...this.spins.values()].filter(({ moving }) => moving);
  }

  /** @param {number} dt */
  #settle(dt) {
    const moving = this.#moving();
    for (const spin of moving) spin.rub(dt);
    if (!moving.length && !this.cueBall.enabled) this.#spotCueBall();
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
