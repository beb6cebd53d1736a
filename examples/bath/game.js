// The rules, with nothing of the page in them.
import { box, capsule, World } from 'carom';
import { carve } from 'carom/cut';
import { build, TUB } from './level.js';

/** @import { Vec2 } from 'carom' */

const SPADE = 0.3;
const BELOW = { shape: box(100, 20), position: { x: 0, y: -11 } };

export class Game {
  world = new World();
  parts = build(this.world);
  /** How far the wheel has turned, either way, in radians. */
  turned = 0;
  #start = this.world.snapshot();

  constructor() {
    const { water, wheel } = this.parts;
    this.world.on('beforeStep', () => {
      this.turned += Math.abs(wheel.angularVelocity) * this.world.timeStep;
      water.drain(BELOW.shape, BELOW.position);
    });
  }

  /** Digs a trench between two points. @param {Vec2} from @param {Vec2} to */
  dig(from, to) {
    const { ground } = this.parts;
    const [x, y] = [to.x - from.x, to.y - from.y];
    const trench = capsule(Math.max(Math.hypot(x, y), 0.01), SPADE, { angle: Math.atan2(-x, y) });
    if (!ground.removed) carve(ground, trench, { x: from.x + x / 2, y: from.y + y / 2 });
  }

  restart() {
    this.world.restore(this.#start);
    this.turned = 0;
  }

  /** `filled` is 1 at the line. */
  get score() {
    const { water, duck } = this.parts;
    const needed = TUB.width * TUB.line;
    const held = water.amountIn(box(TUB.width, TUB.height), { x: TUB.x, y: TUB.height / 2 });
    return {
      filled: held / needed,
      wheel: this.turned > 2 * Math.PI,
      duck: Math.abs(duck.x - TUB.x) < TUB.width / 2 && duck.y > 0 && duck.y < TUB.height,
      lost: water.count * water.spacing ** 2 < needed,
    };
  }
}
