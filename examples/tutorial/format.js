/**
 * Two decimals, and no "-0.00". The engine's last digits go first, or an energy of 10.125 could
 * read as 10.12 before an impact and 10.13 after it.
 * @param {number} value
 */
export const number = (value) =>
  (Math.abs(value) < 0.005 ? 0 : Number(value.toPrecision(5))).toFixed(2);

/** @param {import('carom').Vec2} vector */
export const pair = ({ x, y }) => `(${number(x)}, ${number(y)})`;
