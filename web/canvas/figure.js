// What a body looks like in its own frame. It is worked out once, so drawing makes no garbage.

import { arcPoints, smoothPoints } from './curves.js';
import { withoutSeams } from './seams.js';
import { TileMap } from './tile-map.js';

/**
 * @import { Body, Shape, ShapeOptions, Vec2 } from '../api.js'
 * @typedef {ShapeOptions} Geometry
 */

/** A box along the axes, which grows to hold what it is given. */
export class Extent {
  minX = Infinity;
  minY = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;

  get empty() {
    return this.minX > this.maxX;
  }

  clear() {
    this.minX = this.minY = Infinity;
    this.maxX = this.maxY = -Infinity;
    return this;
  }

  /** @type {(x: number, y: number, radius?: number) => void} */
  add(x, y, radius = 0) {
    this.minX = Math.min(this.minX, x - radius);
    this.minY = Math.min(this.minY, y - radius);
    this.maxX = Math.max(this.maxX, x + radius);
    this.maxY = Math.max(this.maxY, y + radius);
  }
}

/**
 * Every shape is some rings of points, grown by a radius. A ring with a radius is convex, and
 * turns from +x to +y.
 * @param {Exclude<Geometry, { type: 'tiles' }>} geometry
 * @returns {{ rings: readonly (readonly Vec2[])[], radius: number }}
 */
function skeletonOf(geometry) {
  switch (geometry.type) {
    case 'circle':
      return { rings: [[{ x: 0, y: 0 }]], radius: geometry.radius };
    case 'capsule': {
      const ends = [-1, 1].map((side) => ({ x: 0, y: (side * geometry.length) / 2 }));
      return { rings: [ends], radius: geometry.radius };
    }
    case 'box': {
      const radius = geometry.cornerRadius ?? 0;
      const x = geometry.width / 2 - radius;
      const y = geometry.height / 2 - radius;
      const half = [
        { x, y: -y },
        { x, y },
      ];
      return { rings: [[...half, { x: -x, y }, { x: -x, y: -y }]], radius };
    }
    case 'polygon':
      return { rings: [geometry.points, ...(geometry.holes ?? [])], radius: 0 };
    case 'arc':
      return { rings: [arcPoints(geometry)], radius: 0 };
    default: {
      const smooth = geometry.smooth;
      return { rings: [smooth ? smoothPoints(geometry) : geometry.points], radius: 0 };
    }
  }
}

/**
 * An outline turns from +x to +y and a hole the other way, so that paths add up by the nonzero rule.
 * @param {Vec2[]} ring
 * @param {number} place 0 for the outline.
 */
function oriented(ring, place) {
  const area = ring.reduce((sum, { x, y }, i) => {
    const next = ring[(i + 1) % ring.length];
    return sum + x * next.y - y * next.x;
  }, 0);
  return area > 0 === (place === 0) ? ring : ring.reverse();
}

/**
 * A shape's geometry, but for a tile map's rows, which are costly to read.
 * @param {Shape} shape
 * @returns {Geometry}
 */
function formOf(shape) {
  const { tiles } = shape;
  if (!tiles) return shape.geometry;
  return { type: 'tiles', rows: [], size: tiles.size, offset: tiles.offset, angle: tiles.angle };
}

/** One shape, placed in its body's frame. */
export class Figure {
  path = new Path2D();
  /** @type {Path2D | null} A radius that shows how a circle has turned. */
  spoke = null;
  /** @type {TileMap | null} */
  tiles = null;
  /** @type {readonly Vec2[]} With `radius`, these bound it. */
  corners;
  radius = 0;
  /** @type {readonly (readonly Vec2[])[] | null} Those of a polygon. */
  rings = null;

