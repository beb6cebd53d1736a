// From rings that may cross and overlap to simple polygons with holes.
import { clipping } from '../../generated/libraries/index.js';

/** @import { IntPoint, Paths, PolyNode } from 'clipper-lib' */
/** @import { Vec2 } from '../../api.js' */
/** @import { FillRule } from './options.js' */

/** @typedef {readonly Vec2[]} Ring */
/** @typedef {{ points: Ring, holes: Ring[] }} Region */

const { Clipper, ClipperOffset, ClipType, EndType, JoinType, PolyFillType, PolyTree, PolyType } =
  clipping;
const RULES = { nonzero: PolyFillType.pftNonZero, evenodd: PolyFillType.pftEvenOdd };

/** Clipping is done on a grid of this many bits, which single precision holds with some to spare. */
const GRID_BITS = 20;
/** In steps of that grid. Whatever is closer than this is at the mercy of rounding. */
const CLEARANCE = 1;
/** In steps. Shrinking rounds too, so now and then it leaves a pinch of its own. */
const SHRINKS = [4, 7, 11];
/** In steps. A thinner ring is what rounding has left of a line. */
const LEAST_THICKNESS = 32;

/**
 * The longer side of the box around some points.
 * @param {Ring} points
 */
export function spanOf(points) {
  /** @param {'x' | 'y'} axis */
  const side = (axis) =>
    points.reduce((most, point) => Math.max(most, point[axis]), -Infinity) -
    points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  return Math.max(side('x'), side('y'), 0);
}

/** @type {(point: IntPoint, a: IntPoint, b: IntPoint) => number} */
function distanceToEdge({ X, Y }, a, b) {
  const [dx, dy] = [b.X - a.X, b.Y - a.Y];
  const along = ((X - a.X) * dx + (Y - a.Y) * dy) / (dx * dx + dy * dy);
  const t = Math.min(Math.max(along, 0), 1);
  return Math.hypot(a.X + t * dx - X, a.Y + t * dy - Y);
}

/**
 * Whether a corner touches an edge other than its own two, or nearly does.
 * @param {Paths} paths
 */
function isPinched(paths) {
  const corners = paths.flat().sort((a, b) => a.X - b.X);
  const edges = paths
    .flatMap((path) =>
      path.map((a, i) => [a, path[(i + 1) % path.length]].sort((p, q) => p.X - q.X)),
    )
    .sort(([a], [b]) => a.X - b.X);
  let first = 0;
  return edges.some(([a, b]) => {
    while (corners[first].X < a.X - CLEARANCE) first++;
    for (let i = first; corners[i]?.X <= b.X + CLEARANCE; i++) {
      const corner = corners[i];
      if (corner !== a && corner !== b && distanceToEdge(corner, a, b) < CLEARANCE) return true;
    }
    return false;
  });
}

/**
 * A corner that touches an edge may cross it once it is rounded, and the engine refuses that. So a
 * pinched union is shrunk by a few steps, which parts it there.
 * @param {Paths} paths
 * @param {FillRule} rule
 */
function unite(paths, rule) {
  const tree = new PolyTree();
  const clipper = new Clipper();
  clipper.AddPaths(paths, PolyType.ptSubject, true);
  clipper.Execute(ClipType.ctUnion, tree, RULES[rule], RULES[rule]);
  for (const shrink of SHRINKS) {
    const united = Clipper.PolyTreeToPaths(tree);
    if (!isPinched(united)) break;
    const offset = new ClipperOffset();
    offset.AddPaths(united, JoinType.jtMiter, EndType.etClosedPolygon);
    offset.Execute(tree, -shrink);
  }
  return tree;
}

/**
 * The regions that a fill rule paints.
 * @param {Ring[]} rings
 * @param {FillRule} rule
 * @param {number} [leastArea] Smaller regions and holes are left out.
 * @returns {Region[]}
 */
export function fill(rings, rule, leastArea = 0) {
  const reach = rings
    .flat()
    .reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  if (!reach) return [];
  // A power of two, so that whole numbers come back exactly.
  const step = 2 ** (Math.ceil(Math.log2(reach)) - GRID_BITS);
  const paths = rings.map((ring) =>
    ring.map(({ x, y }) => ({ X: Math.round(x / step), Y: Math.round(y / step) })),
  );

  /** @param {PolyNode} node */
  const ringOf = (node) => node.Contour().map(({ X, Y }) => ({ x: X * step + 0, y: Y * step + 0 }));
  /** @param {PolyNode} node */
  const matters = (node) =>
    Math.abs(Clipper.Area(node.Contour())) * step ** 2 >
    Math.max(leastArea, LEAST_THICKNESS * step * spanOf(ringOf(node)));
  /** @type {(parent: PolyNode) => Region[]} */
  const regionsIn = (parent) =>
    parent
      .Childs()
      .filter(matters)
      .flatMap((node) => {
        const holes = node.Childs().filter(matters);
        return [{ points: ringOf(node), holes: holes.map(ringOf) }, ...holes.flatMap(regionsIn)];
      });
  return regionsIn(unite(paths, rule));
}
