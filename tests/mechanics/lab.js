// A world that is set up and read in metres with y up, whatever its own units and step rate.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { box, World } from '../../web/index.js';

export const G = 9.81;
export const TAU = 2 * Math.PI;
export const at = (x, y) => ({ x, y });
export const SPACE = { gravity: at(0, 0) };
export const smooth = (restitution) => ({ friction: 0, restitution });
export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const sum = (items, term) => items.reduce((total, item) => total + term(item), 0);

export const SETTINGS = [
  { rate: 60, unit: 1 },
  { rate: 30, unit: 1 },
  { rate: 120, unit: 1 },
  { rate: 60, unit: 50 },
];

export function near(got, want, tolerance, what = 'value') {
  assert.ok(
    Math.abs(got - want) <= tolerance,
    `${what}: ${got} is not within ${tolerance} of ${want}`,
  );
}

/** To within a share of the value wanted. */
export const close = (got, want, share, what) => near(got, want, share * Math.abs(want), what);

export const atMost = (got, most, what = 'value') =>
  assert.ok(got <= most, `${what}: ${got} is over ${most}`);

const LENGTHS = /^(radius|width|height|length|cornerRadius|size|surfaceSpeed|breakForce|maxForce)$/;
const VECTORS = /^(position|velocity|offset|gravity|axis|target|(anchor|ground)[AB]?)$/;
const ANGLES = /^(angle|angularVelocity)$/;

const mapValues = (object, convert) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(key, value)]));

/** Reads a body. */
class Probe {
  constructor(lab, body) {
    this.lab = lab;
    this.body = body;
  }
  get x() {
    return this.body.centerOfMass.x / this.lab.unit;
  }
  get y() {
    return this.body.centerOfMass.y / this.lab.upUnit;
  }
  get vx() {
    return this.body.velocity.x / this.lab.unit;
  }
  get vy() {
    return this.body.velocity.y / this.lab.upUnit;
  }
  get speed() {
    return Math.hypot(this.vx, this.vy);
  }
  get angle() {
    return this.body.angle * this.lab.hand;
  }
  get spin() {
    return this.body.angularVelocity * this.lab.hand;
  }
  get mass() {
    return this.body.mass;
  }
  get inertia() {
    return this.body.inertia / this.lab.unit ** 2;
  }
  get kinetic() {
    return (this.mass * this.speed ** 2 + this.inertia * this.spin ** 2) / 2;
  }
  /** Under Earth's gravity. */
  get energy() {
    return this.kinetic + this.mass * G * this.y;
  }
  /** About the origin. */
  get angularMomentum() {
    return this.mass * (this.x * this.vy - this.y * this.vx) + this.inertia * this.spin;
  }
  set(values) {
    Object.assign(this.body, this.lab.convert(values));
  }
}

/** Makes, reads and changes a joint. */
class Link {
  constructor(lab, { a, b, limit, motor, spring, ...options }) {
    this.lab = lab;
    this.type = options.type;
    this.scale = ['revolute', 'weld', 'gear'].includes(this.type) ? lab.hand : lab.unit;
    const parts = this.parts({ limit, motor, spring });
    this.joint = lab.world.addJoint({ a: a.body, b: b?.body, ...lab.convert(options), ...parts });
  }
  parts(given) {
    const { scale, lab } = this;
    const turns = ['revolute', 'wheel'].includes(this.type);
    const convert = {
      limit({ min, max }) {
        const ends = [min * scale, max * scale];
        return { min: Math.min(...ends), max: Math.max(...ends) };
      },
      motor: ({ speed, maxForce }) => ({
        speed: speed * (turns ? lab.hand : lab.unit),
        maxForce: maxForce * lab.unit ** (turns ? 2 : 1),
      }),
      spring: (spring) => mapValues(spring, (key, n) => (key === 'target' ? n * scale : n)),
      target: (point) => lab.vector(point),
    };
    return mapValues(given, (key, part) => part && convert[key](part));
  }
  set(parts) {
    Object.assign(this.joint, this.parts(parts));
  }
  get position() {
    return this.joint.position / this.scale;
  }
  get force() {
    return at(this.joint.force.x / this.lab.unit, this.joint.force.y / this.lab.upUnit);
  }
  get torque() {
    return this.joint.torque / (this.lab.unit * this.lab.upUnit);
  }
}

export class Lab {
  /** A unit other than 1 also turns y down, as on a canvas. */
  constructor({ rate, unit }, options = {}) {
    const hand = unit === 1 ? 1 : -1;
    Object.assign(this, { rate, unit, hand, upUnit: hand * unit, steps: 0 });
    const units = { timeStep: 1 / rate, unitsPerMeter: unit, yDown: hand < 0 };
    this.world = new World({ ...units, ...this.convert(options) });
  }

  vector({ x, y }) {
    return at(x * this.unit, y * this.upUnit);
  }

  convert(options) {
    return mapValues(options, (key, value) => {
      if (LENGTHS.test(key)) return value * this.unit;
      if (VECTORS.test(key)) return this.vector(value);
      if (ANGLES.test(key)) return value * this.hand;
      if (key === 'points') return value.map((point) => this.vector(point));
      if (key === 'shape') return [value].flat().map((shape) => this.convert(shape));
      return value;
    });
  }

  add(shape, x, y, options) {
    const body = this.world.addBody(this.convert({ shape, position: at(x, y), ...options }));
    return new Probe(this, body);
  }

  fixed(shape, x, y, options) {
    return this.add(shape, x, y, { type: 'static', ...options });
  }

  /** Its top is at y = 0. */
  floor(options) {
    return this.fixed(box(400, 1), 0, -0.5, options);
  }

  /** Four walls, whose inner faces are `half` from the origin. */
  room(half, thickness, options) {
    const [span, middle] = [2 * (half + thickness), half + thickness / 2];
    for (const side of [-middle, middle]) {
      this.fixed(box(thickness, span), side, 0, options);
      this.fixed(box(span, thickness), 0, side, options);
    }
  }

  join(options) {
    return new Link(this, options);
  }

  get time() {
    return this.steps / this.rate;
  }

  run(seconds, afterStep) {
    for (let i = 0; i < Math.round(seconds * this.rate); i++) {
      this.world.step();
      this.steps++;
      afterStep?.();
    }
  }

  /** The greatest value of `read` after any step. */
  peak(seconds, read) {
    let most = -Infinity;
    this.run(seconds, () => {
      most = Math.max(most, read());
    });
    return most;
  }

  /** The mean time from one rise of `read` through zero to the next. */
  period(seconds, read) {
    const rises = [];
    let before = read();
    this.run(seconds, () => {
      const now = read();
      if (before < 0 && now >= 0) rises.push(this.time - now / (now - before) / this.rate);
      before = now;
    });
    return (rises.at(-1) - rises[0]) / (rises.length - 1);
  }
}

/** Runs the test at each step rate, and in pixels. */
export function inEveryLab(name, test, options) {
  for (const setting of SETTINGS) {
    it(`${name} (${setting.rate} Hz${setting.unit > 1 ? ', pixels' : ''})`, () => {
      const lab = new Lab(setting, options);
      test(lab);
      lab.world.dispose();
    });
  }
}
