// Keeps terrain as polygons of few corners, so that a crater only clips those that it meets.
import { cornersOf, grown, spanOf } from './bounds.js';
import { gridStep, intersect } from './clip.js';
import { regionOf } from './regions.js';

/** @import { Piece } from './pieces.js' */
/** @import { Region } from './regions.js' */

/** Room for two whole craters. Fewer would make more seams and shapes, and more would slow each crater. */
const MOST_CORNERS = 80;

/** A shape that can shatter goes as a whole, so it stays one. @param {Piece} piece */
export const mayBeChunked = ({ isSolid, surface }) => isSolid && surface.breakImpulse === null;

/** @type {(region: Region) => number} */
const countCorners = ({ rings }) => rings.reduce((sum, ring) => sum + ring.length, 0);

/** @type {(region: Region) => boolean} */
export const isLarge = (region) => countCorners(region) > MOST_CORNERS;

/**
 * The middle of the widest gap between corners along an axis, among those that leave a third of
 * the corners on each side. A seam that passes close to a corner would make slivers.
 * @param {Region} region
 * @param {'x' | 'y'} axis
 */
function seamAcross(region, axis) {
  const places = new Float64Array(countCorners(region));
  let next = 0;
  for (const ring of region.rings) for (const corner of ring) places[next++] = corner[axis];
  places.sort();
  const third = Math.ceil(places.length / 3);
  const seam = { axis, at: 0, gap: 0 };
  for (let i = third; i <= places.length - third; i++) {
    const gap = places[i] - places[i - 1];
    if (gap > seam.gap) Object.assign(seam, { at: places[i] - gap / 2, gap });
  }
  return seam;
}

/**
 * Divides a region along the axes, where seams are exactly flush, until no part is large.
 * @param {Region} region
 * @returns {Region[]}
 */
export function chunksOf(region) {
  if (!isLarge(region)) return [region];
  const step = gridStep(region.bounds);
  const around = grown(region.bounds, spanOf(region.bounds) / 8);
  const [across, along] = [seamAcross(region, 'x'), seamAcross(region, 'y')];
  const { axis, at, gap } = across.gap >= along.gap ? across : along;
  if (gap < 2 * step) return [region];
  const halves = axis === 'x' ? [{ maxX: at }, { minX: at }] : [{ maxY: at }, { minY: at }];
  return halves
    .flatMap((half) => intersect(region, regionOf([cornersOf({ ...around, ...half })])))
    .flatMap(chunksOf);
}
