// Clipping sweeps down a drawing. It stops at the height of each corner, to visit every edge that
// is there, and at each crossing. Both counts can grow with the square of the points, and are far
// quicker to count than to clip, so a drawing with too many is refused first.

/** @import { IntPoint, Paths } from 'clipper-lib' */

/** @typedef {{ a: IntPoint, b: IntPoint, left: number, right: number }} Edge `a` has the lesser Y. */

const MAX_CROSSINGS = 100_000;
const MAX_VISITS = 5_000_000;

/** @type {(edge: Edge, point: IntPoint) => number} Exact, as the points are on a grid. */
const sideOf = ({ a, b }, { X, Y }) => Math.sign((b.X - a.X) * (Y - a.Y) - (b.Y - a.Y) * (X - a.X));

/** @type {(p: Edge, q: Edge) => boolean} For two edges on one line: whether they share more than an end. */
const overlap = (p, q) =>
  Math.min(p.right, q.right) > Math.max(p.left, q.left) || Math.min(p.b.Y, q.b.Y) > q.a.Y;

/**
 * Counts the pairs of edges that cross and that run along each other, until there are too many.
 * @param {Edge[]} edges In the order of their lesser Y.
 */
function countMeetings(edges) {
  let [crossings, overlaps] = [0, 0];
  for (let i = 0; i < edges.length && crossings + overlaps <= MAX_CROSSINGS; i++) {
    const p = edges[i];
    for (let k = i + 1; k < edges.length && edges[k].a.Y <= p.b.Y; k++) {
      const q = edges[k];
      if (q.left > p.right || q.right < p.left) continue;
      const [from, to] = [sideOf(p, q.a), sideOf(p, q.b)];
      if (!from && !to && overlap(p, q)) overlaps++;
      if (from * to < 0 && sideOf(q, p.a) * sideOf(q, p.b) < 0) crossings++;
    }
  }
  return { crossings, overlaps };
}

/**
 * @param {Paths} paths
 * @returns {boolean} Whether any edges run along each other.
 */
export function checkIntricacy(paths) {
  const edges = paths
    .flatMap((path) =>
      path.map((from, i) => {
        const to = path[(i + 1) % path.length];
        const [a, b] = from.Y < to.Y ? [from, to] : [to, from];
        return { a, b, left: Math.min(a.X, b.X), right: Math.max(a.X, b.X) };
      }),
    )
    .filter(({ a, b }) => a.X !== b.X || a.Y !== b.Y)
    .sort((p, q) => p.a.Y - q.a.Y);
  const { crossings, overlaps } = countMeetings(edges);
  if (crossings + overlaps > MAX_CROSSINGS) {
    throw new RangeError(
      `The outline crosses itself too often: the limit is ${MAX_CROSSINGS} times`,
    );
  }
  const heights = [...new Set(paths.flat().map(({ Y }) => Y))].sort((a, b) => a - b);
  const ranks = new Map(heights.map((height, i) => [height, i]));
  const visits = edges.reduce(
    (sum, { a, b }) => sum + Number(ranks.get(b.Y)) - Number(ranks.get(a.Y)),
    0,
  );
  if (visits > MAX_VISITS) {
    throw new RangeError(
      `The outline is too jagged: level lines through its corners meet it ${visits} times, and the limit is ${MAX_VISITS}`,
    );
  }
  return overlaps > 0;
}
