/** @import { Vec2 } from 'carom' */

/**
 * Rounds as on paper: halves go away from zero, and there is no "-0".
 * @type {(value: number, places: number) => number}
 */
export function round(value, places) {
  const scaled = Number((Math.abs(value) * 10 ** places).toPrecision(12)); // 1.005 is a half too
  return (Math.sign(value) * Math.round(scaled)) / 10 ** places || 0;
}

/**
 * The engine's last digits go first, or an energy of 10.125 could read as 10.12 before an impact
 * and 10.13 after it.
 * @param {number} value
 */
export const measured = (value) => Number(value.toPrecision(5));

/** One of the engine's numbers, to two decimals. @param {number} value */
export const number = (value) => round(measured(value), 2).toFixed(2);

/** @param {Vec2} vector */
export const pair = ({ x, y }) => `(${number(x)}, ${number(y)})`;

/** A number with all its decimals, such as one that the reader chose. @param {number} value */
export const exact = (value) =>
  round(value, 6)
    .toFixed(6)
    .replace(/\.?0+$/, '');

/** @param {Vec2} vector */
export const exactPair = ({ x, y }) => `(${exact(x)}, ${exact(y)})`;
