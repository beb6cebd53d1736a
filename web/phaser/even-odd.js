// What a tile's collision polygon fills. Tiled lets one cross itself or lie on a line, and a world
// does not. `carom/import` has a clipping library for this, but it is large for every Phaser game
// to download. Tiles' polygons have few corners, so cutting them into trapezoids does as well.

/** @import { Vec2 } from '../api.js' */
/** @import { Region } from '../import/trace/fill.js' */

/** @typedef {[Vec2, Vec2]} Edge From its upper end. */

/** As a share of the tile's size. It is a few times the least size of a legend's shape. */
const CLEARANCE = 2 ** -11;
/** Each crossing costs a sort of the edges, and makes more pieces for every such tile. */
const MAX_CROSSINGS = 1000;

/** @type {(a: Vec2, b: Vec2, point: Vec2) => number} Twice the triangle's signed area. */
const sideOf = (a, b, { x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

/** @type {(edge: Edge, y: number) => number} */
const xAt = ([a, b], y) => a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);

/**
 * The heights at which edges cross.
 * @param {Edge[]} edges
 */
function crossingsOf(edges) {
  const heights = [];
  for (const [i, [a, b]] of edges.entries()) {
    for (const [c, d] of edges.slice(0, i)) {
      const [from, to] = [sideOf(c, d, a), sideOf(c, d, b)];
      if (from * to >= 0 || sideOf(a, b, c) * sideOf(a, b, d) >= 0) continue;
      if (heights.push(a.y + ((b.y - a.y) * from) / (from - to)) > MAX_CROSSINGS) {
        throw new RangeError(`its polygon crosses itself more than ${MAX_CROSSINGS} times`);
      }
    }
  }
  return heights;
}

/** @type {(corner: Vec2, edge: Edge, gap: number) => boolean} */
function touches(corner, [a, b], gap) {
  if (corner === a || corner === b) return false;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((corner.x - a.x) * dx + (corner.y - a.y) * dy) / (dx * dx + dy * dy);
  const t = Math.min(Math.max(along, 0), 1);
  return (a.x + t * dx - corner.x) ** 2 + (a.y + t * dy - corner.y) ** 2 < gap * gap;
}

/**
 * No edges cross between two neighbouring heights, so there every second space between edges is
 * filled. A trapezoid goes on downwards for as long as the same two edges bound it.
 * @param {Edge[]} edges
 * @param {number[]} heights Of all corners and crossings, in order.
 */
function trapezoidsOf(edges, heights) {
  /** @type {{ left: Edge, right: Edge, top: number, bottom: number }[]} */
  const all = [];
  /** @type {Map<Edge, (typeof all)[number]>} The latest to the right of each edge. */
  const latest = new Map();
  for (let i = 1; i < heights.length; i++) {
    const [top, bottom] = [heights[i - 1], heights[i]];
    const middle = (top + bottom) / 2;
    const met = edges
      .filter(([a, b]) => a.y <= top && b.y >= bottom && a.y < b.y)
      .sort((p, q) => xAt(p, middle) - xAt(q, middle));
    for (let k = 1; k < met.length; k += 2) {
      const [left, right] = [met[k - 1], met[k]];
      const above = latest.get(left);
      if (above?.right === right && above.bottom === top) above.bottom = bottom;
      else latest.set(left, all[all.push({ left, right, top, bottom }) - 1]);
    }
  }
  return all;
}

/**
 * About the least width of a convex polygon: its area over its diameter.
 * @param {Vec2[]} corners
 */
function thicknessOf(corners) {
  const area = corners.reduce(
    (sum, b, i) => sum + sideOf(corners[0], corners[i - 1] ?? b, b) / 2,
    0,
  );
  const squares = corners.flatMap((a) => corners.map((b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2));
  return Math.abs(area) / Math.sqrt(Math.max(...squares));
}

/**
 * The regions that the even-odd rule paints, which is Tiled's. A simple polygon stays whole.
 * @param {readonly Vec2[]} polygon
 * @param {number} size Of the tile.
 * @returns {Region[]}
 */
export function evenOddRegions(polygon, size) {
  const gap = CLEARANCE * size;
  const points = polygon.filter(({ x, y }, i) => {
    const next = polygon[(i + 1) % polygon.length];
    return x !== next.x || y !== next.y;
  });
  if (points.length < 3) return [];
  /** @type {Edge[]} */
  const edges = points.map((a, i) => {
    const b = points[(i + 1) % points.length];
    return a.y < b.y ? [a, b] : [b, a];
  });
  const crossings = crossingsOf(edges);
  const isPinched = points.some((corner) => edges.some((edge) => touches(corner, edge, gap)));
  if (!crossings.length && !isPinched) return [{ points, holes: [] }];

  const heights = [...new Set([...points.map(({ y }) => y), ...crossings])].sort((a, b) => a - b);
  return trapezoidsOf(edges, heights).flatMap(({ left, right, top, bottom }) => {
    const [upper, lower] = [top, bottom].map((y) => {
      const ends = [left, right].map((edge) => ({ x: xAt(edge, y), y }));
      return ends[1].x - ends[0].x > gap ? ends : ends.slice(1);
    });
    const corners = [...upper, ...lower.reverse()];
    return thicknessOf(corners) > gap ? { points: corners, holes: [] } : [];
  });
}
