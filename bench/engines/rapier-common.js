/** @import Rapier, { RigidBody } from '@dimforge/rapier2d-compat' */
/** @import { Adapter, Shape, WorldOptions } from '../types.js' */

const TYPES = /** @type {const} */ ({
  static: 'fixed',
  kinematic: 'kinematicVelocityBased',
  dynamic: 'dynamic',
});

/**
 * @param {typeof Rapier} rapier
 * @param {Shape} s
 */
function collider({ ColliderDesc }, s) {
  if ('length' in s) return ColliderDesc.capsule(s.length / 2, s.radius);
  if ('points' in s) {
    const hull = ColliderDesc.convexHull(new Float32Array(s.points.flatMap((p) => [p.x, p.y])));
    if (!hull) throw new Error('Rapier refused a polygon');
    return hull;
  }
  const desc =
    'radius' in s ? ColliderDesc.ball(s.radius) : ColliderDesc.cuboid(s.width / 2, s.height / 2);
  return desc.setTranslation(s.x ?? 0, s.y ?? 0);
}

/**
 * @param {RigidBody} body
 * @param {number} x
 * @param {number} y
 */
function toLocal(body, x, y) {
  const p = body.translation();
  const [c, s] = [Math.cos(body.rotation()), Math.sin(body.rotation())];
  return { x: c * (x - p.x) + s * (y - p.y), y: c * (y - p.y) - s * (x - p.x) };
}

/**
 * @param {typeof Rapier} rapier
 * @param {WorldOptions} options
 * @returns {Adapter<RigidBody>}
 */
export function createWith(rapier, { gravity, sleep }) {
  const world = new rapier.World({ x: 0, y: gravity });
  return {
    add(o) {
      const desc = rapier.RigidBodyDesc[TYPES[o.type]]()
        .setTranslation(o.x, o.y)
        .setRotation(o.angle)
        .setLinvel(o.vx, o.vy)
        .setAngvel(o.spin)
        .setCanSleep(sleep)
        .setCcdEnabled(o.bullet);
      const body = world.createRigidBody(desc);
      for (const shape of o.shapes) {
        const c = collider(rapier, shape)
          .setDensity(o.density)
          .setFriction(o.friction)
          .setRestitution(o.bounce);
        world.createCollider(o.ghost ? c.setCollisionGroups(0x0002_0001) : c, body);
      }
      return body;
    },
    pin(a, b, x, y) {
      const data = rapier.JointData.revolute(toLocal(a, x, y), toLocal(b, x, y));
      world.createImpulseJoint(data, a, b, true).setContactsEnabled(false);
    },
    remove: (body) => world.removeRigidBody(body),
    step(dt) {
      world.timestep = dt;
      world.step();
    },
    state(body) {
      const [p, v] = [body.translation(), body.linvel()];
      return { x: p.x, y: p.y, angle: body.rotation(), vx: v.x, vy: v.y, spin: body.angvel() };
    },
    sumPoses(bodies) {
      let sum = 0;
      for (const body of bodies) {
        const p = body.translation();
        sum += p.x + p.y + body.rotation();
      }
      return sum;
    },
    ray: (x, y, dx, dy) =>
      world.castRayAndGetNormal(new rapier.Ray({ x, y }, { x: dx, y: dy }), 1, true)
        ?.timeOfImpact ?? 1,
    rollback() {
      rapier.World.restoreSnapshot(world.takeSnapshot()).free();
    },
    free: () => world.free(),
  };
}
