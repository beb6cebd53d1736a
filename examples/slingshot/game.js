import { box, circle, World } from 'carom';
import { LEVELS, MATERIALS } from './levels.js';

/** @import { Body, Vec2 } from 'carom' */
/** @import { Part } from './levels.js' */

export const FIELD = { width: 22, height: 11, soil: 1 };
export const POUCH = { x: 3, y: 2.3 };
export const STONE_RADIUS = 0.33;

const TOP_SPEED = 17;
const ARC_SECONDS = 0.9;
/** A lesser hit, as a share of a part's toughness, does no damage. */
const SCRATCH = 0.15;
/** A turn ends when all is still, or after this many seconds. */
const LONGEST_TURN = 6;
const STILL_SPEED = 0.15;

/** @param {Body} body */
export const partOf = (body) => /** @type {Part | undefined} */ (body.data);

/** @typedef {{ angle: number, power: number }} Aim The power is from 0 to 1. */

export class Slingshot {
  world = new World();
  level = 0;
  stonesLeft = 0;
  /** @type {'aiming' | 'flying' | 'won' | 'lost'} */
  state = 'aiming';
  shotAt = 0;
  /** @type {(part: Part, body: Body) => void} Called just before a part is removed. */
  onDestroy = () => {};

  constructor() {
    const { world } = this;
    const position = { x: FIELD.width / 2, y: -FIELD.soil };
    world.addBody({ type: 'static', position, shape: box(4 * FIELD.width, 2 * FIELD.soil) });
    const surface = { restitution: 0.25, rollingResistance: 0.3 };
    this.stone = world.addBody({ shape: circle(STONE_RADIUS), mass: 3, ...surface });

    world.on('hit', ({ a, b, impulse }) => {
      for (const body of [a, b]) this.hurt(body, impulse);
    });
    world.on('shatter', ({ shape }) => this.destroy(shape.body));
    world.on('afterStep', () => this.judge());
    this.start(0);
  }

  get parts() {
    return this.world.bodies.filter(partOf);
  }

  get gremlins() {
    return this.parts.filter((body) => partOf(body)?.kind === 'gremlin');
  }

  /** @param {number} level */
  start(level) {
    for (const body of this.parts) body.remove();
    for (const options of LEVELS[level].parts) {
      this.world.addBody({ ...options, data: { ...options.data } });
    }
    this.level = level;
    this.stonesLeft = LEVELS[level].stones;
    this.state = 'aiming';
    this.stone.enabled = false;
  }

  /** @param {Aim} aim */
  launch({ angle, power }) {
    const speed = power * TOP_SPEED;
    const velocity = { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
    Object.assign(this.stone, { enabled: true, position: POUCH, velocity, angularVelocity: 0 });
  }

  /**
   * The start of the stone's path, through any glass and off anything else.
   * @param {Aim} aim
   * @returns {Vec2[]}
   */
  arc(aim) {
    if (this.state !== 'aiming') return [];
    this.launch(aim);
    const path = this.world.predict(this.stone, ARC_SECONDS);
    this.stone.enabled = false;
    return path;
  }

  /** @param {Aim} aim */
  shoot(aim) {
    if (this.state !== 'aiming') return;
    this.launch(aim);
    this.stonesLeft--;
    this.state = 'flying';
    this.shotAt = this.world.time;
  }

  /**
   * @param {Body} body
   * @param {number} impulse
   */
  hurt(body, impulse) {
    const part = partOf(body);
    const damage = part ? impulse / MATERIALS[part.kind].toughness : 0;
    if (!part || damage < SCRATCH) return;
    part.damage += damage;
    if (part.damage >= 1) this.destroy(body);
  }

  /** @param {Body} body */
  destroy(body) {
    const part = partOf(body);
    if (!part || body.removed) return;
    this.onDestroy(part, body);
    body.remove();
  }

  judge() {
    /** @param {Body} body */
    const isGone = ({ x }) => x < -2 || x > FIELD.width + 2;
    for (const body of this.parts.filter(isGone)) this.destroy(body);
    if (this.state !== 'flying') return;
    const isBusy = [this.stone, ...this.parts].some(
      (body) => !isGone(body) && Math.hypot(body.velocity.x, body.velocity.y) > STILL_SPEED,
    );
    const seconds = this.world.time - this.shotAt;
    const isCleared = !this.gremlins.length;
    if (seconds < 2 || (isBusy && seconds < LONGEST_TURN && !isCleared)) return;
    if (isCleared) this.state = 'won';
    else this.state = this.stonesLeft ? 'aiming' : 'lost';
    this.stone.enabled = isCleared;
  }
}
