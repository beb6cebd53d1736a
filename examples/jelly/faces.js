import { dot, line } from '../common/paint.js';

/** @import { SoftBody, Vec2 } from 'carom' */

const INK = '#1d2430';
/** On a fruit of radius 1. */
const EYES = [-0.36, 0.36].map((x) => ({ x, y: 0.15 }));
const MOUTH = [-2, -1, 0, 1, 2].map((i) => ({ x: 0.11 * i, y: 0.03 * i * i - 0.32 }));
const SHINE = { x: -0.45, y: 0.58 };

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} radius
 * @param {(point: Vec2) => Vec2} place Takes a point of the fruit at rest to the world.
 */
export function drawFace(context, radius, place) {
  /** @param {Vec2} point */
  const at = ({ x, y }) => place({ x: x * radius, y: y * radius });
  dot(context, at(SHINE), 0.13 * radius, '#fff8');
  for (const eye of EYES) dot(context, at(eye), 0.1 * radius, INK);
  line(context, MOUTH.map(at), INK, 0.07 * radius);
}

/**
 * Where the material that rests at a point is now, so that a face squashes with its fruit.
 * @type {(fruit: SoftBody, nodes: Float32Array, point: Vec2) => Vec2}
 */
export function follow({ restNodes: rest, triangles }, nodes, { x, y }) {
  /** @type {(p: number, q: number) => number} */
  const cross = (p, q) => (rest[p] - x) * (rest[q + 1] - y) - (rest[p + 1] - y) * (rest[q] - x);
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = [2 * triangles[i], 2 * triangles[i + 1], 2 * triangles[i + 2]];
    const [u, v, w] = [cross(b, c), cross(c, a), cross(a, b)];
    if (Math.min(u, v, w) < 0) continue;
    /** @param {number} axis */
    const mix = (axis) =>
      (u * nodes[a + axis] + v * nodes[b + axis] + w * nodes[c + axis]) / (u + v + w);
    return { x: mix(0), y: mix(1) };
  }
  throw new RangeError('The point is outside the fruit');
}
