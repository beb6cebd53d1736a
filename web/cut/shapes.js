// Turns fragments into shapes that the engine is sure to take. Nothing here changes the world.
import { chunksOf } from './chunks.js';
import { untangle } from './clip.js';
import { inMetres, inUnits, polygonOf } from './outlines.js';
import { isWhole } from './pieces.js';
import { minus, moved } from './regions.js';

/** @import { ShapeOptions, Vec2 } from '../api.js' */
/** @import { Fragment, Piece } from './pieces.js' */
/** @import { Region } from './regions.js' */
/** @import { Subject } from './subject.js' */

/** A shape that can shatter goes as a whole, so it stays one. @param {Piece} piece */
export const mayBeChunked = ({ isSolid, surface }) => isSolid && surface.breakImpulse === null;

/** @type {(subject: Subject, region: Region) => ShapeOptions[]} */
const polygonsOf = ({ body, engine, units }, region) =>
  untangle(region, (each) => engine.accepts(body, polygonOf(each, units))).map((each) =>
    polygonOf(each, units),
  );

/**
 * The geometry of a fragment that stays with its body.
 * @param {Subject} subject
 * @param {Fragment} fragment
 * @param {boolean} isTerrain
 */
export function keptGeometry(subject, { piece, region }, isTerrain) {
  const chunks = isTerrain && mayBeChunked(piece) ? chunksOf(region) : [region];
  return chunks.flatMap((chunk) => polygonsOf(subject, chunk));
}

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
  return polygonsOf(subject, region).map((polygon) => ({ ...polygon, ...material }));
}
