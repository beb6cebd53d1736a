// Times one scene in one engine, in Node or in a browser. Times are milliseconds.
import { openSim, range, seededRandom, worst } from './sim.js';

/** @import { Engine, Scene } from './types.js' */

/**
 * @typedef {object} Figures
 * @property {number} step The mean step.
 * @property {number} tail The 99th-percentile step.
 * @property {number | null} flaw JSON turns NaN into null.
 * @property {number} [read]
 * @property {number} [rays]
 * @property {number} [rollback]
 */

/** @param {() => unknown} work */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** @param {number[]} values */
export const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** @param {number[]} values */
export const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));

/**
 * The value that has the given share of all before it, in order.
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

/**
 * The median of each measurement. They take turns, so that a noisy moment hits all alike.
 * @param {(() => number)[]} measurements
 */
export function takingTurns(measurements) {
  const turns = range(9).map(() => measurements.map((measure) => measure()));
  return measurements.map((_, m) =>
    percentile(
      turns.map((turn) => turn[m]),
      0.5,
    ),
  );
}

/**
 * The median time of `work`, repeated for long enough that most runs are optimised code.
 * @param {() => unknown} work
 */
function repeat(work) {
  const times = [];
  for (const end = performance.now() + 400; performance.now() < end; ) times.push(time(work));
  return percentile(times, 0.5);
}

/**
 * @param {Engine} engine
 * @param {Scene} scene
 * @param {number} steps
 */
export function play(engine, scene, steps) {
  const sim = openSim(engine, scene.world);
  const built = scene.build(sim);
  const times = [];
  for (let frame = 0; frame < steps; frame++) {
    built.tick?.(frame);
    times.push(time(sim.step));
  }
  return { sim, times, ...built };
}

/**
 * The mean and the worst step of each run. The runs take turns, three times, and each step counts
 * with its least time, which leaves out the host's compiler and the machine's noise.
 * @param {[Engine, Scene][]} runs
 */
export function steadySteps(runs) {
  const rounds = range(3).map(() =>
    runs.map(([engine, scene]) => {
      const { sim, times, flaw } = play(engine, scene, scene.steps);
      const flawed = !(flaw() <= scene.maxFlaw);
      sim.free();
      return { times, flawed };
    }),
  );
  return rounds[0].map(({ times, flawed }, run) => {
    const least = times.map((_, step) =>
      Math.min(...rounds.map((round) => round[run].times[step])),
    );
    return { mean: mean(least), worst: worst(least), flawed };
  });
}

/**
 * @param {Engine} engine
 * @param {Scene} scene
 * @param {boolean} [warm] Whether to play it all before it is timed, and not only its start.
 */
export async function measureScene(engine, scene, warm) {
  play(engine, scene, warm ? scene.steps : 40).sim.free();
  await new Promise((resolve) => setTimeout(resolve, 300)); // let the optimising compiler finish
  const { sim, times, bodies, flaw } = play(engine, scene, scene.steps);
  /** @type {Figures} */
  const figures = { step: mean(times), tail: percentile(times, 0.99), flaw: flaw() };
  if (!scene.extras) return figures;

  const { ray, rollback } = sim;
  const random = seededRandom(9);
  figures.read = repeat(() => sim.sumPoses(bodies));
  if (ray) {
    figures.rays = repeat(() => {
      for (let i = 0; i < 1000; i++) ray(random(-30, 30), 0, random(-20, 20), -40);
    });
  }
  if (rollback) figures.rollback = repeat(rollback);
  return figures;
}
