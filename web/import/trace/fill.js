// From rings that may cross and overlap to simple polygons with holes.
import { clipping } from '../../generated/libraries/index.js';
import { checkIntricacy } from './intricacy.js';

/** @import { IntPoint, Path, Paths, PolyNode } from 'clipper-lib' */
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
/** In steps. It is small enough that the slivers it opens count as lines. */
const NUDGE = 8;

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
 * Each outline of a tree, followed by its holes.
 * @param {PolyNode} parent
 * @param {(path: Path) => boolean} matters
 * @returns {Paths[]}
 */
function partsIn(parent, matters) {
  /** @param {PolyNode} node */
  const inside = (node) => node.Childs().filter((child) => matters(child.Contour()));
  return inside(parent).flatMap((node) => {
    const holes = inside(node);
    const rings = [node, ...holes].map((ring) => ring.Contour());
    return [rings, ...holes.flatMap((hole) => partsIn(hole, matters))];
  });
}

/**
 * A corner that touches an edge may cross it once it is rounded, and the engine refuses that. So a
 * pinched outline is shrunk by a few steps, which parts it there.
 * @param {Paths} part An outline and its holes.
 * @param {(path: Path) => boolean} matters
 * @returns {Paths[]}
 */
function unpinched(part, matters, shrinks = SHRINKS) {
  if (!shrinks.length || !isPinched(part)) return [part];
  const tree = new PolyTree();
  const offset = new ClipperOffset();
  offset.AddPaths(part, JoinType.jtMiter, EndType.etClosedPolygon);
  offset.Execute(tree, -shrinks[0]);
  return partsIn(tree, matters).flatMap((each) => unpinched(each, matters, shrinks.slice(1)));
}

/** @param {Paths[]} parts */
const areaOf = (parts) =>
  parts.reduce((sum, rings) => sum + Math.abs(clipping.JS.AreaOfPolygons(rings, 1)), 0);

/**
 * Moves each corner by a few steps, in a pattern that seldom moves two alike.
 * @type {(paths: Paths) => Paths}
 */
function nudged(paths) {
  let state = 1;
  const next = () => {
    // Park and Miller's generator.
    state = (state * 16807) % (2 ** 31 - 1);
    return (state % (2 * NUDGE + 1)) - NUDGE;
  };
  return paths.map((path) => path.map(({ X, Y }) => ({ X: X + next(), Y: Y + next() })));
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

  const retraces = checkIntricacy(paths);

  /** @param {Path} path */
  const ringOf = (path) => path.map(({ X, Y }) => ({ x: X * step + 0, y: Y * step + 0 }));
  /** @param {Path} path */
  const matters = (path) =>
    Math.abs(Clipper.Area(path)) * step ** 2 >
    Math.max(leastArea, LEAST_THICKNESS * step * spanOf(ringOf(path)));
  /** @param {Paths} given */
  const unite = (given) => {
    const tree = new PolyTree();
    const clipper = new Clipper();
    clipper.AddPaths(given, PolyType.ptSubject, true);
    clipper.Execute(ClipType.ctUnion, tree, RULES[rule], RULES[rule]);
    return partsIn(tree, matters).flatMap((part) => unpinched(part, matters));
  };
  let parts = unite(paths);
  if (retraces) {
    // The library now and then takes a piece for a hole where edges lie on each other. Nudged apart
    // they give the right area, but less tidy corners, so that result serves only where the two differ.
    const apart = unite(nudged(paths));
    const length = paths.reduce((sum, path) => sum + clipping.JS.PerimeterOfPath(path, true, 1), 0);
    if (Math.abs(areaOf(parts) - areaOf(apart)) > LEAST_THICKNESS * length) parts = apart;
  }
  return parts.map(([outline, ...holes]) => ({
    points: ringOf(outline),
    holes: holes.map(ringOf),
  }));
}
