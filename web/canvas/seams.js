// Cut terrain is many polygons that meet along the axes of their body. They are drawn as one, since
// each seam would otherwise show as an outline, and as a hairline in the fill.

/** @import { Vec2 } from '../api.js' */
/** @import { Figure } from './figure.js' */

/**
 * An edge along an axis. `line` names the line that it lies on and the side that its solid is on,
 * and `facing` the same line from the other side.
 * @typedef {{ line: string, facing: string, axis: 'x' | 'y', low: number, high: number }} Wall
 * @typedef {{ from: Vec2, to: Vec2, wall: Wall | null }} Edge
 */

/** @type {(from: Vec2, to: Vec2) => Wall | null} */
function wallOf(from, to) {
  if (from.x !== to.x && from.y !== to.y) return null;
  const axis = from.x === to.x ? 'y' : 'x';
  const place = axis === 'y' ? from.x : from.y;
  const rises = to[axis] > from[axis];
  return {
    line: `${axis} ${place} ${rises}`,
    facing: `${axis} ${place} ${!rises}`,
    axis,
    low: Math.min(from[axis], to[axis]),
    high: Math.max(from[axis], to[axis]),
  };
}

/** A polygon's edges. It keeps its last outline, since a crater changes few of a terrain's. */
class Border {
  #traced = { key: '', path: new Path2D() };

  /** @param {Figure} figure */
  constructor({ rings }) {
    /** @type {Edge[]} */
    this.edges = (rings ?? []).flatMap((ring) =>
      ring.map((to, i) => {
        const from = /** @type {Vec2} */ (ring.at(i - 1));
        return { from, to, wall: wallOf(from, to) };
      }),
    );
    this.walls = this.edges.flatMap(({ wall }) => wall ?? []);
  }

  /** Its outline without what these cover of each wall. @param {Wall[][]} covers */
  outline(covers) {
    const key = covers.map((each) => each.map(({ low, high }) => `${low} ${high}`)).join(';');
    if (key === this.#traced.key) return this.#traced.path;
    const path = new Path2D();
    /** @type {(from: Vec2, to: Vec2) => void} */
    const trace = (from, to) => {
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    };
    let next = 0;
    for (const { from, to, wall } of this.edges) {
      if (!wall) {
        trace(from, to);
        continue;
      }
      let start = wall.low;
      for (const { low, high } of [...covers[next++], { low: wall.high, high: wall.high }]) {
        if (low > start) trace({ ...from, [wall.axis]: start }, { ...from, [wall.axis]: low });
        start = Math.max(start, high);
      }
    }
    this.#traced = { key, path };
    return path;
  }
}

/** @type {WeakMap<Figure, Border>} */
const borders = new WeakMap();

/** @param {Figure} figure */
function borderOf(figure) {
  const border = borders.get(figure) ?? new Border(figure);
  borders.set(figure, border);
  return border;
}

/** Polygons that share seams, as one area with one outline. */
export class Joined {
  path = new Path2D();
  edges = new Path2D();
  /** @type {Figure[]} */
  members = [];
  tiles = null;
  spoke = null;
  solid = true;

  get shape() {
    return this.members[0].shape;
  }

  /** False once one of them has been given a surface of its own, and so may look different. */
  get isAlike() {
    const { members, shape } = this;
    for (let i = 1; i < members.length; i++) {
      if (members[i].shape.surface !== shape.surface) return false;
    }
    return true;
  }
}

/** @param {readonly Figure[]} polygons */
function joinSeamed(polygons) {
  /** @type {Map<string, Wall[]>} */
  const lines = new Map();
  for (const wall of polygons.flatMap((figure) => borderOf(figure).walls)) {
    if (!lines.get(wall.line)?.push(wall)) lines.set(wall.line, [wall]);
  }
  for (const walls of lines.values()) walls.sort((a, b) => a.low - b.low);
  const joined = new Joined();
  for (const figure of polygons) {
    const border = borderOf(figure);
    const covers = border.walls.map((wall) =>
      (lines.get(wall.facing) ?? []).filter(({ low, high }) => low < wall.high && high > wall.low),
    );
    if (!covers.some(({ length }) => length)) continue;
    joined.members.push(figure);
    joined.path.addPath(figure.path);
    joined.edges.addPath(border.outline(covers));
  }
  return joined;
}

/**
 * What to draw for these figures: first those that are joined, and then the rest.
 * @param {readonly Figure[]} figures
 * @returns {(Joined | Figure)[]}
 */
export function withoutSeams(figures) {
  /** @type {Map<unknown, Figure[]>} */
  const bySurface = new Map();
  for (const figure of figures) {
    const surface = figure.shape.surface;
    if (!figure.rings || surface.sensor) continue;
    if (!bySurface.get(surface)?.push(figure)) bySurface.set(surface, [figure]);
  }
  const joined = [...bySurface.values()]
    .filter(({ length }) => length > 1)
    .map(joinSeamed)
    .filter(({ members }) => members.length);
  const taken = new Set(joined.flatMap(({ members }) => members));
  return [...joined, ...figures.filter((figure) => !taken.has(figure))];
}
