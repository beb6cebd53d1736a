// One small vocabulary for building a scene in any engine. Metres, y up, 60 steps a second.

/** @import { BodyOptions, Case, Engine, Loop, Shape, Sim, SimOptions } from './types.js' */

export const G = 9.81;
export const DT = 1 / 60;

/** @param {number} radius */
export const circle = (radius) => ({ radius });
/**
 * @param {number} length
 * @param {number} radius
 */
export const capsule = (length, radius) => ({ length, radius });
/**
 * @param {number} width
 * @param {number} height
 */
export const box = (width, height, x = 0, y = 0) => ({ width, height, x, y });
/** @param {Loop['loop']} points */
export const loop = (points) => ({ loop: points });

/**
 * @param {number} sides
 * @param {number} radius
 */
export function ngon(sides, radius) {
  /** @type {(_: unknown, i: number) => { x: number, y: number }} */
  const corner = (_, i) => ({
    x: radius * Math.cos((2 * Math.PI * i) / sides),
    y: radius * Math.sin((2 * Math.PI * i) / sides),
  });
  return { points: Array.from({ length: sides }, corner) };
}

/** @type {BodyOptions} */
const BODY = {
  type: 'dynamic',
  angle: 0,
  vx: 0,
  vy: 0,
  spin: 0,
  density: 1,
  friction: 0.6,
  bounce: 0,
  ghost: false,
  group: 0,
  awake: true,
  bullet: false,
};

/** @typedef {(shapes: Shape | Shape[] | Loop, x: number, y: number, options?: Partial<BodyOptions>) => unknown} Add */

/**
 * @param {Engine} engine
 * @param {SimOptions} [options]
 */
export function openSim(engine, { gravity = -G, sleep = false, dt = DT } = {}) {
  const native = engine.create({ gravity, sleep });
  /** @type {Add} */
  const add = (shapes, x, y, options) =>
    native.add({ ...BODY, shapes: [shapes].flat(), x, y, ...options });
  return {
    ...native,
    add,
    /** @type {Add} */
    fixed: (shapes, x, y, options) => add(shapes, x, y, { type: 'static', ...options }),
    step: () => native.step(dt),
    /**
     * @param {number} seconds
     * @param {(time: number) => void} [afterStep]
     */
    run(seconds, afterStep) {
      for (let i = 1; i <= Math.round(seconds / dt); i++) {
        native.step(dt);
        afterStep?.(i * dt);
      }
    },
  };
}

/**
 * Four walls, one metre thick, around a `width` by `height` room centred on the origin.
 * @param {number} width
 * @param {number} height
 */
export const room = (width, height) => [
  box(width + 2, 1, 0, -height / 2 - 0.5),
  box(width + 2, 1, 0, height / 2 + 0.5),
  box(1, height, -width / 2 - 0.5, 0),
  box(1, height, width / 2 + 0.5, 0),
];

/** @param {number} seed */
export function seededRandom(seed) {
  return (low = 0, high = 1) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * seed) / 2 ** 32;
  };
}

/**
 * Ways to draw a scene's numbers. Neighbouring seeds give unrelated draws.
 * @param {number} seed
 */
export function drawing(seed) {
  const random = seededRandom(Math.imul(seed, 2654435761) >>> 0);
  random();
  return {
    random,
    /**
     * Evenly on a logarithmic scale.
     * @type {(low: number, high: number) => number}
     */
    spread: (low, high) => low * (high / low) ** random(),
    /** @type {<T>(...choices: T[]) => T} */
    pick: (...choices) => choices[Math.floor(random(0, choices.length))],
  };
}

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, i) => i);
/**
 * @template T
 * @param {number} columns
 * @param {number} rows
 * @param {(x: number, y: number, i: number) => T} make
 */
export const grid = (columns, rows, make) =>
  range(columns * rows).map((i) => make(i % columns, Math.floor(i / columns), i));
/** @param {number[]} values */
export const worst = (values) => values.reduce((a, b) => Math.max(a, b), 0);

/**
 * Runs a case in an engine, and frees the worlds that it opened.
 * @param {Engine} engine
 * @param {Case} chosen
 */
export function errorOf(engine, { error }) {
  /** @type {Sim[]} */
  const opened = [];
  try {
    return error((options) => opened[opened.push(openSim(engine, options)) - 1]);
  } finally {
    for (const sim of opened) sim.free();
  }
}
