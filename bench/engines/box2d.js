import loadBox2D from 'box2d3-wasm';

/** @import { Adapter, Loop, Shape, WorldOptions } from '../types.js' */

/** @typedef {ReturnType<typeof b2.b2CreateBody>} Body */

const b2 = await loadBox2D(); // the SIMD build, but for a page that is not cross-origin isolated
/** @type {(x: number, y: number) => InstanceType<typeof b2.b2Vec2>} */
const vec = (x, y) => new b2.b2Vec2(x, y);
const TYPES = {
  static: b2.b2BodyType.b2_staticBody,
  kinematic: b2.b2BodyType.b2_kinematicBody,
  dynamic: b2.b2BodyType.b2_dynamicBody,
};

/**
 * @param {Body} body
 * @param {ReturnType<typeof b2.b2DefaultShapeDef>} def
 * @param {Shape | Loop} s
 */
function addShape(body, def, s) {
  if ('loop' in s) {
    const chain = b2.b2DefaultChainDef();
    chain.SetPoints(s.loop);
    chain.SetMaterials([def.material]);
    chain.isLoop = true;
    b2.b2CreateChain(body, chain);
  } else if ('radius' in s && !('length' in s)) {
    const circle = new b2.b2Circle();
    circle.center = vec(s.x ?? 0, s.y ?? 0);
    circle.radius = s.radius;
    b2.b2CreateCircleShape(body, def, circle);
  } else if ('length' in s) {
    const capsule = new b2.b2Capsule();
    capsule.center1 = vec(0, -s.length / 2);
    capsule.center2 = vec(0, s.length / 2);
    capsule.radius = s.radius;
    b2.b2CreateCapsuleShape(body, def, capsule);
  } else if ('points' in s) {
    const hull = b2.b2ComputeHull(s.points.map((p) => vec(p.x, p.y)));
    b2.b2CreatePolygonShape(body, def, b2.b2MakePolygon(hull, 0));
  } else {
    const box = b2.b2MakeOffsetBox(
      s.width / 2,
      s.height / 2,
      vec(s.x ?? 0, s.y ?? 0),
      b2.b2MakeRot(0),
    );
    b2.b2CreatePolygonShape(body, def, box);
  }
}

/**
 * @param {WorldOptions} options
 * @returns {Adapter<Body, Shape | Loop>}
 */
export function create({ gravity, sleep }) {
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity = vec(0, gravity);
  worldDef.enableSleep = sleep;
  const world = b2.b2CreateWorld(worldDef);
  const filter = b2.b2DefaultQueryFilter();
  const from = vec(0, 0);
  const along = vec(0, 0);
  return {
    add(o) {
      const def = b2.b2DefaultBodyDef();
      def.type = TYPES[o.type];
      def.position = vec(o.x, o.y);
      def.rotation = b2.b2MakeRot(o.angle);
      def.linearVelocity = vec(o.vx, o.vy);
      def.angularVelocity = o.spin;
      def.isBullet = o.bullet;
      def.isAwake = o.awake;
      const body = b2.b2CreateBody(world, def);
      const shapeDef = b2.b2DefaultShapeDef();
      shapeDef.density = o.density;
      shapeDef.material.friction = o.friction;
      shapeDef.material.restitution = o.bounce;
      shapeDef.filter.groupIndex = o.ghost ? -1 : o.group;
      for (const shape of o.shapes) addShape(body, shapeDef, shape);
      return body;
    },
    pin(a, b, x, y, { limit, motor, spring } = {}) {
      const def = b2.b2DefaultRevoluteJointDef();
      def.base.bodyIdA = a;
      def.base.bodyIdB = b;
      def.base.localFrameA.p = b2.b2Body_GetLocalPoint(a, vec(x, y));
      def.base.localFrameB.p = b2.b2Body_GetLocalPoint(b, vec(x, y));
      def.base.localFrameA.q = b2.b2MakeRot(-b2.b2Rot_GetAngle(b2.b2Body_GetRotation(a)));
      def.base.localFrameB.q = b2.b2MakeRot(-b2.b2Rot_GetAngle(b2.b2Body_GetRotation(b)));
      if (limit)
        Object.assign(def, { enableLimit: true, lowerAngle: limit.min, upperAngle: limit.max });
      if (motor)
        Object.assign(def, {
          enableMotor: true,
          motorSpeed: motor.speed,
          maxMotorTorque: motor.maxForce,
        });
      if (spring)
        Object.assign(def, {
          enableSpring: true,
          hertz: spring.frequency,
          dampingRatio: spring.dampingRatio,
        });
      b2.b2CreateRevoluteJoint(world, def);
    },
    walker(x, y, width, height) {
      const def = b2.b2DefaultBodyDef();
      def.type = TYPES.dynamic;
      def.position = vec(x, y);
      def.motionLocks.angularZ = true;
      const body = b2.b2CreateBody(world, def);
      const shapeDef = b2.b2DefaultShapeDef();
      shapeDef.material.friction = 0;
      addShape(body, shapeDef, { length: height - width, radius: width / 2 });
      return {
        body,
        steer(vx, vy) {
          along.Set(vx, vy);
          b2.b2Body_SetLinearVelocity(body, along);
        },
      };
    },
    remove: (body) => b2.b2DestroyBody(body),
    step: (dt) => b2.b2World_Step(world, dt, 4),
    state(body) {
      const p = b2.b2Body_GetPosition(body);
      const q = b2.b2Body_GetRotation(body);
      const v = b2.b2Body_GetLinearVelocity(body);
      const spin = b2.b2Body_GetAngularVelocity(body);
      const state = { x: p.x, y: p.y, angle: Math.atan2(q.s, q.c), vx: v.x, vy: v.y, spin };
      for (const handle of [p, q, v]) handle.delete();
      return state;
    },
    sumPoses(bodies) {
      let sum = 0;
      for (const body of bodies) {
        const p = b2.b2Body_GetPosition(body);
        const q = b2.b2Body_GetRotation(body);
        sum += p.x + p.y + b2.b2Rot_GetAngle(q);
        p.delete();
        q.delete();
      }
      return sum;
    },
    ray(x, y, dx, dy) {
      from.Set(x, y);
      along.Set(dx, dy);
      const result = b2.b2World_CastRayClosest(world, from, along, filter);
      const fraction = result.hit ? result.fraction : 1;
      result.delete();
      return fraction;
    },
    free: () => b2.b2DestroyWorld(world),
  };
}
