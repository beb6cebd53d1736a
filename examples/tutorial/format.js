/**
 * Two decimals, and no "-0.00".
 * @param {number} value
 */
export const number = (value) => (Math.abs(value) < 0.005 ? 0 : value).toFixed(2);

/** @param {import('carom').Vec2} vector */
export const pair = ({ x, y }) => `(${number(x)}, ${number(y)})`;
