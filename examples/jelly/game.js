import { box, circle, World } from 'carom';
import {
  blue,
  earth,
  green,
  orange,
  pink,
  slate,
  teal,
  violet,
  yellow,
} from '../common/palette.js';
import { seededRandom } from '../common/random.js';

/** @import { Body, SoftBody, Vec2 } from 'carom' */

export const JAR = { width: 4, height: 4.4, wall: 0.15 };
export const DROP_HEIGHT = JAR.height + 0.6;
/** A fruit's `data` is its place in this list. */
export const FRUITS = [
  { name: 'blueberry', radius: 0.17, color: blue },
  { name: 'cherry', radius: 0.24, color: '#d9434e' },
  { name: 'grape', radius: 0.32, color: violet },
  { name: 'lime', radius: 0.41, color: teal },
  { name: 'lemon', radius: 0.52, color: yellow },
  { name: 'orange', radius: 0.65, color: orange },
  { name: 'grapefruit', radius: 0.8, color: pink },
  { name: 'coconut', radius: 0.98, color: earth },
  { name: 'watermelon', radius: 1.2, color: green },
];
const DROPPED_KINDS = 4;
// In seconds.
const RELOAD = 0.4;
const GRACE = 2.5;

export class JellyJar {
  world = new World();
  score = 0;
  /** The largest kind so far. */
  best = 0;
  /** The kind that is dropped next. */
  next = 0;
  /** How long fruit has stood above the rim. */
  overflow = 0;
  #aim = 0;
  #loadedAt = 0;
  #random;

  /** @param {number} seed */
  constructor(seed) {
    this.#random = seededRandom(seed);
    const { width, height, wall } = JAR;
    const sides = [-1, 1].map((side) =>
      box(wall, height, { offset: { x: (side * (width + wall)) / 2, y: height / 2 } }),
    );
    const base = box(width + 2 * wall, wall, { offset: { x: 0, y: -wall / 2 } });
    this.world.addBody({ type: 'static', shape: [base, ...sides], style: { fill: slate } });
    this.world.on('begin', ({ a, b }) => this.#merge(a, b));
    this.world.on('beforeStep', (dt) => this.#watchRim(dt));
  }

  get over() {
    return this.overflow > GRACE;
  }

  get loaded() {
    return !this.over && this.world.time >= this.#loadedAt;
  }

  /** Where the next fruit hangs, clear of the walls. */
  get aim() {
    const reach = JAR.width / 2 - FRUITS[this.next].radius;
    return Math.min(Math.max(this.#aim, -reach), reach);
  }
  set aim(x) {
    this.#aim = x;
  }

  drop() {
    if (!this.loaded) return;
    this.add(this.next, { x: this.aim, y: DROP_HEIGHT });
    this.next = Math.floor(this.#random(0, DROPPED_KINDS));
    this.#loadedAt = this.world.time + RELOAD;
  }

  /** @type {(kind: number, position: Vec2) => SoftBody} */
  add(kind, position) {
    const { radius, color } = FRUITS[kind];
    this.best = Math.max(this.best, kind);
    return this.world.addSoftBody({
      shape: circle(radius),
      position,
      modulus: 120,
      damping: 0.02,
      friction: 0.2,
      style: { fill: color },
      data: kind,
    });
  }

  /**
   * The new fruit overlaps its neighbours, which make room for it without being thrown.
   * @type {(a: Body, b: Body) => void}
   */
  #merge(a, b) {
    const kind = a.data;
    if (a.removed || b.removed || this.over || typeof kind !== 'number' || kind !== b.data) return;
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    a.remove();
    b.remove();
    this.score += 2 ** (kind + 1);
    const grown = FRUITS[kind + 1];
    if (!grown) return;
    const reach = JAR.width / 2 - grown.radius;
    const x = Math.min(Math.max(middle.x, -reach), reach);
    this.add(kind + 1, { x, y: Math.max(middle.y, grown.radius) });
  }

  /** @param {number} dt */
  #watchRim(dt) {
    if (this.over) return;
    const bodies = this.world.softBodies.map(({ body }) => body);
    const above = bodies.some((body) => body.y > JAR.height && body.contacts().length > 0);
    this.overflow = above ? this.overflow + dt : 0;
    if (bodies.some(({ y }) => y < -1)) this.overflow = Infinity;
  }
}
