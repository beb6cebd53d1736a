// What the scenes of water are made and measured with, in any engine.

/**
 * @typedef {object} Setup
 * @property {number[][]} walls Static lines, each as two points.
 * @property {number[][]} [water] The particles.
 * @property {{ x: number, y: number, hw: number, hh: number, density: number, cup?: boolean }} [box]
 *   It is kinematic with no density, and as a `cup` has three sides of no thickness.
 *
 * @typedef {object} Sim
 * @property {() => void} step
 * @property {(x: number, y: number, vx?: number, vy?: number) => void} add
 * @property {(x: number, y: number) => void} gravity
 * @property {() => Float32Array} positions In the order of creation.
 * @property {() => number[]} box Its x, y and angle.
 * @property {(vx: number, vy: number, spin: number) => void} drive
 * @property {() => number} [bytes]
 * @property {() => void} free
 *
 * @typedef {(setup: Setup) => Sim} Make
 * @typedef {(x: number, y: number) => boolean} Keep
 */

export const S = 0.04; // Particle spacing, m.
export const G = 10;
export const DT = 1 / 60;

/** @type {(w: number, h?: number) => number[][]} */
export const tank = (w, h = 40) => [
  [0, 0, w, 0],
  [0, 0, 0, h],
  [w, 0, w, h],
];

/** @type {(x0: number, y0: number, w: number, h: number, keep?: Keep) => number[][]} */
export function block(x0, y0, w, h, keep = () => true) {
  const points = [];
  for (let j = 0; j < Math.round(h / S); j++)
    for (let i = 0; i < Math.round(w / S); i++)
      points.push([x0 + (i + 0.5) * S, y0 + (j + 0.5) * S]);
  return points.filter(([x, y]) => keep(x, y));
}

/** @param {number[] | Float32Array} a */
export const mean = (a) => [...a].reduce((s, x) => s + x, 0) / a.length;

/** @param {number} x */
export const round = (x, digits = 2) => +x.toFixed(digits);

/**
 * The x (k = 0) or the y of the particles that are kept.
 * @type {(p: Float32Array, k: number, keep?: Keep) => Float32Array}
 */
export const axis = (p, k, keep = () => true) =>
  p.filter((_, i) => i % 2 === k && keep(p[i - k], p[i - k + 1]));

/** @type {(sim: Sim, seconds: number, after?: (time: number, step: number) => void) => void} */
export function play(sim, seconds, after = () => {}) {
  for (let i = 1; i <= Math.round(seconds / DT); i++) {
    sim.step();
    after(i * DT, i);
  }
}

/**
 * Steps once. Speed is taken from displacement, so that position corrections count too.
 * @type {(sim: Sim, count?: number) => number}
 */
export function rmsSpeed(sim, count) {
  const a = sim.positions();
  sim.step();
  const b = sim.positions();
  const n = count ?? a.length / 2;
  let sum = 0;
  for (let i = 0; i < 2 * n; i++) sum += (b[i] - a[i]) ** 2;
  return Math.sqrt(sum / n) / DT;
}

/**
 * The surface between x0 and x1: half a spacing above the highest row's worth of particles.
 * @type {(p: Float32Array, x0: number, x1: number) => number}
 */
export function level(p, x0, x1) {
  const ys = axis(p, 1, (x) => x >= x0 && x < x1).sort();
  return mean(ys.slice(-Math.round((x1 - x0) / S))) + S / 2;
}
