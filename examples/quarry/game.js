import { World } from 'carom';
import { subdivide } from 'carom/cut';
import { buildLevel, FLAG, GEMS, hangRope, START } from './level.js';
import { slash, throwBomb } from './tools.js';

/** @import { Body, Vec2 } from 'carom' */
/** @import { Input } from '../common/controls.js' */
/** @import { Mark } from './tools.js' */

const RUN_SPEED = 6;
const JUMP_SPEED = 9;
const GRAB_REACH = 0.6;
/** The push, in m/s², with which the hero works up a swing. */
const PUMP = 4;
const BOMB_PAUSE = 0.3; // seconds
const ABYSS = -12;

/** @type {(a: Vec2, b: Vec2) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Quarry {
  world = new World({ gravity: { x: 0, y: -18 } });
  gems = new Set(GEMS);
  /** @type {Mark[]} */
  marks = [];
  facing = 1;
  won = false;
  /** @type {Body | null} A character is not for hanging from joints, so this stands in for it on the rope. */
  swinger = null;
  #mayGrab = true;
  #lastBomb = -Infinity;
  /** @type {Input} */
  #held = { x: 0, up: false, down: false };

  /** @param {() => Input} readInput */
  constructor(readInput) {
    const { world } = this;
    this.terrain = buildLevel(world);
    subdivide(this.terrain);
    this.rope = hangRope(world, this.terrain);
    this.hero = world.addCharacter({
      position: START,
      width: 0.6,
      height: 1.2,
      mass: 4,
      maxSlope: 1,
      style: { hidden: true },
    });
    world.on('beforeStep', () => this.#steer(readInput()));
    world.on('afterStep', () => this.#judge());
  }

  /** The body that is where the hero is. */
  get player() {
    return this.swinger ?? this.hero.body;
  }

  /** @param {Vec2} target */
  bomb(target) {
    const { world } = this;
    if (world.time - this.#lastBomb < BOMB_PAUSE) return;
    this.#lastBomb = world.time;
    throwBomb(world, this.hero.body, this.player.position, target, (at) =>
      this.marks.push({ from: at, to: at, time: world.time }),
    );
  }

  /** @param {Vec2} from @param {Vec2} to */
  slash(from, to) {
    slash(this.world, from, to);
    this.marks.push({ from, to, time: this.world.time });
  }

  /** @param {Input} input */
  #steer(input) {
    const { hero, swinger } = this;
    const { x, y } = this.player.position;
    const before = this.#held;
    this.#held = input;
    this.facing = input.x || this.facing;
    /** @type {(far: number, up: number) => Vec2} */
    const ahead = (far, up) => ({ x: x + this.facing * far, y: y + up });
    if (input.dig) this.bomb(ahead(2.5, 0.5));
    // A steep cut, so that what is above it slides off.
    if (input.down && !before.down) this.slash(ahead(0.1, 1.4), ahead(2, -0.55));
    if (swinger) {
      swinger.applyForce({ x: input.x * PUMP * swinger.mass, y: 0 });
      if (input.up && !before.up) this.#letGo(swinger);
      return;
    }
    hero.velocity = { x: input.x * RUN_SPEED, y: hero.velocity.y };
    if (input.up && hero.ground) hero.jump(JUMP_SPEED);
    // A jump from a wall gets the hero out of any crater.
    else if (input.up && !before.up && hero.wall)
      hero.velocity = { x: input.x * RUN_SPEED, y: JUMP_SPEED };
    const link = this.rope.findLast(({ position }) => distance(position, { x, y }) < GRAB_REACH);
    if (link && this.#mayGrab && !hero.ground) this.#grab(link);
    this.#mayGrab ||= !link;
  }

  /** @param {Body} link */
  #grab(link) {
    const { world, hero } = this;
    const { position, velocity } = hero;
    const style = { hidden: true };
    this.swinger = world.addBody({
      position,
      velocity,
      shape: hero.body.shapes[0].geometry,
      mass: 4,
      fixedRotation: true,
      style,
    });
    world.addJoint({ type: 'revolute', a: this.swinger, b: link, anchor: position });
    hero.body.enabled = false;
  }

  /** @param {Body} swinger */
  #letGo(swinger) {
    const { hero } = this;
    const { position, velocity } = swinger;
    swinger.remove();
    this.swinger = null;
    this.#mayGrab = false;
    hero.body.enabled = true;
    hero.position = position;
    hero.velocity = { x: velocity.x, y: Math.max(velocity.y, 0) + 0.7 * JUMP_SPEED };
  }

  #judge() {
    const { world, hero } = this;
    const { position } = this.player;
    for (const gem of this.gems) if (distance(gem, position) < 1) this.gems.delete(gem);
    this.won ||= !this.gems.size && distance(position, FLAG) < 1.5;
    this.marks = this.marks.filter(({ time }) => world.time - time < 1);
    if (position.y < ABYSS) {
      if (this.swinger) this.#letGo(this.swinger);
      Object.assign(hero, { position: START, velocity: { x: 0, y: 0 } });
    }
    // A rope whose rock was blasted falls. The next one hangs from the sky, so the way stays open.
    if (!this.swinger && this.rope[0].y < ABYSS) {
      for (const link of this.rope) link.remove();
      this.rope = hangRope(world, null);
    }
    for (const body of world.bodies) {
      if (body.y < ABYSS && (body.data === 'loose' || body.name === 'bomb')) body.remove();
    }
  }
}
