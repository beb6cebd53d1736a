// The period of a value that swings, from the times at which it crosses a level. Any level serves a
// steady swing, but a dying one crosses only its level of rest at even intervals.

import { atRises, max, min } from './series.js';

/** A smaller swing than this share of the value is a single-precision number's rounding. */
const LEAST_SWING = 1e-5;
/** A swing that has died down to this share of the largest is too near its noise to be timed. */
const DEAD_SWING = 1e-2;

/**
 * The turning values, one for each visit to a side of the level.
 * @param {number[]} values
 * @param {number} level
 * @param {number} least How far from the level a visit must go.
 */
function peaksOf(values, level, least) {
  /** @type {number[]} */
  const places = [];
  values.forEach((value, place) => {
    if (Math.abs(value - level) <= least) return;
    const last = places.length - 1;
    const peak = values[places[last]];
    if (last < 0 || peak > level !== value > level) places.push(place);
    else if (Math.abs(value - level) > Math.abs(peak - level)) places[last] = place;
  });
  // From rest, the second step goes three times as far as the first.
  const fromRest = 2 * Math.abs(values[1] - values[0]) < Math.abs(values[2] - values[1]);
  return places
    .filter((place) => (place > 0 || fromRest) && place < values.length - 1)
    .map((place) => values[place]);
}

/**
 * Three peaks in turn lie at distances from the level of rest that shrink by one ratio, which gives
 * that level (Aitken's extrapolation). A better level finds later, smaller peaks.
 * @param {number[]} values
 * @param {number} level The first guess.
 * @param {number} least
 */
function levelOfRest(values, level, least) {
  for (let known = 2; ; ) {
    const peaks = peaksOf(values, level, least);
    if (peaks.length <= known) return level;
    known = peaks.length;
    const [a, b, c] = peaks.slice(-3);
    level = c - (c - b) ** 2 / (a - 2 * b + c);
  }
}

/** That of the last whole cycle. @type {(values: number[], times: number[]) => number} */
export function period(values, times) {
  const [low, high] = [min(values), max(values)];
  if (high - low < LEAST_SWING * Math.abs(high)) return Number.NaN;
  const least = (DEAD_SWING * (high - low)) / 2;
  const level = levelOfRest(values, (low + high) / 2, least);
  const alive = values.slice(
    0,
    values.findLastIndex((value) => Math.abs(value - level) > least) + 1,
  );
  const crossings = [1, -1]
    .flatMap((sign) =>
      atRises(
        alive.map((value) => sign * (value - level)),
        times,
      ),
    )
    .sort((a, b) => b - a);
  return crossings[0] - crossings[2];
}
