// What `carom/cut` may know of bodies and shapes beyond the API. A classic script has its own copy of
// each class, so these go by an object's kind, and reach the engine through its world.
import { wrongKind } from './checks.js';

/** @import { Body } from './body.js' */
/** @import { Shape } from './shape.js' */

/**
 * Returns the value if it is a body that can be cut, and otherwise says why not.
 * @param {any} value
 * @param {string} name
 * @param {string} expected
 * @returns {Body}
 */
export function cuttable(value, name, expected) {
  // A character or a soft body is refused for what it is, whether it or its body was given.
  const owners = [value?.body?._values?.character, value?.body?._values?.soft?.owner];
  const body = value?._kind !== 'body' && owners.includes(value) ? value?.body : value;
  if (body?._kind !== 'body') throw wrongKind(name, expected, value);
  body._core.live();
  if (body.removed) throw new Error(`${name} is a body that was removed`);
  if (body._live().character) throw new TypeError(`${name} is a character, which cannot be cut`);
  if (body._live().soft) throw new TypeError(`${name} is a soft body, which cannot be cut`);
  return body;
}

/** @param {any} value */
export const isShape = (value) => value?._kind === 'shape';

/** Its world's units and engine. @param {Body | Shape} member */
export const settingOf = ({ _core: { units, recut } }) => ({ units, engine: recut });

/** Whether its world has not been disposed of. @param {Body} body */
export const hasWorld = (body) => body._core.handle !== 0;

/** Unlike `body.shapes`, this freezes no list. @param {Body} body */
export const hasShapes = (body) => body._shapeList.length > 0;

/** The options that it has now, but for its motion. @param {Body} body */
export const valuesOf = (body) => ({ ...body._live(), style: body._style });

/** @param {Shape} shape */
export const surfaceOf = (shape) => shape._live();

/** The surface that it had when it was removed. @param {Shape} shape */
export const lastSurfaceOf = (shape) => shape._lastValues;

/** Null unless it is a tile map. @param {Shape} shape */
export const gridOf = (shape) => shape._grid;

/** Its geometry, also after its removal, unless it is a tile map. @param {Shape} shape */
export const plainGeometryOf = (shape) => shape._form;
