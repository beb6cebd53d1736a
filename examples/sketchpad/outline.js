// Turns a stroke into shapes: a loop into what it encloses, a line into a rail, and a tap into a ball.
import { capsule, circle } from 'carom';
import { traceOutline } from 'carom/import';

/** @import { ShapeOptions, Vec2 } from 'carom' */

const LINE_RADIUS = 0.08;
const BALL_RADIUS = 0.3;
/** A stroke's points are kept this far apart, which hides the shaking of a hand. */
const SPACING = 0.15;
const TOLERANCE = 0.015;

/** @type {(a: Vec2, b: Vec2) => number} */
const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @param {Vec2[]} stroke */
function thinned([first, ...rest]) {
  const kept = [first];
  for (const point of rest) if (distance(kept[kept.length - 1], point) >= SPACING) kept.push(point);
  // It reaches as far as the stroke did.
  const [before, end] = [kept.at(-2), rest.at(-1)];
  if (before && end && distance(before, end) >= SPACING) kept[kept.length - 1] = end;
  return kept;
}

/** Which side of the line from a to b the point is on. @type {(a: Vec2, b: Vec2, point: Vec2) => number} */
const side = (a, b, { x, y }) => Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));

/** @type {(a: Vec2, b: Vec2, c: Vec2, d: Vec2) => boolean} */
const cross = (a, b, c, d) => side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);

/**
 * Whether a stroke is meant as a loop: its ends are near for its size, or much of it lies between
 * two places where it crosses itself. A cup's ends are further apart, and a ramp's slip is small.
 * @param {Vec2[]} stroke
 */
export function isLoop(stroke) {
  const points = thinned(stroke);
  const last = points.length - 1;
  const reach = Math.max(...points.map((point) => distance(points[0], point)));
  if (last >= 2 && distance(points[0], points[last]) < 0.3 * reach) return true;
  const apart = Math.max(2, Math.ceil(last / 3));
  for (let i = 0; i < last; i++)
    for (let j = i + apart; j < last; j++)
      if (cross(points[i], points[i + 1], points[j], points[j + 1])) return true;
  return false;
}

/** @param {Vec2[]} points */
const rail = (points) =>
  points.slice(1).map((to, i) => {
    const from = points[i];
    const offset = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const angle = Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2; // a capsule lies along y
    return capsule(distance(from, to), LINE_RADIUS, { offset, angle });
  });

/**
 * @param {Vec2[]} stroke
 * @returns {{ kind: 'ball' | 'loop' | 'line', position: Vec2, shape: ShapeOptions[] }}
 */
export function shapesOf(stroke) {
  const [position] = stroke;
  const local = stroke.map(({ x, y }) => ({ x: x - position.x, y: y - position.y }));
  const points = thinned(local);
  if (points.length < 2) return { kind: 'ball', position, shape: [circle(BALL_RADIUS)] };
  const inside = isLoop(local)
    ? traceOutline(local, { tolerance: TOLERANCE, fillRule: 'evenodd' })
    : [];
  // A line that was drawn there and back again encloses nothing.
  return inside.length
    ? { kind: 'loop', position, shape: inside }
    : { kind: 'line', position, shape: rail(points) };
}
