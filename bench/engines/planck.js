import { Box, Circle, Polygon, RevoluteJoint, World } from 'planck';

/** @import { Adapter, Shape, WorldOptions } from '../types.js' */

/**
 * @param {Shape} s
 * @returns {import('planck').Shape[]}
 */
function shapesOf(s) {
  if ('points' in s) return [new Polygon(s.points)];
  if ('length' in s) {
    const ends = [-1, 1].map((side) => new Circle({ x: 0, y: (side * s.length) / 2 }, s.radius));
    return [new Box(s.radius, s.length / 2), ...ends]; // planck has no capsule
  }
  const at = { x: s.x ?? 0, y: s.y ?? 0 };
  return ['radius' in s ? new Circle(at, s.radius) : new Box(s.width / 2, s.height / 2, at, 0)];
}

/**
 * @param {WorldOptions} options
 * @returns {Adapter<import('planck').Body>}
 */
export function create({ gravity, sleep }) {
  const world = new World({ gravity: { x: 0, y: gravity }, allowSleep: sleep });
  return {
    add(o) {
      const body = world.createBody({
        type: o.type,
        position: { x: o.x, y: o.y },
        angle: o.angle,
        linearVelocity: { x: o.vx, y: o.vy },
        angularVelocity: o.spin,
        bullet: o.bullet,
      });
      const fixture = {
        density: o.density,
        friction: o.friction,
        restitution: o.bounce,
        filterGroupIndex: o.ghost ? -1 : 0,
      };
      for (const shape of o.shapes.flatMap(shapesOf)) body.createFixture(shape, fixture);
      return body;
    },
    pin: (a, b, x, y) => world.createJoint(new RevoluteJoint({}, a, b, { x, y })),
    remove: (body) => world.destroyBody(body),
    step: (dt) => world.step(dt, 8, 3),
    state(body) {
      const [p, v] = [body.getPosition(), body.getLinearVelocity()];
      return {
        x: p.x,
        y: p.y,
        angle: body.getAngle(),
        vx: v.x,
        vy: v.y,
        spin: body.getAngularVelocity(),
      };
    },
    sumPoses(bodies) {
      let sum = 0;
      for (const body of bodies)
        sum += body.getPosition().x + body.getPosition().y + body.getAngle();
      return sum;
    },
    ray(x, y, dx, dy) {
      let nearest = 1;
      world.rayCast({ x, y }, { x: x + dx, y: y + dy }, (_fixture, _point, _normal, fraction) => {
        nearest = fraction;
        return fraction;
      });
      return nearest;
    },
    free() {},
  };
}
