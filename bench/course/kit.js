// The apparatus that the course's problems share, and the list that they add themselves to.
import { box, circle, World } from '../../web/index.js';
import { G } from '../sim.js';

/** @import { Body, BodyOptions, Joint, Vec2, WorldOptions } from 'carom' */

/**
 * `got` and `want` are left on a case after it has run.
 * @typedef {{ limit: number, error: () => number, got?: number, want?: number }} CourseCase
 */

const { PI, sin, cos, sqrt, abs, hypot } = Math;

/**
 * World options for every problem. Assign a tiny timeStep here to check a set-up.
 * @type {WorldOptions}
 */
export const tuning = {};
/** @type {Record<string, CourseCase>} */
export const cases = {};
/** Metres and kilograms to a problem's units. Time follows, since gravity stays the same. */
const SCALES = { metre: [1, 1], bench: [0.05, 0.02] };

export const DEG = PI / 180;
/** @type {(x: number, y: number) => Vec2} */
export const V = (x, y) => ({ x, y });
/** @param {Body} b */
export const speed = (b) => hypot(b.velocity.x, b.velocity.y);
/** @param {Vec2} v */
export const norm = (v) => hypot(v.x, v.y);
/** @param {Body} b */
export const kinetic = (b) =>
  0.5 * b.mass * speed(b) ** 2 + 0.5 * b.inertia * b.angularVelocity ** 2;
/** @param {Body[]} bodies */
export const energy = (bodies) =>
  bodies.reduce((e, b) => e + kinetic(b) + b.mass * G * b.centerOfMass.y, 0);
/** @type {<T>(n: number, f: (i: number) => T) => T[]} */
export const range = (n, f) => Array.from({ length: n }, (_, i) => f(i));
/** @type {(a: number, b: number) => number} */
export const agm = (a, b) => {
  for (let i = 0; i < 12; i++) [a, b] = [(a + b) / 2, sqrt(a * b)];
  return a;
};

/** @type {World[]} */
let worlds = [];

export function world(g = V(0, -G)) {
  const w = new World({ gravity: g, ...tuning });
  worlds.push(w);
  return w;
}
export const space = () => world(V(0, 0));

/**
 * Steps for T seconds, or until each() returns true.
 * @param {World} w
 * @param {number} T
 * @param {() => unknown} [each]
 */
export function run(w, T, each) {
  for (let n = Math.round(T / w.timeStep); n > 0; n--) {
    w.step();
    if (each?.()) return;
  }
}

/**
 * The times at which f() rises through zero.
 * @param {World} w
 * @param {number} T
 * @param {() => number} f
 */
export function crossings(w, T, f, most = Infinity) {
  /** @type {number[]} */
  const out = [];
  let last = f();
  run(w, T, () => {
    const now = f();
    if (last < 0 && now >= 0) out.push(w.time - (w.timeStep * now) / (now - last));
    last = now;
    return out.length >= most;
  });
  return out;
}
/** @type {(w: World, T: number, f: () => number) => number} */
export const period = (w, T, f) => {
  const t = crossings(w, T, f);
  return t.length < 3 ? 0 : (t[t.length - 1] - t[0]) / (t.length - 1);
};
/** @type {(w: World, x: number, y: number, width: number, height: number, o?: BodyOptions) => Body} */
export const slab = (w, x, y, width, height, o) =>
  w.addBody({ type: 'static', position: V(x, y), shape: box(width, height), ...o });
/** @type {(w: World, L: number, o?: BodyOptions) => Body} */
export const floor = (w, L, o) => slab(w, 0, -L / 2, 100 * L, L, o);
/** @type {(w: World, a: Body, to: Vec2, o?: object) => Joint} */
export const rod = (w, a, to, o) =>
  w.addJoint({ type: 'distance', a, anchorA: a.position, anchorB: to, ...o });
/** @type {(w: World, a: Body, to: Vec2, length: number, o?: object) => Joint} */
export const rope = (w, a, to, length, o) =>
  rod(w, a, to, { limit: { min: 0, max: length }, ...o });
/** @type {(k: number, m: number) => number} */
export const hertz = (k, m) => sqrt(k / m) / (2 * PI);

/**
 * I = beta m r^2, from a weightless disc with two dense dots inside.
 * @param {number} r
 * @param {number} beta
 */
export function roller(r, beta) {
  if (beta === 0.5) return circle(r);
  const s = r / 100,
    d = sqrt(beta * r * r - (s * s) / 2);
  return [
    circle(r, { density: 1e-5 }),
    ...[d, -d].map((x) => circle(s, { offset: V(x, 0), density: 1e6, mask: 0 })),
  ];
}

/**
 * Adds a case. solve() returns [got, want], or [got, want, what to divide the difference by].
 * @param {string} title
 * @param {number} limit
 * @param {() => number[]} solve
 */
export function one(title, limit, solve) {
  /** @type {CourseCase} */
  const c = {
    limit,
    error() {
      try {
        const [got, want, unit = abs(want)] = solve();
        Object.assign(c, { got, want });
        const e = abs(got - want) / unit;
        return Number.isNaN(e) ? Infinity : e;
      } finally {
        for (const w of worlds) w.dispose();
        worlds = [];
      }
    },
  };
  cases[title] = c;
}

/**
 * Adds a case at each scale. solve() is given the units of length, mass and time.
 * @param {string} title
 * @param {number} limit
 * @param {(L: number, M: number, T: number) => number[]} solve
 */
export function both(title, limit, solve) {
  for (const [name, [L, M]] of Object.entries(SCALES))
    one(`${title} [${name}]`, limit, () => solve(L, M, sqrt(L)));
}

/** @type {(L: number, M: number, t: number, mu: number, width: number, height: number) => [World, Body]} */
export function incline(L, M, t, mu, width, height) {
  const w = world();
  w.addBody({
    type: 'static',
    angle: -t,
    shape: box(200 * L, L, { offset: V(0, -L / 2) }),
    friction: mu,
  });
  return [
    w,
    w.addBody({
      position: V((sin(t) * height) / 2, (cos(t) * height) / 2),
      angle: -t,
      shape: box(width, height),
      mass: M,
      friction: mu,
    }),
  ];
}

/**
 * The value between lo and hi at which gives() turns true.
 * @param {number} lo
 * @param {number} hi
 * @param {(value: number) => boolean} gives
 */
export function threshold(lo, hi, gives) {
  for (let i = 0; i < 9; i++) {
    const m = (lo + hi) / 2;
    if (gives(m)) hi = m;
    else lo = m;
  }
  return (lo + hi) / 2;
}
