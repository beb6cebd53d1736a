// Moves a body by hand while time stands still, as far as its joints allow.

import { assemblyOf } from '../../canvas/fit.js';
import { ZERO } from '../../core/units.js';
import { World } from '../../index.js';

/**
 * @import { Body, Joint, Vec2 } from '../../index.js'
 * @typedef {{ body: Body, position: Vec2, angle: number }} Pose
 */

const STEP = 1 / 60;
/** Steps with the pull, and then without it, in which the joints close again. */
const PULLING = 24;
const SETTLING = 6;
const SPRING = { frequency: 15, dampingRatio: 1 };
/** The greatest pull, as the acceleration that it gives all that is joined, in m/s². */
const ACCELERATION = 2000;

/** Whether a joint only pulls, and so lets a body be put anywhere. @param {Joint} joint */
const isLoose = ({ type, spring, limit }) =>
  type === 'target' || (type === 'distance' && spring !== null && !limit);

/** The bodies in the order of a scene, which ends with characters and soft bodies. @param {World} world */
function sceneBodies(world) {
  const last = new Set([...world.characters, ...world.softBodies].map(({ body }) => body));
  return [...world.bodies.filter((body) => !last.has(body)), ...last];
}

/** A copy in which nothing acts but the rigid part of each joint. @param {World} world */
function bareCopy(world) {
  const scene = { ...world.toJSON(), liquids: [] };
  for (const joint of scene.joints ?? []) {
    for (const key of ['breakForce', 'breakTorque']) Reflect.deleteProperty(joint, key);
  }
  const copy = World.fromJSON(scene);
  copy.gravity = ZERO;
  for (const field of copy.fields) field.remove();
  for (const shape of copy.bodies.flatMap(({ shapes }) => shapes))
    Object.assign(shape, { mask: 0, group: 0 });
  for (const joint of copy.joints) {
    if (isLoose(joint)) joint.remove();
    else if (!joint.removed) Object.assign(joint, { spring: null, motor: null });
  }
  return copy;
}

export class Poser {
  #body;
  #grip;
  #bodies;
  /** @type {World | null} The engine finds the poses, in a copy, so that no time passes. */
  #copy;

  /** @param {World} world @param {Body} body @param {Vec2} point Where it is held. */
  constructor(world, body, point) {
    this.#body = body;
    this.#grip = body.toLocal(point);
    this.#bodies = sceneBodies(world);
    this.#copy = body.joints.every(isLoose) ? null : bareCopy(world);
  }

  /** The poses that bring the held point nearest to `target`. @param {Vec2} target @returns {Pose[]} */
  reach(target) {
    const body = this.#body;
    const copy = this.#copy;
    if (!copy) {
      const { x, y } = body.toWorld(this.#grip);
      const position = { x: body.x + target.x - x, y: body.y + target.y - y };
      return [{ body, position, angle: body.angle }];
    }
    const twins = sceneBodies(copy);
    const twin = twins[this.#bodies.indexOf(body)];
    const assembly = [...assemblyOf(twin)];
    const mass = assembly.reduce((sum, { mass }) => sum + mass, 0);
    const pull = copy.addJoint({
      type: 'target',
      a: twin,
      anchor: twin.toWorld(this.#grip),
      target,
      spring: SPRING,
      maxForce: mass * ACCELERATION * copy.unitsPerMeter,
    });
    for (let step = 0; step < PULLING + SETTLING; step++) {
      if (step === PULLING) pull.remove();
      for (const moving of twins) {
        if (moving.type !== 'static') Object.assign(moving, { velocity: ZERO, angularVelocity: 0 });
      }
      copy.step(STEP);
    }
    return assembly.map((moved) => ({
      body: this.#bodies[twins.indexOf(moved)],
      position: moved.position,
      angle: moved.angle,
    }));
  }

  dispose() {
    this.#copy?.dispose();
  }
}
