// From a shape's geometry to a region, and back.
import { ZERO } from '../core/units.js';
import { cornersOf } from './bounds.js';
import { regionOf, ringArea, rotated } from './regions.js';

/** @import { ShapeOptions, Vec2 } from '../api.js' */
/** @import { PlacedGeometry } from '../core/geometry.js' */
/** @import { Recut } from '../core/recut.js' */
/** @import { Units } from '../core/units.js' */
/** @import { Region, Ring } from './regions.js' */

/** @typedef {Exclude<ShapeOptions, { type: 'tiles' }>} PlainGeometry */

/** For a quarter turn. With the fewest, the outline is within 0.4% of the radius from the curve. */
const FEWEST_SIDES = 8;
const MOST_SIDES = 256;
/** In metres. A large curve gets more sides, so as to stay this near. */
const MOST_DEVIATION = 0.005;

const UNSCALED = { x: 1, y: 1 };

/**
 * A number as the engine stores it, so that a world in pixels is cut like its twin in metres.
 * @type {(value: number, unit: number) => number}
 */
export const stored = (value, unit) => Math.fround(value / unit) + 0;

/** @type {(point: Vec2, units: Units) => Vec2} */
export const inMetres = ({ x, y }, { vector }) => ({
  x: stored(x, vector.x),
  y: stored(y, vector.y),
});

/** @type {(point: Vec2, units: Units) => Vec2} */
export const inUnits = ({ x, y }, { vector }) => ({ x: x * vector.x + 0, y: y * vector.y + 0 });

/** @param {ShapeOptions} geometry */
export const isLine = ({ type }) => type === 'chain' || type === 'arc';

/**
 * The corners that stand for the quarter of a circle from +x to +y. Its ends are on the circle,
 * where they meet any straight sides, and the rest lie just outside it, so that the area is exact.
 * @type {(radius: number, engine: Recut) => Vec2[]}
 */
function quarterCircle(radius, engine) {
  const needed = Math.ceil((Math.PI / 4) * Math.sqrt(radius / (2 * MOST_DEVIATION)));
  const sides = Math.min(Math.max(needed, FEWEST_SIDES), MOST_SIDES);
  const angle = Math.PI / 2 / sides;
  // The triangles from the centre have the area sin(angle) (2 bulge + (sides - 2) bulge^2) / 2.
  const sum = Math.PI / 2 / engine.rotation(angle).y;
  const bulge = (Math.sqrt(1 + (sides - 2) * sum) - 1) / (sides - 2);
  const between = Array.from({ length: sides - 1 }, (_, i) =>
    rotated({ x: radius * bulge, y: 0 }, engine.rotation((i + 1) * angle)),
  );
  return [{ x: radius, y: 0 }, ...between, { x: 0, y: radius }];
}

/**
 * Every solid but a polygon is a rectangle, which may have no width or height, grown by a radius.
 * @param {PlainGeometry & { type: 'circle' | 'capsule' | 'box' }} geometry
 * @param {number} unit
 */
function coreOf(geometry, unit) {
  if (geometry.type !== 'box') {
    const length = geometry.type === 'capsule' ? stored(geometry.length, unit) : 0;
    return { x: 0, y: length / 2, radius: stored(geometry.radius, unit) };
  }
  const radius = stored(geometry.cornerRadius ?? 0, unit);
  const [x, y] = [geometry.width, geometry.height].map((side) => stored(side, unit) / 2 - radius);
  return { x, y, radius };
}

/**
 * Takes a point from a shape's own frame to its body's.
 * @type {(geometry: ShapeOptions, units: Units, engine: Recut) => (point: Vec2) => Vec2}
 */
export function placementOf({ offset = ZERO, angle = 0 }, units, engine) {
  const rotation = engine.rotation(angle * units.turn);
  const shift = inMetres(offset, units);
  return (point) => {
    const { x, y } = rotated(point, rotation);
    return { x: shift.x + x, y: shift.y + y };
  };
}

/**
 * A shape's area. For a line, the one ring is the points that it runs through.
 * @param {PlainGeometry} geometry
 * @param {Units} units
 * @param {Recut} engine
 * @param {Vec2} cell For a shape of a tile map's legend, the size of a cell.
 * @returns {Region}
 */
export function outlineOf(geometry, units, engine, cell = UNSCALED) {
  const placement = placementOf(geometry, units, engine);
  /** @param {Vec2} point */
  const place = (point) => {
    const { x, y } = placement(point);
    return { x: x * cell.x, y: y * cell.y };
  };
  const isInPlace =
    cell === UNSCALED && !geometry.angle && !geometry.offset?.x && !geometry.offset?.y;
  /** @param {Ring} ring */
  const placed = (ring) => {
    const points = ring.map((point) => inMetres(point, units));
    return isInPlace ? points : points.map(place);
  };
  if (geometry.type === 'chain') return regionOf([placed(geometry.points)]);
  if (geometry.type === 'polygon') {
    const rings = [geometry.points, ...(geometry.holes ?? [])].map(placed);
    return regionOf(rings.map((ring, i) => (ringArea(ring) > 0 === !i ? ring : ring.reverse())));
  }
  if (geometry.type === 'arc') {
    const start = { x: stored(geometry.radius, units.length), y: 0 };
    const sides = 4 * FEWEST_SIDES;
    const sweep = Math.min(Math.max(geometry.to - geometry.from, -2 * Math.PI), 2 * Math.PI);
    const points = Array.from({ length: sides + 1 }, (_, i) =>
      place(rotated(start, engine.rotation((geometry.from + (sweep * i) / sides) * units.turn))),
    );
    return regionOf([points]);
  }
  const { x, y, radius } = coreOf(geometry, units.length);
  const corners = cornersOf({ minX: -x, minY: -y, maxX: x, maxY: y }).map(place);
  if (!radius) return regionOf([corners]);
  // The first corner is at the bottom left, so its quarter starts at -x.
  const facing = rotated({ x: -1, y: 0 }, engine.rotation((geometry.angle ?? 0) * units.turn));
  let quarter = quarterCircle(radius * Math.min(cell.x, cell.y), engine).map((point) =>
    rotated(point, facing),
  );
  const ring = corners.flatMap((corner) => {
    const points = quarter.map((point) => ({ x: corner.x + point.x, y: corner.y + point.y }));
    quarter = quarter.map((point) => ({ x: -point.y, y: point.x }));
    return points;
  });
  return regionOf([ring]);
}

/** As a shape keeps it: frozen throughout. @type {(region: Region, units: Units) => PlacedGeometry} */
export function polygonOf({ rings }, units) {
  const [points, ...holes] = rings.map((ring) =>
    Object.freeze(ring.map((point) => Object.freeze(inUnits(point, units)))),
  );
  const inside = holes.length ? { holes: Object.freeze(holes) } : {};
  return Object.freeze({ type: 'polygon', points, ...inside, offset: ZERO, angle: 0 });
}
