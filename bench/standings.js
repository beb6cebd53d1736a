// Turns the rounds of each scene into leads: how many times as fast the first engine is.
import { geometricMean } from './timing.js';

/** @import { Figures } from './timing.js' */

/**
 * @typedef {object} Result
 * @property {string} name
 * @property {number} maxFlaw
 * @property {Figures[][]} rounds Each has the figures of every engine.
 */

/**
 * Each engine's best round, or Infinity if it has no such figure.
 * @param {Result} result
 * @param {Exclude<keyof Figures, 'flaw'>} figure
 */
export const bestOf = ({ rounds }, figure) =>
  rounds[0].map((_, engine) =>
    Math.min(...rounds.map((round) => round[engine][figure] ?? Infinity)),
  );

/** @param {number[]} times */
export const leadOf = ([own, ...peers]) => Math.min(...peers) / own;

/** @param {Result} result */
export const flawsOf = ({ rounds }) => rounds[0].map(({ flaw }) => flaw ?? Infinity);

/**
 * @param {string[]} engines
 * @param {Result[]} results
 */
export function summarize(engines, results) {
  const leads = results.map((result) => leadOf(bestOf(result, 'step')));
  const overall = geometricMean(leads);
  const least = Math.min(...leads);
  const flawed = results
    .filter((result) => !(flawsOf(result)[0] <= result.maxFlaw))
    .map(({ name }) => name);
  const figures = `geometric mean ${overall.toFixed(2)}x, least ${least.toFixed(2)}x`;
  const line = `${engines[0]} against the fastest peer: ${figures}, flawed: ${flawed.join(' ') || 'none'}`;
  return { mean: overall, least, flawed, line };
}
