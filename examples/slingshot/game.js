import { box, circle, World } from 'carom';
import { fracture } from 'carom/cut';
import { LEVELS, MATERIALS } from './levels.js';

/** @import { Body, Shatter, Vec2 } from 'carom' */
/** @import { Aim } from '../common/aiming.js' */
/** @import { Part } from './levels.js' */

export const FIELD = { width: 22, height: 11, soil: 1 };
export const POUCH = { x: 3, y: 2.3 };
export const STONE_RADIUS = 0.33;

const TOP_SPEED = 17;
const ARC_SECONDS = 0.9;
/** In metres: far more than rounding moves a point of the arc, and far less than a hit does. */
const LEAST_BEND = 1e-4;
/** A lesser hit, as a share of a part's toughness, does no damage. */
const SCRATCH = 0.15;
/** A turn ends when all is still, or after this many seconds. */
const LONGEST_TURN = 6;
/** After the last stone, a tower that still sways gets this long to fall. */
const LONGEST_LAST_TURN = 12;
const STILL_SPEED = 0.15;
const SHARDS = 9;
/** In seconds. Then they are swept up, so that they prop nothing up for long. */
const SHARD_LIFE = 3;

/** @param {Body} body */
export const partOf = (body) => /** @type {Part | undefined} */ (body.data);

export class Slingshot {
  world = new World();
  level = 0;
  stonesLeft = 0;
  /** @type {'aiming' | 'flying' | 'won' | 'lost'} */
  state = 'aiming';
  shotAt = 0;
  /** @type {Map<Body, number>} Each shard of glass, with the time at which it goes. */
  shards = new Map();
  /** When the last gremlin went. */
  #clearedAt = Infinity;
  /** @type {(part: Part, body: Body) => void} Called just before a part is removed, unless it shattered. */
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
    world.on('shatter', (event) => this.shatter(event));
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
    for (const body of [...this.parts, ...this.shards.keys()]) body.remove();
    this.shards.clear();
    for (const options of LEVELS[level].parts) {
      this.world.addBody({ ...options, data: { ...options.data } });
    }
    this.level = level;
    this.stonesLeft = LEVELS[level].stones;
    this.state = 'aiming';
    this.#clearedAt = Infinity;
    this.stone.enabled = false;
  }

  /** @param {Aim} aim */
  launch({ angle, power }) {
    const speed = power * TOP_SPEED;
    const velocity = { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
    Object.assign(this.stone, { enabled: true, position: POUCH, velocity, angularVelocity: 0 });
  }

  /**
   * The start of the stone's path: off what is fixed, and up to the first part that it hits. A hit
   * may destroy that part, by a rule of the game that a prediction does not know.
   * @param {Aim} aim
   * @returns {Vec2[]}
   */
  arc(aim) {
    if (this.state !== 'aiming') return [];
    this.launch(aim);
    const path = this.world.predict(this.stone, ARC_SECONDS);
    this.stone.enabled = false;
    const impact = path.findIndex((_, i) => i >= 2 && this.#hitsPart(path.slice(i - 2, i + 1)));
    return impact < 0 ? path : path.slice(0, impact);
  }

  /**
   * Whether the stone leaves free flight in the last of three steps, within reach of a loose part.
   * @param {Vec2[]} positions
   */
  #hitsPart([first, second, third]) {
    const { gravity, timeStep } = this.world;
    const freeX = 2 * second.x - first.x;
    const freeY = 2 * second.y - first.y + gravity.y * timeStep ** 2;
    if (Math.hypot(third.x - freeX, third.y - freeY) < LEAST_BEND) return false;
    const reach = circle(STONE_RADIUS + 1.5 * TOP_SPEED * timeStep);
    const near = this.world.queryShape(reach, second, { ignore: this.stone });
    return near.some(({ body }) => body.type === 'dynamic');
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

  /** @param {Shatter} event */
  shatter(event) {
    const { body } = event.shape;
    for (const shard of fracture(event, { count: SHARDS, seed: body.index })) {
      // A shard has its pane's data, but is no part of the fort.
      shard.data = undefined;
      this.shards.set(shard, this.world.time + SHARD_LIFE);
    }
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
    const { time } = this.world;
    for (const [shard, end] of this.shards) {
      if (time < end) continue;
      shard.remove();
      this.shards.delete(shard);
    }
    if (!this.gremlins.length) {
      // A gremlin counts whenever it falls, after its turn too. In a turn, the crash is shown first.
      this.#clearedAt = Math.min(this.#clearedAt, time);
      if (this.state !== 'flying' || time - this.#clearedAt >= 1) this.state = 'won';
      return;
    }
    if (this.state !== 'flying') return;
    const isBusy = [this.stone, ...this.parts].some(
      (body) => !isGone(body) && Math.hypot(body.velocity.x, body.velocity.y) > STILL_SPEED,
    );
    const seconds = time - this.shotAt;
    const longest = this.stonesLeft ? LONGEST_TURN : LONGEST_LAST_TURN;
    if (seconds < 2 || (isBusy && seconds < longest)) return;
    this.state = this.stonesLeft ? 'aiming' : 'lost';
    this.stone.enabled = false;
  }
}
