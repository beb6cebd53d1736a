// A slice takes out a strip, the kerf, wherever the segment runs right through. The kerf is about a
// millionth of the body's size: just wide enough that rounding cannot close it.
import { distance } from '../core/units.js';
import { MIN_SIZE } from '../generated/layout.js';
import { takeOut } from './apply.js';
import { boundsAround, boundsOf, cornersOf, grown } from './bounds.js';
import { gridStep } from './clip.js';
import { chordsOf, regionOf } from './regions.js';
import { Subject } from './subject.js';

/** @import { Body, Vec2 } from '../api.js' */
/** @import { Region } from './regions.js' */

/** @typedef {[number, number]} Chord Distances along the segment. */

/** In steps of the grid. Rounding moves each side by up to two. */
const HALF_KERF = 5;
/** In half kerfs. The kerf runs this far past the segment, to get clear of an edge at a glancing angle. */
const OVERRUN = 256;

/**
 * Joins the chords that overlap, or are no further apart than `gap`.
 * @type {(chords: Chord[], gap: number) => Chord[]}
 */
function joined(chords, gap) {
  /** @type {Chord[]} */
  const runs = [];
  for (const [start, end] of chords.sort((a, b) => a[0] - b[0])) {
    const last = runs.at(-1);
    if (last && start <= last[1] + gap) last[1] = Math.max(last[1], end);
    else runs.push([start, end]);
  }
  return runs;
}

/** Where both lists have a chord. @type {(first: Chord[], second: Chord[]) => Chord[]} */
function shared(first, second) {
  /** @type {Chord[]} */
  const chords = [];
  for (let i = 0, j = 0; i < first.length && j < second.length; ) {
    const start = Math.max(first[i][0], second[j][0]);
    const end = Math.min(first[i][1], second[j][1]);
    if (start < end) chords.push([start, end]);
    if (first[i][1] < second[j][1]) i++;
    else j++;
  }
  return chords;
}

/** @type {(solids: Region[], from: Vec2, to: Vec2) => Region[]} */
function kerfsThrough(solids, from, to) {
  const length = distance(from, to);
  const direction = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  /** @type {(along: number, across: number) => Vec2} */
  const pointAt = (along, across) => ({
    x: from.x + along * direction.x - across * direction.y,
    y: from.y + along * direction.y + across * direction.x,
  });
  const half = HALF_KERF * gridStep(boundsAround(solids));
  // With solid on both sides, a swipe along an outer edge cuts nothing, and one along a seam cuts.
  const [left, right] = [half, -half].map((across) =>
    joined(
      solids.flatMap((region) => chordsOf(region, pointAt(0, across), direction)),
      half,
    ),
  );
  const chords = shared(left, right);
  // An end that lies on the outline, such as a ray's hit, counts as outside.
  const slack = MIN_SIZE + half;
  const overrun = slack + OVERRUN * half;
  // It stays near the solid too, since a long swipe would pass the range in which clipping is exact.
  const extent = cornersOf(grown(boundsAround(solids), half)).map(
    ({ x, y }) => (x - from.x) * direction.x + (y - from.y) * direction.y,
  );
  const lowest = Math.max(-overrun, Math.min(...extent));
  const highest = Math.min(length + overrun, Math.max(...extent));
  return chords.flatMap(([start, end], i) => {
    if (start < -slack || end > length + slack) return [];
    const first = Math.max(lowest, (start + (chords[i - 1]?.[1] ?? -Infinity)) / 2);
    const last = Math.min(highest, (end + (chords[i + 1]?.[0] ?? Infinity)) / 2);
    return regionOf([
      [pointAt(first, -half), pointAt(last, -half), pointAt(last, half), pointAt(first, half)],
    ]);
  });
}

/**
 * Parts a body wherever the segment runs right through it.
 * @param {Body} body
 * @param {Vec2} from In the world.
 * @param {Vec2} to
 * @returns {Body[]} The bodies that there now are of this one, the largest first. That first one is
 *   the body itself.
 */
export function slice(body, from, to) {
  const subject = new Subject(body);
  const start = subject.toLocal(subject.checkedPoint(from, 'from'));
  const end = subject.toLocal(subject.checkedPoint(to, 'to'));
  const bounds = boundsOf([start, end]);
  const pieces = subject.piecesFor(grown(bounds, MIN_SIZE + OVERRUN * gridStep(bounds)));
  const solids = pieces.flatMap(({ isSolid, region }) => (isSolid ? region : []));
  if (!solids.length || !distance(start, end)) return [body];
  return takeOut(subject, pieces, kerfsThrough(solids, start, end)) ?? [body];
}
