import { it } from 'node:test';
import { box, World } from 'carom';
import { at, near } from '../api/support.js';

const SETTINGS = [
  { rate: 60, width: 0.5, height: 1.8, speed: 3 },
  { rate: 30, width: 0.8, height: 1.2, speed: 8 },
  { rate: 120, width: 0.3, height: 0.9, speed: 1 },
  { rate: 240, width: 1, height: 1, speed: 4 },
  { rate: 60, width: 0.5, height: 1.8, speed: 3, outline: 'box' },
  { rate: 30, width: 1.2, height: 0.8, speed: 8, outline: 'box' },
  { rate: 60, width: 1.2, height: 0.6, speed: 3 },
];

export const degrees = (angle) => (angle * Math.PI) / 180;

/** A world, and one character whose feet the scene places and watches. */
class Game {
  constructor(setting, options) {
    Object.assign(this, setting);
    this.world = new World({ timeStep: 1 / setting.rate, ...options });
  }

  fixed(shape, options) {
    return this.world.addBody({ type: 'static', shape, ...options });
  }

  /** A static box, by its sides. */
  slab(left, right, top, options, depth = 1) {
    const position = at((left + right) / 2, top - depth / 2);
    return this.fixed(box(right - left, depth), { position, ...options });
  }

  floor(options) {
    return this.slab(-200, 200, 0, options);
  }

  spawn(x, y, options) {
    const { width, height, outline } = this;
    const position = at(x, y + height / 2);
    this.hero = this.world.addCharacter({
      position,
      width,
      height,
      outline,
      stepHeight: 0.3,
      ...options,
    });
    this.world.step();
    return this.hero;
  }

  get x() {
    return this.hero.body.x;
  }

  /** That of its corners. */
  get radius() {
    return this.outline === 'box' ? 0 : Math.min(this.width, this.height) / 2;
  }

  /** How far its middle stays from where a flat face meets one that is turned by this angle. */
  standOff(angle) {
    return this.width / 2 - this.radius + this.radius * Math.tan(angle / 2);
  }

  /** The height of the feet. */
  get y() {
    return this.hero.body.y - this.height / 2;
  }

  /** Steers as a game does: sets the level speed, and hands the vertical one back. */
  play(seconds, speed, afterStep) {
    for (let i = 0; i < Math.round(seconds * this.rate); i++) {
      this.hero.velocity = at(speed, this.hero.velocity.y);
      this.world.step();
      afterStep?.();
    }
  }

  /** For as long as it takes to go that far with nothing in the way. */
  walk(distance, afterStep) {
    this.play(Math.abs(distance) / this.speed, Math.sign(distance) * this.speed, afterStep);
  }

  jump(speed) {
    this.hero.velocity = at(this.hero.velocity.x, speed);
  }
}

/** Runs the test with several sizes, speeds and step rates. */
export function inEverySetting(name, test, options) {
  for (const setting of SETTINGS) {
    const { rate, width, height, speed, outline = 'capsule' } = setting;
    it(`${name} (${outline} of ${width} x ${height}, ${speed} m/s, ${rate} Hz)`, () =>
      test(new Game(setting, options)));
  }
}

/** Runs the test in metres, and in pixels with y down. Its kit takes metres with y up. */
export function inBothUnits(name, test, options) {
  for (const [unit, turn] of [
    [1, 1],
    [32, -1],
  ]) {
    it(`${name} (${turn > 0 ? 'metres' : 'pixels'})`, () => {
      const world = new World({ unitsPerMeter: unit, yDown: turn < 0, ...options });
      const length = (metres) => metres * unit;
      const to = (x, y) => at(unit * x, unit * turn * y);
      const add = (x, y, shape, more) => world.addBody({ position: to(x, y), shape, ...more });
      const slab = (x, y, width, height, more) =>
        add(x, y, box(length(width), length(height)), { type: 'static', ...more });
      const crate = (x, y, more, side = 1) => slab(x, y, side, side, { type: 'dynamic', ...more });
      const nearPoint = (got, x, y, tolerance = 1e-4) =>
        near(at(got.x / unit, (turn * got.y) / unit), at(x, y), tolerance);
      test({ world, turn, length, to, add, slab, crate, nearPoint });
    });
  }
}
