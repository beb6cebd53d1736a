// Clips regions with Clipper2, which works in whole numbers. Each region has a grid whose points
// single precision holds exactly, so the engine gets what was computed, and a corner that one cut
// has left is not moved by the next.
import { MIN_SIZE } from '../generated/layout.js';
import { Clipper64, ClipType, FillRule, PolyTree64 } from '../generated/libraries/cut.js';
import { boundsOf, overlaps, reachOf, spanOf } from './bounds.js';
import { regionOf, ringArea } from './regions.js';

/** @import { Vec2 } from '../api.js' */
/** @import { Bounds } from './bounds.js' */
/** @import { Region, Ring } from './regions.js' */

/** A float has 24 bits, and one is spare for moving a part's origin to its centre. */
const GRID_STEPS = 2 ** 23;
/** In steps of the grid. The engine takes a thinner ring for a line. */
const LEAST_THICKNESS = 12;
/** In square steps. Rounding alone can change an area by this much. */
const LEAST_LOSS = 4;

/** The grid's step for what lies within these bounds: a power of two. @param {Bounds} bounds */
export function gridStep(bounds) {
  const reach = Math.max(reachOf(bounds), MIN_SIZE);
  let power = 1;
  while (power < reach) power *= 2;
  while (power / 2 >= reach) power /= 2;
  return power / GRID_STEPS;
}

/**
 * Clipper2 sweeps along y, and its time grows with the edges that the sweep crosses at once. So what
 * is wide is stood on end.
 * @param {Bounds} bounds
 * @param {number} step
 * @returns {{ onto: (point: Vec2) => Vec2, from: (x: number, y: number) => Vec2 }}
 */
function gridFor({ minX, minY, maxX, maxY }, step) {
  /** @param {number} value */
  const steps = (value) => Math.round(value / step);
  return maxX - minX > maxY - minY
    ? {
        onto: ({ x, y }) => ({ x: -steps(y), y: steps(x) }),
        from: (x, y) => ({ x: y * step + 0, y: 0 - x * step }),
      }
    : {
        onto: ({ x, y }) => ({ x: steps(x), y: steps(y) }),
        from: (x, y) => ({ x: x * step + 0, y: y * step + 0 }),
      };
}

/** @type {(rings: readonly Ring[]) => number} */
const totalArea = (rings) => rings.reduce((sum, ring) => sum + ringArea(ring), 0);

/**
 * Clipper2 truncates a crossing, which can leave it a step off an upright edge. This puts it back,
 * so that walls stay upright and seams stay flush however often they are cut.
 * @param {readonly Ring[]} rings
 * @returns {(x: number) => number}
 */
function snapperFor(rings) {
  const walls = new Set();
  for (const ring of rings) {
    ring.forEach(({ x }, i) => {
      if (x === ring.at(i - 1)?.x) walls.add(x);
    });
  }
  return (x) => (walls.has(x) ? x : walls.has(x - 1) ? x - 1 : walls.has(x + 1) ? x + 1 : x);
}

/**
 * @param {ClipType} operation
 * @param {Region} region
 * @param {readonly Ring[]} cutter
 * @param {number} step
 * @returns {{ regions: Region[], lost: number }} `lost` is in square steps, and leaves out what was
 *   dropped as too thin.
 */
function clip(operation, region, cutter, step) {
  const grid = gridFor(region.bounds, step);
  const subject = region.rings.map((ring) => ring.map(grid.onto));
  const mask = cutter.map((ring) => ring.map(grid.onto));
  const snapped = snapperFor([...subject, ...mask]);
  const clipper = new Clipper64();
  clipper.preserveCollinear = false;
  clipper.addSubject(subject);
  clipper.addClip(mask);
  const tree = new PolyTree64();
  clipper.execute(operation, FillRule.NonZero, tree);

  const least = Math.max(LEAST_THICKNESS, MIN_SIZE / step);
  let lost = totalArea(subject);
  /** @type {Region[]} */
  const regions = [];
  /**
   * The tree's levels are outlines and holes in turn.
   * @type {(parent: ReturnType<PolyTree64['child']>, siblings: Ring[] | null) => void}
   */
  const visit = (parent, siblings) => {
    for (let i = 0; i < parent.count; i++) {
      const node = parent.child(i);
      const path = node.polygon ?? [];
      const area = ringArea(path);
      lost -= area;
      const ring = path.map(({ x, y }) => grid.from(snapped(x), y));
      const matters = 2 * Math.abs(area) > least * spanOf(boundsOf(path));
      const rings = [ring];
      if (matters && siblings) siblings.push(ring);
      else if (matters) regions.push(regionOf(rings));
      visit(node, siblings ? null : rings);
    }
  };
  visit(tree, null);
  return { regions, lost };
}

/**
 * What is left of a region without the cutter's area, or null if it loses nothing.
 * @type {(region: Region, cutter: readonly Region[]) => Region[] | null}
 */
export function subtract(region, cutter) {
  const rings = cutter.flatMap((each) => (overlaps(each.bounds, region.bounds) ? each.rings : []));
  if (!rings.length) return null;
  const { regions, lost } = clip(ClipType.Difference, region, rings, gridStep(region.bounds));
  return lost > LEAST_LOSS ? regions : null;
}

/** @type {(region: Region, window: Region) => Region[]} */
export const intersect = (region, window) =>
  overlaps(region.bounds, window.bounds)
    ? clip(ClipType.Intersection, region, window.rings, gridStep(region.bounds)).regions
    : [];

/**
 * Rounding a new corner to the grid can push its edge across another corner, which the engine
 * refuses. Clipping again takes that crossing out, and a coarser grid merges what stays tangled.
 * @param {Region} region
 * @param {(region: Region) => boolean} isValid
 * @returns {Region[]}
 */
export function untangle(region, isValid, step = gridStep(region.bounds)) {
  if (isValid(region)) return [region];
  // It ends at the latest when the grid is so coarse that nothing is left.
  return clip(ClipType.Union, region, [], step).regions.flatMap((each) =>
    untangle(each, isValid, 2 * step),
  );
}
