// Runs an experiment in metres and in pixels with y down, alone and among many other bodies.
import { it } from 'node:test';
import { circle, World } from 'carom';

export { near } from '../api/support.js';

export const G = 9.81;
export const TAU = 2 * Math.PI;
export const range = (count, item) => Array.from({ length: count }, (_, i) => item(i));

const CROWD = 300;

/** Its arguments and its readings are in metres, with y up. */
class Rig {
  constructor({ unit, crowded }, gravity) {
    this.unit = unit;
    this.crowded = crowded;
    /** The sign of an angle. */
    this.hand = unit === 1 ? 1 : -1;
    this.world = new World({
      unitsPerMeter: unit,
      yDown: unit !== 1,
      gravity: this.at(0, -gravity),
    });
    for (let i = 0; crowded && i < CROWD; i++) {
      this.ball(1000 + 2 * (i % 50), 2 * Math.floor(i / 50), 0.25, {
        gravityScale: 0,
        angularVelocity: 5,
      });
    }
  }

  at(x, y) {
    return { x: x * this.unit, y: y * this.unit * this.hand };
  }

  read({ x, y }) {
    return { x: x / this.unit, y: (y / this.unit) * this.hand };
  }

  ball(x, y, radius, options) {
    const shape = circle(radius * this.unit);
    return this.world.addBody({ position: this.at(x, y), shape, mass: 1, ...options });
  }

  fixed(shape, options) {
    return this.world.addBody({ type: 'static', shape, ...options });
  }

  speed(body) {
    return Math.hypot(body.velocity.x, body.velocity.y) / this.unit;
  }

  /** Kinetic, and potential under Earth's gravity. */
  energy(body) {
    const spinning = (body.inertia / this.unit ** 2) * body.angularVelocity ** 2;
    return (
      (body.mass * this.speed(body) ** 2 + spinning) / 2 +
      body.mass * G * this.read(body.centerOfMass).y
    );
  }

  /** Stops early if `afterStep` returns true. */
  run(seconds, afterStep) {
    for (let i = 0; i < Math.round(60 * seconds); i++) {
      this.world.step();
      if (afterStep?.() === true) break;
    }
  }

  /** The times, from now, at which a value changes its sign. */
  crossings(seconds, value) {
    const start = this.world.time;
    const times = [];
    let before = value();
    this.run(seconds, () => {
      const now = value();
      if (before * now < 0) times.push(this.world.time - start - now / (now - before) / 60);
      before = now;
    });
    return times;
  }

  period(seconds, value) {
    const [first, , third] = this.crossings(seconds, value);
    return third - first;
  }
}

const SETTINGS = [
  ['in metres', { unit: 1, crowded: false }],
  ['in pixels', { unit: 50, crowded: false }],
  ['in a crowd', { unit: 1, crowded: true }],
];

/** `test` gets a function that makes a rig with that gravity. */
export function everywhere(title, test) {
  for (const [name, setting] of SETTINGS) {
    it(`${title}, ${name}`, () => {
      const rigs = [];
      test((gravity = G) => {
        rigs.push(new Rig(setting, gravity));
        return rigs.at(-1);
      });
      for (const { world } of rigs) world.dispose();
    });
  }
}
