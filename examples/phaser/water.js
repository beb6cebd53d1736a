import { box } from 'carom';

const DRAG = 3; // a second
/** Under water a body is lifted by this many times its weight, so it floats half out. */
const LIFT = 2;
/** In pixels: about the height of the things in this level. */
const HEIGHT = 32;

/**
 * Makes bodies float in a rectangle.
 * @param {import('carom').World} world
 * @param {Phaser.Geom.Rectangle} pool
 */
export function addWater(world, { centerX, centerY, width, height, top }) {
  const position = { x: centerX, y: centerY };
  const water = world.addBody({
    type: 'static',
    position,
    shape: box(width, height),
    sensor: true,
  });
  /** @type {Set<import('carom').Body>} */
  const wet = new Set();
  water.on('enter', ({ visitor }) => wet.add(visitor.body));
  water.on('leave', ({ visitor }) => wet.delete(visitor.body));
  world.on('beforeStep', () => {
    for (const body of wet) {
      const { mass, velocity } = body;
      const under = Math.min(Math.max(0.5 + (body.y - top) / HEIGHT, 0), 1);
      const lift = LIFT * world.gravity.y;
      body.applyForce({
        x: -under * mass * DRAG * velocity.x,
        y: -under * mass * (lift + DRAG * velocity.y),
      });
      body.applyTorque(-under * body.inertia * DRAG * body.angularVelocity);
    }
  });
}
