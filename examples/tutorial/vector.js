/** @import { Vec2 } from 'carom' */

/** @type {(a: Vec2, b: Vec2, times?: number) => Vec2} */
export const plus = (a, b, times = 1) => ({ x: a.x + b.x * times, y: a.y + b.y * times });
/** @type {(a: Vec2, b: Vec2) => Vec2} */
export const minus = (a, b) => plus(a, b, -1);
/** @type {(a: Vec2, b: Vec2) => number} */
export const cross = (a, b) => a.x * b.y - a.y * b.x;
/** @type {(a: Vec2, b: Vec2) => number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y;
/** @type {(a: Vec2) => number} */
export const length = (a) => Math.hypot(a.x, a.y);
/** @type {(a: Vec2) => Vec2} */
export const perpendicular = (a) => ({ x: -a.y, y: a.x });
export const ZERO = { x: 0, y: 0 };
