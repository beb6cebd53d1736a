// Plays the scenes of water in Carom.
import { chain, World } from 'carom';
import { G, S } from './kit.js';

/** @type {(x: number, y: number) => import('carom').Vec2} */
const point = (x, y) => ({ x, y });

/** @type {import('./kit.js').Make} */
export function carom({ walls, water = [], box }) {
  const world = new World({ gravity: point(0, -G) });
  for (const [ax, ay, bx, by] of walls)
    world.addBody({ type: 'static', shape: chain([point(ax, ay), point(bx, by)]) });
  const liquid = world.addLiquid({ spacing: S });
  /** @type {import('./kit.js').Sim['add']} */
  const add = (x, y, vx = 0, vy = 0) => liquid.add(point(x, y), point(vx, vy));
  for (const [x, y] of water) add(x, y);
  /** @type {import('carom').Body} */
  let body;
  if (box) {
    const { hw, hh, density } = box;
    const corners = [point(-hw, hh), point(-hw, -hh), point(hw, -hh), point(hw, hh)];
    const mass = 4 * hw * hh * density;
    const weight = density
      ? { mass, inertia: (mass * (hw * hw + hh * hh)) / 3, localCenter: point(0, 0) }
      : { type: /** @type {const} */ ('kinematic') };
    body = world.addBody({
      position: point(box.x, box.y),
      shape: box.cup ? chain(corners) : { type: 'polygon', points: corners },
      ...weight,
    });
  }
  return {
    add,
    step: () => world.step(),
    gravity: (x, y) => Object.assign(world, { gravity: point(x, y) }),
    positions: () => liquid.readPositions(),
    box: () => [body.x, body.y, body.angle],
    drive: (vx, vy, spin) =>
      Object.assign(body, { velocity: point(vx, vy), angularVelocity: spin }),
    bytes: () => world.stats.bytes,
    free: () => world.dispose(),
  };
}
