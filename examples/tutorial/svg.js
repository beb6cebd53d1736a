// SVG marks, placed in metres with y up.

import { length, minus, perpendicular, plus } from './vector.js';

/** @import { ShapeOptions, Vec2 } from 'carom' */

export const PIXELS = 50; // a metre, in the diagram's own units
export const HALF_SIZE = { x: 4, y: 2.6 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Element | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @type {(point: Vec2) => string} */
const place = ({ x, y }) => `${x * PIXELS},${-y * PIXELS}`;

/** @type {(position: Vec2, angle?: number) => string} */
export const pose = (position, angle = 0) =>
  `translate(${place(position)}) rotate(${(-angle * 180) / Math.PI})`;

/** @type {(points: Vec2[], kind: string) => SVGElement} */
export const path = (points, kind) =>
  svg('polyline', { class: kind, points: points.map(place).join(' ') });

/** @type {(position: Vec2, text: string, kind?: string) => SVGElement} */
export const label = (position, text, kind = '') =>
  svg('text', { class: kind, transform: pose(position) }, text);

/** @type {(tip: Vec2, direction: Vec2) => SVGElement} */
function arrowhead(tip, direction) {
  const scale = Math.min(1, 0.18 / length(direction));
  const base = plus(tip, direction, -scale);
  const [left, right] = [0.4, -0.4].map((side) =>
    plus(base, perpendicular(direction), side * scale),
  );
  return path([left, tip, right, left], 'solid');
}

/** @type {(from: Vec2, to: Vec2, kind: string, shaft?: string) => SVGElement} */
export const arrow = (from, to, kind, shaft = '') =>
  svg('g', { class: kind }, path([from, to], shaft), arrowhead(to, minus(to, from)));

/**
 * An arc around `center`, longer for a faster spin.
 * @type {(center: Vec2, radius: number, spin: number, kind: string, shaft?: string) => SVGElement}
 */
export function spinArrow(center, radius, spin, kind, shaft = '') {
  if (Math.abs(spin) < 0.05) return svg('g', {});
  const sweep = 2.6 * Math.tanh(spin / 6);
  const arc = Array.from({ length: 17 }, (_, i) => {
    const angle = Math.PI / 2 + sweep * (i / 16 - 0.5);
    return plus(center, { x: Math.cos(angle), y: Math.sin(angle) }, radius);
  });
  return svg('g', { class: kind }, path(arc, shaft), arrowhead(arc[16], minus(arc[16], arc[12])));
}

/** @type {(shape: ShapeOptions, attributes: Record<string, string>) => SVGElement} */
export function outline(shape, attributes) {
  if (shape.type === 'circle') return svg('circle', { r: shape.radius * PIXELS, ...attributes });
  if (shape.type !== 'box') throw new Error(`The lesson cannot draw a ${shape.type}`);
  const [width, height] = [shape.width * PIXELS, shape.height * PIXELS];
  return svg('rect', { x: -width / 2, y: -height / 2, width, height, ...attributes });
}
