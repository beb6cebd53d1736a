// Measures polygons with holes.
import { boundsOf, grown, overlaps } from './bounds.js';

/** @import { Vec2 } from '../api.js' */
/** @import { Bounds } from './bounds.js' */

/** @typedef {readonly Vec2[]} Ring */

/**
 * @typedef {object} Region
 * @property {readonly Ring[]} rings The outline, anticlockwise, and then each hole, clockwise.
 * @property {Bounds} bounds
 */

/**
 * The integrals of 1, x, y and x^2 + y^2, each times a density.
 * @typedef {{ mass: number, x: number, y: number, polar: number }} Moments
 */

/** @type {(rings: readonly Ring[]) => Region} */
export const regionOf = (rings) => ({ rings, bounds: boundsOf(rings[0]) });

/** @type {(region: Region, move: (point: Vec2) => Vec2) => Region} */
export const moved = ({ rings }, move) => regionOf(rings.map((ring) => ring.map(move)));

/** @type {(a: Vec2, b: Vec2) => Vec2} */
export const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });

/** Turns a point by a rotation's cosine and sine. @type {(point: Vec2, rotation: Vec2) => Vec2} */
export const rotated = ({ x, y }, { x: cos, y: sin }) => ({
  x: cos * x - sin * y,
  y: sin * x + cos * y,
});

/** Twice a triangle's area, positive if anticlockwise. @type {(a: Vec2, b: Vec2, c: Vec2) => number} */
const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Positive if anticlockwise. @param {Ring} ring */
export function ringArea(ring) {
  let sum = 0;
  for (let i = 2; i < ring.length; i++) sum += turn(ring[0], ring[i - 1], ring[i]);
  return sum / 2;
}

/** @type {(region: Region) => number} */
export const areaOf = ({ rings }) => rings.reduce((sum, ring) => sum + ringArea(ring), 0);

/** @type {(region: Region, visit: (from: Vec2, to: Vec2) => void) => void} */
function forEachEdge({ rings }, visit) {
  for (const ring of rings) {
    for (let i = 0, last = ring.length - 1; i < ring.length; last = i++) visit(ring[last], ring[i]);
  }
}

/** Adds a region's moments to `sum`. @type {(sum: Moments, region: Region, density: number) => void} */
export function addMoments(sum, region, density) {
  forEachEdge(region, (a, b) => {
    const mass = (density * (a.x * b.y - a.y * b.x)) / 2;
    sum.mass += mass;
    sum.x += (mass * (a.x + b.x)) / 3;
    sum.y += (mass * (a.y + b.y)) / 3;
    sum.polar += (mass * (a.x * (a.x + b.x) + b.x * b.x + a.y * (a.y + b.y) + b.y * b.y)) / 6;
  });
}

/**
 * Where a line is inside the region: pairs of distances along it from `origin`, in order.
 * @param {Region} region
 * @param {Vec2} origin
 * @param {Vec2} direction Of unit length.
 * @returns {[number, number][]}
 */
export function chordsOf(region, origin, direction) {
  /** @type {(point: Vec2) => number} */
  const across = ({ x, y }) => direction.x * (y - origin.y) - direction.y * (x - origin.x);
  /** @type {(point: Vec2) => number} */
  const along = ({ x, y }) => direction.x * (x - origin.x) + direction.y * (y - origin.y);
  /** @type {number[]} */
  const crossings = [];
  forEachEdge(region, (a, b) => {
    const from = across(a);
    const to = across(b);
    if (from > 0 !== to > 0)
      crossings.push(along(a) + ((along(b) - along(a)) * from) / (from - to));
  });
  crossings.sort((a, b) => a - b);
  return crossings.flatMap((start, i) => (i % 2 ? [] : [[start, crossings[i + 1]]]));
}

/** @type {(region: Region, point: Vec2) => boolean} */
export const contains = (region, point) =>
  chordsOf(region, point, { x: 1, y: 0 }).some(([start, end]) => start <= 0 && end >= 0);

/** @type {(point: Vec2, a: Vec2, b: Vec2) => number} */
function distanceToEdge(point, a, b) {
  const [edge, arm] = [minus(b, a), minus(point, a)];
  const along = (arm.x * edge.x + arm.y * edge.y) / (edge.x * edge.x + edge.y * edge.y) || 0;
  const share = Math.min(Math.max(along, 0), 1);
  const [x, y] = [arm.x - share * edge.x, arm.y - share * edge.y];
  return Math.sqrt(x * x + y * y);
}

/** 0 inside it. @type {(region: Region, point: Vec2) => number} */
export function distanceTo(region, point) {
  let least = Infinity;
  forEachEdge(region, (a, b) => {
    least = Math.min(least, distanceToEdge(point, a, b));
  });
  return contains(region, point) ? 0 : least;
}

/** @typedef {{ a: Vec2, b: Vec2, bounds: Bounds }} Edge */

/** @type {(region: Region, near: Bounds, margin: number) => Edge[]} */
function edgesNear(region, near, margin) {
  /** @type {Edge[]} */
  const edges = [];
  forEachEdge(region, (a, b) => {
    const bounds = grown(boundsOf([a, b]), margin);
    if (overlaps(bounds, near)) edges.push({ a, b, bounds });
  });
  return edges;
}

/** @type {(edge: Edge, other: Edge) => boolean} */
const straddles = ({ a, b }, other) => turn(other.a, other.b, a) * turn(other.a, other.b, b) < 0;

/** @type {(edge: Edge, other: Edge) => number} */
const nearerEnd = ({ a, b }, other) =>
  Math.min(distanceToEdge(a, other.a, other.b), distanceToEdge(b, other.a, other.b));

/**
 * Whether two regions overlap, or are no further apart than `gap`.
 * @type {(first: Region, second: Region, gap: number) => boolean}
 */
export function touches(first, second, gap) {
  if (!overlaps(grown(first.bounds, gap), second.bounds)) return false;
  if (contains(first, second.rings[0][0]) || contains(second, first.rings[0][0])) return true;
  const others = edgesNear(second, first.bounds, gap);
  return edgesNear(first, second.bounds, gap).some((edge) =>
    others.some(
      (other) =>
        overlaps(edge.bounds, other.bounds) &&
        ((straddles(edge, other) && straddles(other, edge)) ||
          Math.min(nearerEnd(edge, other), nearerEnd(other, edge)) <= gap),
    ),
  );
}
