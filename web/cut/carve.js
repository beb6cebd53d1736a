import { gridOf } from '../core/insides.js';
import { anchoredOf, planReshape, takeOut } from './apply.js';
import { boundsAround } from './bounds.js';
import { isLarge, mayBeChunked } from './chunks.js';
import { piecesOf, solidRegionsOf } from './pieces.js';
import { contains, moved } from './regions.js';
import { Subject } from './subject.js';

/** @import { Body, ShapeOptions, Vec2 } from '../api.js' */

/**
 * Takes an area out of a body, with any joint that is anchored there. On terrain, it costs the same
 * whatever the terrain's size, and wakes only what is near.
 * @param {Body} body
 * @param {ShapeOptions} shape Any with an inside.
 * @param {Vec2} position In the world.
 * @returns {Body[]} The bodies that there now are of this one, the largest first. That first one is
 *   the body itself. If nothing is left, it is removed and the list is empty.
 */
export function carve(body, shape, position) {
  const subject = new Subject(body);
  const { engine, units } = subject;
  const geometry = engine.checkedGeometry(body, shape, 'shape');
  const at = subject.checkedPoint(position, 'position');
  const cutter = solidRegionsOf(geometry, units, engine).map((region) =>
    moved(region, ({ x, y }) => subject.toLocal({ x: at.x + x, y: at.y + y })),
  );
  if (!cutter.length) throw new TypeError(`shape is a ${geometry.type}, which has no inside`);
  const bounds = boundsAround(cutter);
  const lost = anchoredOf(subject, engine.jointsNear(body, subject.boundsInWorld(bounds))).filter(
    ({ anchor }) => cutter.some((region) => contains(region, anchor)),
  );
  const bodies = takeOut(subject, subject.piecesFor(bounds), cutter);
  if (!bodies) return [body];
  for (const { joint } of lost) joint.remove();
  return bodies;
}

/**
 * Divides the large polygons of a static or kinematic body into small ones, as its first crater
 * would. Calling this while a level loads takes that work out of the game. Nothing wakes.
 * @param {Body} body
 * @returns {void}
 */
export function subdivide(body) {
  const subject = new Subject(body);
  if (subject.isDynamic) return;
  const pieces = body.shapes
    .filter((shape) => !gridOf(shape) && shape.geometry.type === 'polygon')
    .flatMap((shape) => piecesOf(shape))
    .filter((piece) => mayBeChunked(piece) && isLarge(piece.region));
  if (!pieces.length) return;
  // A copy of its region marks a piece as changed.
  const fragments = pieces.map((piece) => ({ piece, region: { ...piece.region } }));
  planReshape(subject, pieces, fragments, { isTerrain: true, changed: null })();
}
