// Turns fragments into shapes that the engine is sure to take. Nothing here changes the world.
import { untangle } from './clip.js';
import { inMetres, inUnits, polygonOf } from './outlines.js';
import { isWhole } from './pieces.js';
import { minus, moved } from './regions.js';

/** @import { ShapeOptions, Vec2 } from '../api.js' */
/** @import { Fragment } from './pieces.js' */
/** @import { Region } from './regions.js' */
/** @import { Subject } from './subject.js' */

/** Polygons that the engine is sure to take. @param {Subject} subject @param {Region} region */
export const checkedPolygons = ({ body, engine, units }, region) =>
  untangle(region, (each) => engine.accepts(body, polygonOf(each, units))).map((each) =>
    polygonOf(each, units),
  );

/**
 * New shapes for a fragment, in a frame with this origin.
 * @param {Subject} subject
 * @param {Fragment} fragment
 * @param {Vec2} origin
 * @returns {ShapeOptions[]}
 */
export function copiedShapes(subject, fragment, origin) {
  const { units } = subject;
  const { geometry, cell, surface, shape } = fragment.piece;
  const material = { ...surface, data: shape.data };
  if (isWhole(fragment) && !cell) {
    const offset = minus(inMetres(geometry.offset ?? { x: 0, y: 0 }, units), origin);
    return [{ ...geometry, offset: inUnits(offset, units), ...material }];
  }
  const region = moved(fragment.region, (point) => minus(point, origin));
  if (geometry.type === 'chain') {
    const points = region.rings[0].map((point) => inUnits(point, units));
    return [{ type: 'chain', points, loop: geometry.loop, ...material }];
  }
  return checkedPolygons(subject, region).map((polygon) => ({ ...polygon, ...material }));
}
