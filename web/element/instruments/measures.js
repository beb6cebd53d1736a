// What a formula can measure of a run. Each takes the values at its steps so far, and their times.

import { period } from './period.js';
import { max, min } from './series.js';

/** @typedef {(values: number[], times: number[]) => number} Measure */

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
