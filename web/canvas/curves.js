// Curves, as points that lie close enough together to draw with straight lines.

/** @import { Joint, Vec2 } from '../api.js' */

const POINTS_PER_TURN = 360;
const POINTS_PER_SPAN = 24;
const REPEATED_POINT = 1e-6;

/** @param {{ radius: number, from: number, to: number }} arc @returns {Vec2[]} */
export function arcPoints({ radius, from, to }) {
  const turns = Math.min(1, Math.abs(to - from) / (2 * Math.PI));
  const count = Math.max(1, Math.ceil(turns * POINTS_PER_TURN));
  return Array.from({ length: count + 1 }, (_, place) => {
    const angle = from + (Math.sign(to - from) * 2 * Math.PI * turns * place) / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

/** @type {(from: Vec2, to: Vec2) => number} */
const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/**
 * Leaves out each point that repeats the one before, and a loop's last if it repeats the first.
 * @param {readonly Vec2[]} points
 * @param {boolean} [loop]
 */
function distinct(points, loop) {
  const ways = points.slice(1).map((point, place) => distance(points[place], point));
  const least = REPEATED_POINT * ways.reduce((sum, way) => sum + way, 0);
  const kept = [points[0]];
  for (const point of points) if (distance(kept[kept.length - 1], point) > least) kept.push(point);
  if (loop && kept.length > 2 && distance(kept[kept.length - 1], kept[0]) <= least) kept.pop();
  return kept;
}

/**
 * The curve of src/base/spline.h: a cubic Hermite spline through the points, along the chord
 * between each one's neighbours.
 * @param {{ points: readonly Vec2[], loop?: boolean }} curve
 * @returns {Vec2[]}
 */
export function smoothPoints({ points: given, loop }) {
  const points = distinct(given, loop);
  const { length } = points;
  /** @param {number} place */
  const at = (place) =>
    points[loop ? (place + length) % length : Math.max(0, Math.min(length - 1, place))];
  /** @param {number} place */
  const tangent = (place) => {
    const [before, here, after] = [at(place - 1), at(place), at(place + 1)];
    const way = distance(before, here) + distance(here, after) || 1;
    return { x: (after.x - before.x) / way, y: (after.y - before.y) / way };
  };
  const curve = [at(0)];
  for (let place = 0; place < (loop ? length : length - 1); place++) {
    const [from, to, leaving, arriving] = [
      at(place),
      at(place + 1),
      tangent(place),
      tangent(place + 1),
    ];
    const chord = distance(from, to);
    for (let part = 1; part <= POINTS_PER_SPAN; part++) {
      const t = part / POINTS_PER_SPAN;
      /** @param {'x' | 'y'} axis */
      const along = (axis) =>
        from[axis] +
        t * t * (3 - 2 * t) * (to[axis] - from[axis]) +
        chord * t * (1 - t) * ((1 - t) * leaving[axis] - t * arriving[axis]);
      curve.push({ x: along('x'), y: along('y') });
    }
  }
  return curve;
}

/** @type {WeakMap<Joint, Vec2[]>} */
const wires = new WeakMap();
/** @type {readonly Vec2[]} */
const NO_WIRE = [];

/** The curve of a path joint, in the world. Other kinds have none. @param {Joint} joint */
export function wireOf(joint) {
  const { points, loop } = joint;
  if (points && !wires.has(joint)) wires.set(joint, smoothPoints({ points, loop }));
  return wires.get(joint) ?? NO_WIRE;
}
