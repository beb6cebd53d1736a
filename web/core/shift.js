// world.shift(). C moves what it holds, and this moves the positions that read back as given.
import { CaromError, MAX_COORDINATE } from '../generated/layout.js';
import { c, ok } from './engine.js';
import { point } from './quantities.js';
import { inwardVec } from './units.js';

/** @import { Core } from './core.js' */
/** @import { Vec2 } from './types.js' */

/**
 * @param {Core} core
 * @param {unknown} given
 */
export function shift(core, given) {
  const { units } = core;
  const offset = point(given, 'offset', units);
  const { x, y } = inwardVec(offset, units.vector);
  const limit = MAX_COORDINATE * units.length;
  const result = c.carom_world_shift(core.live(), x, y);
  if (result === CaromError.badValue) {
    throw new RangeError(
      `offset would take something further than ${limit} from the origin: remove what has been left behind`,
    );
  }
  ok(result);

  /** @type {(at: Vec2) => Vec2} */
  const moved = (at) => Object.freeze({ x: at.x + offset.x, y: at.y + offset.y });
  for (const joint of core.joints.list()) {
    const values = joint._live();
    const { target, groundA, groundB, points } = values;
    if (target) joint._keep({ ...values, target: moved(target) });
    if (points) joint._keep({ ...values, points: Object.freeze(points.map(moved)) });
    if (groundA && groundB)
      joint._keep({ ...values, groundA: moved(groundA), groundB: moved(groundB) });
  }
  for (const field of core.fields.list()) {
    const position = moved(field.position);
    // As in C, a field that is the same everywhere stops at the limit.
    if (Math.max(Math.abs(position.x), Math.abs(position.y)) <= limit)
      field._keep({ ...field._live(), position });
  }
  core.origin = moved(core.origin);
  core.roster = null;
}
