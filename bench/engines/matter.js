import Matter from 'matter-js';

/** @import { Adapter, Shape, WorldOptions } from '../types.js' */

const { Bodies, Body, Composite, Constraint, Engine, Vertices } = Matter;
const PX = 50; // Matter is tuned for pixels
const HZ = 60; // and counts speeds per 1/60 s

/** @param {Shape} s */
function part(s) {
  if ('points' in s) {
    const vertices = s.points.map((p) => ({ x: p.x * PX, y: p.y * PX }));
    return Body.create({ position: Vertices.centre(vertices), vertices });
  }
  if ('length' in s) {
    const r = s.radius * PX;
    return Bodies.rectangle(0, 0, 2 * r, s.length * PX + 2 * r, { chamfer: { radius: 0.95 * r } });
  }
  const [x, y] = [(s.x ?? 0) * PX, (s.y ?? 0) * PX];
  return 'radius' in s
    ? Bodies.circle(x, y, s.radius * PX)
    : Bodies.rectangle(x, y, s.width * PX, s.height * PX);
}

/**
 * @param {WorldOptions} options
 * @returns {Adapter<Matter.Body>}
 */
export function create({ gravity, sleep }) {
  const engine = Engine.create({
    gravity: { x: 0, y: gravity * PX, scale: 1e-6 },
    enableSleeping: sleep,
  });
  /** @type {[Matter.Body, number][]} */
  const turning = [];
  return {
    add(o) {
      const parts = o.shapes.map(part);
      const body = parts.length > 1 ? Body.create({ parts }) : parts[0];
      // @ts-expect-error Matter's types lack the point to turn about.
      Body.rotate(body, o.angle, { x: 0, y: 0 });
      Body.translate(body, { x: o.x * PX, y: o.y * PX });
      Body.setDensity(body, o.density / PX ** 2);
      if (o.type !== 'dynamic') Body.setStatic(body, true);
      if (o.type === 'kinematic') turning.push([body, o.spin]);
      Object.assign(body, { friction: o.friction, frictionAir: 0, restitution: o.bounce });
      if (o.ghost) body.collisionFilter.group = -1;
      if (o.type === 'dynamic') {
        Body.setVelocity(body, { x: (o.vx * PX) / HZ, y: (o.vy * PX) / HZ });
        Body.setAngularVelocity(body, o.spin / HZ);
      }
      Composite.add(engine.world, body);
      return body;
    },
    pin(bodyA, bodyB, x, y) {
      const [pointA, pointB] = [bodyA, bodyB].map(({ position: p }) => ({
        x: x * PX - p.x,
        y: y * PX - p.y,
      }));
      Composite.add(
        engine.world,
        Constraint.create({ bodyA, bodyB, pointA, pointB, length: 0, stiffness: 1 }),
      );
    },
    remove: (body) => Composite.remove(engine.world, body),
    step(dt) {
      // @ts-expect-error Matter's types lack updateVelocity.
      for (const [body, spin] of turning) Body.setAngle(body, body.angle + spin * dt, true);
      Engine.update(engine, dt * 1000);
    },
    state(body) {
      const [p, v] = [body.position, Body.getVelocity(body)];
      const spin = Body.getAngularVelocity(body) * HZ;
      return {
        x: p.x / PX,
        y: p.y / PX,
        angle: body.angle,
        vx: (v.x * HZ) / PX,
        vy: (v.y * HZ) / PX,
        spin,
      };
    },
    sumPoses(bodies) {
      let sum = 0;
      for (const body of bodies) sum += (body.position.x + body.position.y) / PX + body.angle;
      return sum;
    },
    free() {},
  };
}