  /**
   * @param {Shape} shape
   * @param {boolean} yDown
   * @param {Geometry} geometry For a tile map, also a shape of its legend.
   * @param {Vec2} scale The size of a cell, for such a shape.
   */
  constructor(shape, yDown, geometry = formOf(shape), scale = { x: 1, y: 1 }) {
    const { offset = { x: 0, y: 0 }, angle = 0 } = geometry;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    /** @param {Vec2} point */
    const place = ({ x, y }) => ({
      x: scale.x * (offset.x + cos * x - sin * y),
      y: scale.y * (offset.y + sin * x + cos * y),
    });
    this.shape = shape;
    this.geometry = geometry;
    this.solid = geometry.type !== 'chain' && geometry.type !== 'arc';
    if (geometry.type === 'tiles') {
      this.tiles = new TileMap(
        shape,
        yDown,
        (part, size) => new Figure(shape, yDown, part, size).path,
      );
      this.corners = this.tiles.corners().map(place);
      return;
    }
    const skeleton = skeletonOf(geometry);
    const rings = skeleton.rings.map((ring) => ring.map(place));
    if (geometry.type === 'polygon') this.rings = rings.map(oriented);
    this.corners = rings[0];
    this.radius = skeleton.radius * Math.min(scale.x, scale.y);
    for (const ring of rings) {
      if (this.radius > 0) this.#traceRounded(ring, angle);
      else this.#traceStraight(ring);
      if (this.solid || (geometry.type === 'chain' && geometry.loop)) this.path.closePath();
    }
    if (geometry.type !== 'circle') return;
    const rim = place({ x: this.radius, y: 0 });
    this.spoke = new Path2D();
    this.spoke.moveTo(offset.x, offset.y);
    this.spoke.lineTo(rim.x, rim.y);
  }

  /** @param {readonly Vec2[]} ring */
  #traceStraight([first, ...others]) {
    this.path.moveTo(first.x, first.y);
    for (const { x, y } of others) this.path.lineTo(x, y);
  }

  /**
   * A circle, a capsule and a box share a full turn evenly among their corners.
   * @param {readonly Vec2[]} ring
   * @param {number} angle
   */
  #traceRounded(ring, angle) {
    const turn = (2 * Math.PI) / ring.length;
    const start = ring.length === 1 ? 0 : angle - turn;
    for (const [place, { x, y }] of ring.entries()) {
      this.path.arc(x, y, this.radius, start + place * turn, start + (place + 1) * turn);
    }
  }
}

/** @type {WeakMap<Shape, Figure>} */
const keptFigures = new WeakMap();

/**
 * A crater changes few of a terrain's shapes, so the others keep their figures.
 * @param {Shape} shape
 * @param {boolean} yDown
 */
function keptFigureOf(shape, yDown) {
  const known = keptFigures.get(shape);
  if (known && !shape.tiles && known.geometry === shape.geometry) return known;
  const figure = new Figure(shape, yDown);
  keptFigures.set(shape, figure);
  return figure;
}

/** All of a body's figures, with a box and a circle around them. */
export class Silhouette {
  box = new Extent();
  /** @type {Path2D | undefined} */
  #area;

  /** @param {readonly Shape[]} shapes @param {boolean} yDown */
  constructor(shapes, yDown) {
    const isCompound = shapes.length > 1;
    this.figures = shapes.map((shape) =>
      isCompound ? keptFigureOf(shape, yDown) : new Figure(shape, yDown),
    );
    /** The same, but polygons that share seams are one. */
    this.drawn = isCompound ? withoutSeams(this.figures) : this.figures;
    this.extend(this.box, 0, 0, 0);
    if (this.box.empty) this.box.add(0, 0);
    const { minX, minY, maxX, maxY } = this.box;
    this.centerX = (minX + maxX) / 2;
    this.centerY = (minY + maxY) / 2;
    this.reach = Math.hypot(maxX - minX, maxY - minY) / 2;
  }

  /** What its solid shapes cover, tile maps aside, by the nonzero rule. */
  get area() {
    if (this.#area) return this.#area;
    this.#area = new Path2D();
    for (const { solid, shape, path } of this.figures) {
      if (solid && !shape.sensor) this.#area.addPath(path);
    }
    return this.#area;
  }

  /**
   * Grows `extent` to hold the body in the given pose.
   * @type {(extent: Extent, x: number, y: number, angle: number) => void}
   */
  extend(extent, x, y, angle) {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (const { corners, radius } of this.figures) {
      for (const at of corners) {
        extent.add(x + cos * at.x - sin * at.y, y + sin * at.x + cos * at.y, radius);
      }
    }
  }
}

/** @type {WeakMap<readonly Shape[], Silhouette>} A body's list is new whenever it has changed. */
const silhouettes = new WeakMap();

/** @param {Body} body @param {boolean} yDown */
export function silhouetteOf({ shapes }, yDown) {
  let silhouette = silhouettes.get(shapes);
  if (!silhouette) {
    silhouette = new Silhouette(shapes, yDown);
    silhouettes.set(shapes, silhouette);
  }
  return silhouette;
}
