// Arithmetic on a value's readings at the steps of a run.

/** @param {number[]} values */
export const min = (values) => values.reduce((a, b) => Math.min(a, b));
/** @param {number[]} values */
export const max = (values) => values.reduce((a, b) => Math.max(a, b));

/** Whether the values have risen through zero on the way to this one. @type {(value: number, i: number, values: number[]) => boolean} */
export const hasRisen = (value, i, values) => value > 0 && values[i - 1] <= 0;

/**
 * The `readings` at each moment that `values` rise through zero, which lies between two steps.
 * @type {(values: number[], readings: number[]) => number[]}
 */
export const atRises = (values, readings) =>
  values.flatMap((value, i) => {
    if (!hasRisen(value, i, values)) return [];
    const share = value / (value - values[i - 1]);
    return [readings[i] + share * (readings[i - 1] - readings[i])];
  });
