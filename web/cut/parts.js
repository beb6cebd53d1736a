// Decides which fragments make one body.
import { boundsAround, middleOf } from './bounds.js';
import { gridStep } from './clip.js';
import { areaOf, distanceTo, touches } from './regions.js';

/** @import { Vec2 } from '../api.js' */
/** @import { Fragment, Piece } from './pieces.js' */
/** @import { Region } from './regions.js' */

/** @typedef {Fragment[]} Part */

/** In steps of the grid: more than rounding leaves between flush shapes, and less than a slice does. */
const WIDEST_JOIN = 2;

/**
 * The sets of items that touch each other, directly or through others.
 * @template {{ region: Region }} T
 * @param {readonly T[]} items
 * @returns {T[][]}
 */
export function connectedSets(items) {
  const gap = WIDEST_JOIN * gridStep(boundsAround(items.map(({ region }) => region)));
  const leaders = items.map((_, i) => i);
  /** @param {number} item */
  const leaderOf = (item) => {
    while (leaders[item] !== item) item = leaders[item] = leaders[leaders[item]];
    return item;
  };
  const fromLeft = items
    .map(({ region }, i) => ({ region, i }))
    .sort((a, b) => a.region.bounds.minX - b.region.bounds.minX);
  fromLeft.forEach(({ region, i }, place) => {
    const right = region.bounds.maxX + gap;
    for (let next = place + 1; fromLeft[next]?.region.bounds.minX <= right; next++) {
      const other = fromLeft[next];
      if (leaderOf(i) !== leaderOf(other.i) && touches(region, other.region, gap)) {
        leaders[leaderOf(other.i)] = leaderOf(i);
      }
    }
  });
  return [...groupedBy(items, (_, i) => leaderOf(i)).values()];
}

/**
 * @template T, K
 * @param {readonly T[]} items
 * @param {(item: T, index: number) => K} keyOf
 */
export function groupedBy(items, keyOf) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  items.forEach((item, i) => {
    const key = keyOf(item, i);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}

/** The index of the part whose solid is nearest. @type {(parts: readonly Part[], point: Vec2) => number} */
export function nearestPart(parts, point) {
  let [nearest, least] = [0, Infinity];
  parts.forEach((part, i) => {
    for (const { piece, region } of part) {
      const distance = piece.isSolid ? distanceTo(region, point) : Infinity;
      if (distance < least) [nearest, least] = [i, distance];
    }
  });
  return nearest;
}

/**
 * Gives each rider to the part that is nearest, and puts the largest part first.
 * @param {Part[]} parts
 * @param {Fragment[][]} riders What the cut did not divide, and what touches no part.
 * @returns {Part[]}
 */
export function withRiders(parts, riders) {
  if (!parts.length) return riders.length ? [riders.flat()] : [];
  const loads = groupedBy(riders, (rider) =>
    nearestPart(parts, middleOf(boundsAround(rider.map(({ region }) => region)))),
  );
  /** @param {Part} part */
  const sizeOf = (part) =>
    part.reduce((sum, { piece, region }) => sum + (piece.isSolid ? areaOf(region) : 0), 0);
  return parts
    .map((part, i) => [...part, ...(loads.get(i) ?? []).flat()])
    .map((part) => ({ part, size: sizeOf(part) }))
    .sort((a, b) => b.size - a.size)
    .map(({ part }) => part);
}

/**
 * The bodies that a dynamic body falls into. Its shapes need not have touched each other, so only
 * what was connected and is no longer counts as loose.
 * @param {readonly Piece[]} pieces
 * @param {readonly Fragment[]} fragments What is left of those.
 * @returns {Part[]}
 */
export function partsOf(pieces, fragments) {
  /** @type {Map<Piece, number>} */
  const islandOf = new Map();
  connectedSets(pieces.filter(({ isSolid }) => isSolid)).forEach((island, i) => {
    for (const piece of island) islandOf.set(piece, i);
  });
  const sets = connectedSets(fragments.filter(({ piece }) => piece.isSolid));
  const islands = [...groupedBy(sets, ([{ piece }]) => islandOf.get(piece)).values()];
  return withRiders(islands.filter((island) => island.length > 1).flat(), [
    ...islands.filter((island) => island.length === 1).flat(),
    ...fragments.filter(({ piece }) => !piece.isSolid).map((fragment) => [fragment]),
  ]);
}
