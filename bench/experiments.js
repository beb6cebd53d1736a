// The set-ups that the cases measure, for any masses, sizes and speeds.
import { drift, pinning } from './scenes.js';
import { box, circle, range, worst } from './sim.js';

/** @import { BodyOptions, Open, Shape, Sim } from './types.js' */

export const SPACE = { gravity: 0 };
/** @param {number} bounce */
export const smooth = (bounce) => ({ bounce, friction: 0 });
/** @type {(sim: Sim, mass: number, x: number, y: number, options?: Partial<BodyOptions>) => unknown} */
export const ball = (sim, mass, x, y, options) =>
  sim.add(circle(0.5), x, y, { density: mass / (Math.PI * 0.25), ...options });
/** @type {(sim: Sim, options?: Partial<BodyOptions>) => unknown} */
export const floor = (sim, options) => sim.fixed(box(400, 2), 0, -1, options);
/** @type {(got: number, want: number) => number} */
export const off = (got, want) => Math.abs(got / want - 1);

/**
 * Runs on, and gives the most that `measure` was after any step.
 * @param {Sim} sim
 * @param {number} seconds
 * @param {(time: number) => number} measure
 */
export function peak(sim, seconds, measure) {
  let most = 0;
  sim.run(seconds, (time) => {
    most = Math.max(most, measure(time));
  });
  return most;
}

/**
 * Worst velocity error of a head-on collision against j = -(1 + e) vn / (1/ma + 1/mb), over the
 * closing speed.
 * @param {Open} open
 * @param {number} ma
 * @param {number} mb
 * @param {number} va
 * @param {number} vb
 * @param {number} e
 */
export function headOn(open, ma, mb, va, vb, e) {
  const sim = open(SPACE);
  const a = ball(sim, ma, 0, 0, { vx: va, ...smooth(e) });
  const b = ball(sim, mb, 1 + 0.31 * (va - vb), 0, { vx: vb, ...smooth(e) });
  sim.run(1);
  const j = (-(1 + e) * (vb - va)) / (1 / ma + 1 / mb);
  return (
    Math.max(Math.abs(sim.state(a).vx - (va - j / ma)), Math.abs(sim.state(b).vx - (vb + j / mb))) /
    (va - vb)
  );
}

/**
 * The heights that a dropped shape reaches after each bounce.
 * @param {Open} open
 * @param {Shape} shape
 * @param {number} height
 * @param {number} e
 * @param {number} seconds
 */
export function apexes(open, shape, height, e, seconds) {
  const sim = open();
  floor(sim, smooth(e));
  const body = sim.add(shape, 0, height + 0.5, smooth(e));
  /** @type {number[]} */
  const heights = [];
  let before = sim.state(body);
  sim.run(seconds, () => {
    const now = sim.state(body);
    if (before.vy > 0 && now.vy <= 0) heights.push(Math.max(before.y, now.y) - 0.5);
    before = now;
  });
  return heights.length ? heights : [0];
}

/**
 * How fast a shape moves down a slope after two seconds.
 * @param {Open} open
 * @param {Shape} shape
 * @param {number} angle
 * @param {number} friction
 */
export function onSlope(open, shape, angle, friction) {
  const sim = open();
  sim.fixed(box(200, 1), 0, 0, { angle, friction });
  const body = sim.add(shape, -Math.sin(angle), Math.cos(angle), { angle, friction });
  sim.run(2);
  return Math.hypot(sim.state(body).vx, sim.state(body).vy);
}

/**
 * @param {Open} open
 * @param {number} count
 * @param {number} struck
 * @param {number} speed
 */
export function cradle(open, count, struck, speed) {
  const sim = open(SPACE);
  const balls = range(count).map((i) =>
    ball(sim, 1, i < struck ? i - 0.77 : i, 0, { vx: i < struck ? speed : 0, ...smooth(1) }),
  );
  sim.run(1.5);
  return worst(
    balls.map((b, i) => Math.abs(sim.state(b).vx / speed - (i >= count - struck ? 1 : 0))),
  );
}

/**
 * @param {Open} open
 * @param {number} ratio
 */
export function heavyOnLight(open, ratio) {
  const sim = open();
  floor(sim);
  const moved = drift(sim, [
    sim.add(box(1, 1), 0, 0.5),
    sim.add(box(1, 1), 0, 1.5, { density: ratio }),
  ]);
  return peak(sim, 5, moved);
}

/**
 * @param {Open} open
 * @param {number} links
 * @param {number} ratio
 */
export function wreckingBall(open, links, ratio) {
  const sim = open();
  const { pin, gaps } = pinning(sim);
  let last = sim.fixed(circle(0.1), 0, 0, { ghost: true });
  for (const i of range(links + 1)) {
    const next =
      i < links
        ? sim.add(box(0.5, 0.1), 0.5 * i + 0.25, 0, { density: 20, ghost: true })
        : ball(sim, ratio, 0.5 * i + 0.5, 0, { ghost: true });
    pin(last, next, 0.5 * i, 0);
    last = next;
  }
  return peak(sim, 6, () => gaps().reduce((a, b) => a + b)) / (0.5 * links);
}

/**
 * The share of 20 shots, at 60 to 345 m/s, that end up behind a 5 cm wall.
 * @param {Open} open
 * @param {BodyOptions['type']} wallType
 * @param {boolean} bullet
 */
export function shots(open, wallType, bullet) {
  const through = range(20).filter((i) => {
    const sim = open(SPACE);
    const wall = sim.add(box(0.05, 6), 10, 0, { type: wallType, density: 1000 });
    const shot = sim.add(i % 2 ? circle(0.05) : box(0.1, 0.1), 0.137 * i, 0, {
      vx: 60 + 15 * i,
      bullet,
    });
    sim.run(0.5);
    return !(sim.state(shot).x < sim.state(wall).x);
  });
  return through.length / 20;
}

/**
 * @param {Open} open
 * @param {Shape} shape
 * @param {number} speed
 * @param {number} height
 */
export function overTiles(open, shape, speed, height) {
  const sim = open();
  for (const i of range(120)) sim.fixed(box(1, 1), i - 2, -0.5, smooth(0));
  const body = sim.add(shape, 0, height, { vx: speed, ...smooth(0) });
  const most = peak(sim, 5, () => off(sim.state(body).vx, speed));
  return sim.state(body).y > 0 ? most : Infinity;
}
