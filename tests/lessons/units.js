// Runs a lesson twice: in metres, and in pixels with y down. The test speaks of metres in both.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, circle, polygon, World } from 'carom';

export const G = 9.81;

export function close(actual, expected, tolerance, what = 'the value') {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${what} is ${actual}, not ${expected} ± ${tolerance}`,
  );
}

export const within = (actual, expected, share, what) =>
  close(actual, expected, Math.abs(expected) * share, what);

class Bench {
  constructor(metre, yDown, options) {
    this.metre = metre;
    this.turn = yDown ? -1 : 1;
    this.world = new World({ unitsPerMeter: metre, yDown, ...options });
  }

  at = (x, y) => ({ x: x * this.metre, y: y * this.metre * this.turn });
  si = ({ x, y }) => ({ x: x / this.metre, y: (y / this.metre) * this.turn });
  box = (width, height, extras) => box(width * this.metre, height * this.metre, extras);
  circle = (radius, extras) => circle(radius * this.metre, extras);
  polygon = (points) => polygon(points.map(([x, y]) => this.at(x, y)));
  size = (vector) => Math.hypot(vector.x, vector.y) / this.metre;
  joules = (energy) => energy / this.metre ** 2;

  ball(x, y, options) {
    return this.world.addBody({ shape: this.circle(0.05), position: this.at(x, y), ...options });
  }

  /** Its top is at y = 0. */
  floor(options) {
    const shape = this.box(100, 1);
    return this.world.addBody({ type: 'static', shape, position: this.at(0, -0.5), ...options });
  }

  /** Its surface is at y = 0. */
  water(options) {
    const pool = { area: this.box(40, 10), position: this.at(0, -5) };
    return this.world.addField({ type: 'fluid', density: 1, ...pool, ...options });
  }

  run(seconds, each) {
    for (let i = 0; i < Math.round(seconds / this.world.timeStep); i++) {
      this.world.step();
      each?.(this.world.time);
    }
  }
}

export const SPACE = { gravity: { x: 0, y: 0 } };

export function lesson(name, options, test) {
  it(`${name}, in metres`, () => test(new Bench(1, false, options)));
  it(`${name}, in pixels`, () => test(new Bench(50, true, options)));
}
