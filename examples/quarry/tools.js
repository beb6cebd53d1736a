// The bombs and the blade. A body's `data` says what they do to it: 'earth' is only blasted, and
// 'loose' is sliced too. Each part that comes off has the same `data`, so it can be cut again.
import { circle } from 'carom';
import { carve, slice } from 'carom/cut';

/** @import { Body, Vec2, World } from 'carom' */

/** @typedef {{ from: Vec2, to: Vec2, time: number }} Mark A slash, or a blast if both ends are one. */

export const CRATER = 1.4;
const THROW_SPEED = 11;
/** A part lighter than this, in kilograms, is swept away. */
const CRUMB = 0.004;

/** @param {readonly Body[]} parts */
function sweepCrumbs(parts) {
  for (const part of parts) if (part.mass < CRUMB) part.remove();
}

/**
 * @param {World} world
 * @param {Vec2} position
 */
export function blast(world, position) {
  const crater = circle(CRATER);
  for (const body of new Set(world.queryShape(crater, position).map((shape) => shape.body))) {
    if (body.data) sweepCrumbs(carve(body, crater, position));
  }
  world.explode({ position, radius: 3 * CRATER, impulse: 2 });
}

/**
 * Lobs a bomb that passes through `target`, and goes off at whatever it first touches.
 * @param {World} world
 * @param {Body} thrower
 * @param {Vec2} from
 * @param {Vec2} target
 * @param {(position: Vec2) => void} onBlast
 */
export function throwBomb(world, thrower, from, target, onBlast) {
  const [x, y] = [target.x - from.x, target.y - from.y];
  const seconds = Math.max(Math.hypot(x, y) / THROW_SPEED, 0.1);
  const velocity = { x: x / seconds, y: y / seconds - (world.gravity.y * seconds) / 2 };
  const style = { fill: '#2a3040', stroke: '#f2784b' };
  const bomb = world.addBody({
    name: 'bomb',
    position: from,
    velocity,
    shape: circle(0.16),
    style,
  });
  bomb.ignore(thrower);
  bomb.on('begin', ({ point }) => {
    if (bomb.removed) return;
    bomb.remove();
    blast(world, point);
    onBlast(point);
  });
}

/**
 * @param {World} world
 * @param {Vec2} from
 * @param {Vec2} to
 */
export function slash(world, from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const across = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  for (const body of new Set(world.castRayAll(from, to).map((hit) => hit.body))) {
    const parts = body.data === 'loose' ? slice(body, from, to) : [];
    // A slice adds no motion, so the blade's own push is the game's to give.
    for (const part of parts.length > 1 ? parts : []) {
      const { centerOfMass: center, velocity } = part;
      const side = Math.sign((center.x - from.x) * across.x + (center.y - from.y) * across.y);
      part.velocity = { x: velocity.x + side * across.x, y: velocity.y + side * across.y };
    }
    sweepCrumbs(parts);
  }
}
