// A body as a gauge: what liquids there are within its shapes, which are sensors as a rule.

/** @import { Body, Vec2, World } from '../../index.js' */

/** @type {(world: World, body: Body) => number} */
export function areaWithin(world, body) {
  let area = 0;
  for (const { geometry } of body.shapes) {
    if (geometry.type === 'chain' || geometry.type === 'arc') continue;
    const { offset = { x: 0, y: 0 }, angle = 0, ...form } = geometry;
    const shape = { ...form, angle: angle + body.angle };
    for (const liquid of world.liquids) area += liquid.amountIn(shape, body.toWorld(offset));
  }
  return area;
}

/**
 * No part of the shape is further from its body's origin.
 * @param {{ geometry: any }} shape
 */
function reachOf({
  geometry: { offset, points = [], radius = 0, width = 0, height = 0, length = 0 },
}) {
  const corners = points.map((/** @type {Vec2} */ { x, y }) => Math.hypot(x, y));
  return (
    Math.hypot(offset.x, offset.y) +
    radius +
    Math.max(Math.hypot(width, height, length) / 2, ...corners)
  );
}

/**
 * The mean speed of the particles in it, or null while there are none.
 * @param {World} world
 * @param {Body} body
 */
export function speedWithin(world, body) {
  const { x, y } = body;
  const reach = Math.max(...body.shapes.map(reachOf));
  let [total, count] = [0, 0];
  for (const liquid of world.liquids) {
    const [places, velocities] = [liquid.readPositions(), liquid.readVelocities()];
    for (let i = 0; i < places.length; i += 2) {
      if (Math.abs(places[i] - x) > reach || Math.abs(places[i + 1] - y) > reach) continue;
      const shapes = world.queryPoint({ x: places[i], y: places[i + 1] }, { sensors: true });
      if (!shapes.some((shape) => shape.body === body)) continue;
      total += Math.hypot(velocities[i], velocities[i + 1]);
      count++;
    }
  }
  return count ? total / count : null;
}
