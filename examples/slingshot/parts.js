// How the parts of a level look. Each is drawn in its body's own frame.
import { dot, line } from '../common/paint.js';
import { points } from '../common/points.js';
import { GREMLIN_RADIUS } from './levels.js';

/** @import { Geometry } from 'carom' */
/** @import { Part } from './levels.js' */

export const COLORS = {
  wood: { fill: '#d9a05b', edge: '#8a5a2b', chips: '#b97f3e' },
  glass: { fill: '#a8e6ff99', edge: '#3d9fd0', chips: '#7fd3f7' },
  rock: { fill: '#9aa3b0', edge: '#5b6473', chips: '#7c889c' },
  gremlin: { fill: '#9b6cf0', edge: '#53309c', chips: '#b592f7' },
  mushroom: { fill: '#f2667f', edge: '#9c2f47', chips: '#f2667f' },
};

const INK = '#1d2430';
/** Along a plank and across it, in shares of its sides. One shows for each third of its damage. */
const CRACKS = [
  points([0.1, 0.5], [0.05, 0.1], [0.12, -0.05], [0.08, -0.3]),
  points([-0.25, -0.5], [-0.2, -0.1], [-0.28, 0.1], [-0.23, 0.4]),
  points([0.33, -0.5], [0.29, 0], [0.36, 0.3]),
];

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Part} part
 */
function drawFace(context, { damage }) {
  for (const side of [-1, 1]) {
    const eye = { x: 0.17 * side, y: 0.08 };
    dot(context, eye, 0.13, 'white');
    dot(context, { x: eye.x - 0.04, y: eye.y }, damage ? 0.035 : 0.06, INK);
    const brow = damage ? -0.04 : 0.04;
    line(context, points([0.07 * side, 0.24 - brow], [0.28 * side, 0.24 + brow]), INK, 0.05);
  }
  if (damage) dot(context, { x: 0, y: -0.21 }, 0.08, INK);
  else line(context, points([-0.17, -0.16], [-0.07, -0.23], [0.07, -0.23], [0.17, -0.16]), INK);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Part} part
 */
function drawGrain(context, { kind, width, height, damage }) {
  if (height > width) context.rotate(Math.PI / 2);
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  /** @type {(shares: { x: number, y: number }[], color: string) => void} */
  const mark = (shares, color) =>
    line(
      context,
      shares.map(({ x, y }) => ({ x: x * long, y: y * short })),
      color,
      0.04,
    );
  const color = kind === 'glass' ? '#ffffffdd' : `${COLORS[kind].edge}66`;
  mark(points([-0.4, 0.17], [0.05, 0.17]), color);
  mark(points([0.15, 0.17], [0.25, 0.17]), color);
  if (kind !== 'glass') mark(points([-0.1, -0.17], [0.4, -0.17]), color);
  for (const crack of CRACKS.slice(0, Math.ceil(3 * damage))) mark(crack, '#3d2410');
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Part} part
 * @param {Geometry} geometry
 */
export function drawPart(context, part, geometry) {
  const { kind, width, height } = part;
  const { fill, edge } = COLORS[kind];
  if (kind === 'mushroom') line(context, points([0, -0.6], [0, -1.15]), '#f4e7cf', 0.5);
  for (const side of kind === 'gremlin' ? [-1, 1] : []) {
    line(context, points([0.25 * side, 0.3], [0.38 * side, GREMLIN_RADIUS + 0.08]), edge, 0.14);
  }
  context.beginPath();
  if (geometry.type === 'circle') context.arc(0, 0, geometry.radius, 0, 2 * Math.PI);
  else if (geometry.type === 'polygon')
    for (const { x, y } of geometry.points) context.lineTo(x, y);
  else context.rect(-width / 2, -height / 2, width, height);
  context.closePath();
  Object.assign(context, {
    fillStyle: fill,
    strokeStyle: edge,
    lineWidth: 0.05,
    lineJoin: 'round',
  });
  context.fill();
  context.stroke();
  if (kind === 'gremlin') drawFace(context, part);
  else if (geometry.type === 'box') drawGrain(context, part);
  for (const spot of kind === 'mushroom'
    ? points([-0.38, 0.22], [0.15, 0.45], [0.4, -0.1], [-0.12, -0.35])
    : []) {
    dot(context, spot, 0.16, '#fff3ec');
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{ x: number, y: number, angle: number }} pose
 * @param {Geometry} geometry
 * @param {number} secondsLeft It fades over the last half second.
 */
export function drawShard(context, { x, y, angle }, geometry, secondsLeft) {
  if (geometry.type !== 'polygon') return;
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.globalAlpha = Math.min(2 * secondsLeft, 1);
  line(context, [...geometry.points, geometry.points[0]], COLORS.glass.edge, 0.03);
  context.fillStyle = COLORS.glass.fill;
  context.fill();
  context.restore();
}
