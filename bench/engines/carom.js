// By path, so that the package's own tests can use this with nothing installed here.
import { World } from '../../web/index.js';

/** @import { Body, ShapeOptions, Snapshot } from 'carom' */
/** @import { Adapter, Loop, Shape, WorldOptions } from '../types.js' */

/**
 * @param {Shape | Loop} s
 * @returns {ShapeOptions}
 */
function shapeOf(s) {
  if ('loop' in s) return { type: 'chain', points: s.loop, loop: true };
  if ('points' in s) return { type: 'polygon', points: s.points };
  if ('length' in s) return { type: 'capsule', length: s.length, radius: s.radius };
  const offset = { x: s.x ?? 0, y: s.y ?? 0 };
  return 'radius' in s
    ? { type: 'circle', radius: s.radius, offset }
    : { type: 'box', width: s.width, height: s.height, offset };
}

/**
 * @param {WorldOptions} options
 * @returns {Adapter<Body, Shape | Loop> & { world: World }}
 */
export function create({ gravity, sleep }) {
  const world = new World({ gravity: { x: 0, y: gravity }, sleep });
  /** @type {Float32Array | undefined} */
  let poses;
  /** @type {Snapshot | undefined} */
  let snapshot;
  return {
    world,
    add: (o) =>
      world.addBody({
        type: o.type,
        position: { x: o.x, y: o.y },
        angle: o.angle,
        velocity: { x: o.vx, y: o.vy },
        angularVelocity: o.spin,
        density: o.density,
        friction: o.friction,
        restitution: Math.sqrt(o.bounce), // the two shapes' values are multiplied
        group: o.ghost ? -1 : o.group,
        awake: o.awake,
        shape: o.shapes.map(shapeOf),
      }),
    pin: (a, b, x, y, parts) =>
      world.addJoint({ type: 'revolute', a, b, anchor: { x, y }, ...parts }),
    walker(x, y, width, height) {
      const character = world.addCharacter({ position: { x, y }, width, height });
      return {
        body: character.body,
        steer(vx, vy) {
          character.velocity = { x: vx, y: vy };
        },
      };
    },
    remove: (body) => body.remove(),
    step: (dt) => world.step(dt),
    state: ({ x, y, angle, velocity, angularVelocity }) => ({
      x,
      y,
      angle,
      vx: velocity.x,
      vy: velocity.y,
      spin: angularVelocity,
    }),
    sumPoses(bodies) {
      poses = world.readPoses(poses);
      let sum = 0;
      for (const { index } of bodies)
        sum += poses[3 * index] + poses[3 * index + 1] + poses[3 * index + 2];
      return sum;
    },
    ray: (x, y, dx, dy) => world.castRay({ x, y }, { x: x + dx, y: y + dy })?.fraction ?? 1,
    rollback() {
      snapshot = world.snapshot(snapshot);
      world.restore(snapshot);
    },
    free: () => world.dispose(),
  };
}
