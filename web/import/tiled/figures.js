// From what is drawn in Tiled to shapes, under any flip, turn or stretch.
import { apply, compose, moved, turned } from './affine.js';
import { surfaceOf } from './settings.js';

/** @import { ShapeOptions, Vec2 } from '../../api.js' */
/** @import { Region } from '../trace/fill.js' */
/** @import { Affine } from './affine.js' */
/** @import { Settings } from './settings.js' */

/**
 * A Tiled object that is no tile. It is a rectangle unless it says otherwise.
 * @typedef {object} Figure
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} rotation Degrees clockwise, about x and y.
 * @property {Settings} settings
 * @property {Region[]} [regions] What a polygon fills.
 * @property {readonly Vec2[]} [polyline]
 * @property {boolean} [ellipse]
 * @property {boolean} [capsule]
 * @property {boolean} [point]
 * @property {unknown} [text]
 */

/** An ellipse of 32 sides is within 0.5% of its radius. */
const SIDES_IN_QUARTER = 8;
/** A relative difference this small comes from rounding. */
export const ROUNDING = 1e-9;

/** @type {(a: number, b: number) => boolean} */
const near = (a, b) => Math.abs(a - b) <= ROUNDING * Math.max(a, b);

/**
 * @param {Vec2} half
 * @param {Vec2} radii
 * @returns {Vec2[]}
 */
function roundedOutline(half, radii) {
  const length = radii.x ? SIDES_IN_QUARTER + 1 : 1;
  const points = [0, 1, 2, 3].flatMap((quarter) => {
    const [signX, signY] = [quarter % 3 ? -1 : 1, quarter < 2 ? 1 : -1];
    return Array.from({ length }, (_, i) => {
      const { a: cos, b: sin } = turned(90 * (quarter + i / SIDES_IN_QUARTER));
      return {
        x: signX * (half.x - radii.x) + radii.x * cos,
        y: signY * (half.y - radii.y) + radii.y * sin,
      };
    });
  });
  return points.filter(({ x, y }, i) => x !== points[i - 1]?.x || y !== points[i - 1].y);
}

/**
 * Rectangles, ellipses and capsules are all boxes with rounded corners. Where the engine has no
 * exact shape for one, it is a polygon.
 * @param {Pick<Figure, 'width' | 'height' | 'ellipse' | 'capsule'>} figure
 * @param {Affine} map From the figure's centre.
 * @returns {ShapeOptions}
 */
function roundedBox(figure, map) {
  const half = { x: figure.width / 2, y: figure.height / 2 };
  const cap = figure.capsule ? Math.min(half.x, half.y) : 0;
  const radii = figure.ellipse ? half : { x: cap, y: cap };
  const { a, b, c, d, e, f } = map;
  const [alongX, alongY] = [Math.hypot(a, b), Math.hypot(c, d)];
  const radius = radii.x * alongX;
  if (Math.abs(a * c + b * d) > ROUNDING * alongX * alongY || !near(radius, radii.y * alongY)) {
    return { type: 'polygon', points: roundedOutline(half, radii).map((at) => apply(map, at)) };
  }
  const offset = { x: e, y: f };
  if (figure.ellipse) return { type: 'circle', radius, offset };
  const sides = [figure.width * alongX, figure.height * alongY];
  const [width, height] = a ? sides : sides.reverse();
  const rounded = radius ? { cornerRadius: Math.min(width, height) / 2 } : {};
  return { type: 'box', width, height, offset, angle: a && b ? Math.atan(b / a) : 0, ...rounded };
}

/**
 * Its shapes with no surface. A point, a text and a rectangle with no area have none.
 * @param {Figure} figure
 * @param {Affine} map From the figure's own frame, whose origin is at its x and y.
 * @returns {ShapeOptions[]}
 */
export function outlineShapes(figure, map) {
  const { regions, polyline, width, height } = figure;
  /** @param {readonly Vec2[]} ring */
  const place = (ring) => ring.map((point) => apply(map, point));
  if (regions) {
    return regions.map(({ points, holes }) => ({
      type: 'polygon',
      points: place(points),
      ...(holes.length > 0 && { holes: holes.map(place) }),
    }));
  }
  if (polyline) {
    const isLine = polyline.some(({ x, y }) => x !== polyline[0].x || y !== polyline[0].y);
    return isLine ? [{ type: 'chain', points: place(polyline) }] : [];
  }
  if (figure.point || figure.text || !width || !height) return [];
  return [roundedBox(figure, compose(map, moved(width / 2, height / 2)))];
}

/**
 * A tile's collision shapes, each with the surface that its properties give it. With none, the tile
 * is solid wherever it is drawn.
 * @param {{ width: number, height: number, figures: Figure[] }} tile
 * @param {Affine} map From the tile's centre, in its own pixels.
 * @returns {ShapeOptions[]}
 */
export function tileShapes({ width, height, figures }, map) {
  const shapes = figures.flatMap((figure) =>
    outlineShapes(
      figure,
      compose(map, moved(figure.x - width / 2, figure.y - height / 2), turned(figure.rotation)),
    ).map((shape) => ({ ...shape, ...surfaceOf(figure.settings) })),
  );
  return shapes.length ? shapes : [roundedBox({ width, height }, map)];
}
