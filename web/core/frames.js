// Turns directions between a body's frame and the world's. C does the turning, because Math.sin
// differs from host to host, but it only takes points: so it is given a far one.
import { distance, tamed, ZERO } from './units.js';

/** @import { Body } from './body.js' */
/** @import { Vec2 } from './types.js' */

/** In metres: so far that the rounding of the body's position is lost in it. */
const FAR = 2 ** 20;

/**
 * @param {Body} body
 * @param {Vec2} direction
 * @param {Vec2} from
 * @param {'toLocal' | 'toWorld'} method
 */
function turned(body, direction, from, method) {
  const reach = FAR * body._core.units.length;
  const unit = tamed(direction);
  const near = body[method](from);
  // Towards the origin, so that the far point stays within the limit on coordinates.
  const sign = unit.x * from.x + unit.y * from.y > 0 ? -1 : 1;
  const far = body[method]({
    x: from.x + sign * reach * unit.x,
    y: from.y + sign * reach * unit.y,
  });
  return normalized({ x: sign * (far.x - near.x), y: sign * (far.y - near.y) });
}

/** @param {Vec2} direction */
export function normalized(direction) {
  // Single precision hides the last-place differences that a world's units make.
  const { x, y } = tamed(direction);
  const length = distance(ZERO, { x, y });
  return Object.freeze({ x: Math.fround(x / length) + 0, y: Math.fround(y / length) + 0 });
}

/** @type {(body: Body, direction: Vec2) => Vec2} */
export const directionToLocal = (body, direction) =>
  turned(body, direction, body.position, 'toLocal');

/** @type {(body: Body, direction: Vec2) => Vec2} */
export const directionToWorld = (body, direction) => turned(body, direction, ZERO, 'toWorld');
