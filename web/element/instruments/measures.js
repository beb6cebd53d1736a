// What a formula can measure of a run. Each takes the values at its steps so far, and their times.

/** @typedef {(values: number[], times: number[]) => number} Measure */

/** @param {number[]} values */
const min = (values) => values.reduce((a, b) => Math.min(a, b));
/** @param {number[]} values */
const max = (values) => values.reduce((a, b) => Math.max(a, b));

/**
 * The `readings` at each moment that `values` rise through zero, which lies between two steps.
 * @type {(values: number[], readings: number[]) => number[]}
 */
export const atRises = (values, readings) =>
  values.flatMap((value, i) => {
    if (!(value > 0 && values[i - 1] <= 0)) return [];
    const share = value / (value - values[i - 1]);
    return [readings[i] + share * (readings[i - 1] - readings[i])];
  });

/** A smaller swing than this share of the value is a single-precision number's rounding. */
const LEAST_SWING = 1e-5;

/** That of the last whole cycle, by its crossings of the middle. @type {Measure} */
function period(values, times) {
  const [low, high] = [min(values), max(values)];
  if (high - low < LEAST_SWING * Math.abs(high)) return Number.NaN;
  const crossings = [1, -1]
    .flatMap((sign) =>
      atRises(
        values.map((value) => sign * (value - (low + high) / 2)),
        times,
      ),
    )
    .sort((a, b) => b - a);
  return crossings[0] - crossings[2];
}

/** By the trapezoid rule, as a long run's older steps are thinned. @type {Measure} */
function mean(values, times) {
  const area = values.reduce(
    (sum, value, i) => (i ? sum + (value + values[i - 1]) * (times[i] - times[i - 1]) : 0),
    0,
  );
  return values.length > 1 ? area / 2 / (times[times.length - 1] - times[0]) : values[0];
}

/** @type {Record<string, Measure>} */
export const MEASURES = { start: ([first]) => first, min, max, mean, period };
