// Asks the engine what happens in a figure. The arrows, the totals and the replay are all its own.

import { resolveCollision, World } from 'carom';
import { length, minus, plus } from './vector.js';

/** @import { Body, Contact, Hit, ShapeOptions, Vec2 } from 'carom' */

/**
 * @typedef {object} Actor One body, as the reader has set it.
 * @property {ShapeOptions} shape
 * @property {Vec2} position
 * @property {Vec2} velocity
 * @property {number} angularVelocity
 * @property {number} mass
 * @property {number} restitution
 */
/** @typedef {{ a: Actor, b: Actor, friction: number }} Setup */
/** @typedef {{ velocity: Vec2, angularVelocity: number, inertia: number, shift?: Vec2 }} Motion */
/**
 * @typedef {Pick<Hit, 'point' | 'normal' | 'depth' | 'relativeVelocity' | 'normalVelocity'
 *   | 'restitution' | 'impulse'> & { a: Motion, b: Motion, partingSpeed?: number }} Outcome
 */

const GRAZE = 0.001; // bodies that "just touch" overlap by this much
const INSTANT = 1e-4; // seconds: a step in which nothing moves visibly
const FAR = 10;

/**
 * A world with the two bodies in it.
 * @param {Setup} setup
 */
export function stage({ a, b, friction }) {
  const world = new World({ gravity: { x: 0, y: 0 }, sleep: false });
  return { world, a: world.addBody({ ...a, friction }), b: world.addBody({ ...b, friction }) };
}

/**
 * @template T
 * @param {Setup} setup
 * @param {(staged: ReturnType<typeof stage>) => T} question
 */
function ask(setup, question) {
  const staged = stage(setup);
  try {
    return question(staged);
  } finally {
    staged.world.dispose();
  }
}

/**
 * Where one body just touches the other, on the side where it is now.
 * @param {Setup} setup
 * @param {'a' | 'b'} name
 */
export function touchingPosition(setup, name) {
  const target = setup[name === 'a' ? 'b' : 'a'].position;
  const offset = minus(setup[name].position, target);
  const away = length(offset) > 0 ? offset : { x: -1, y: 0 };
  const from = plus(target, away, FAR / length(away));
  const hit = ask(setup, (staged) =>
    staged.world.castShape(setup[name].shape, from, target, { ignore: staged[name] }),
  );
  return plus(from, minus(target, from), (hit?.fraction ?? 0) + GRAZE / FAR);
}

/** @type {(body: Body) => Motion} */
const motionOf = ({ velocity, angularVelocity, inertia }) => ({
  velocity,
  angularVelocity,
  inertia,
});

/**
 * The outcome without rotation, from resolveCollision. Null if the bodies are apart.
 * @param {Setup} setup
 * @returns {Outcome | null}
 */
export function resolve(setup) {
  return ask(setup, (bodies) => {
    /** @type {Contact | undefined} */
    const contact = bodies.a.contacts()[0];
    if (!contact) return null;
    const { point, normal, depth } = contact;
    /** @type {(name: 'a' | 'b', velocity?: Vec2) => import('carom').Collider} */
    const collider = (name, velocity = setup[name].velocity) => {
      const { mass, restitution } = setup[name];
      return { mass, restitution, velocity };
    };
    const { a, b, ...terms } = resolveCollision({
      a: collider('a'),
      b: collider('b'),
      normal,
      depth,
    });
    const afterwards = resolveCollision({
      a: collider('a', a.velocity),
      b: collider('b', b.velocity),
      normal,
    });
    return {
      ...terms,
      point,
      normal,
      depth,
      partingSpeed: afterwards.normalVelocity,
      a: { ...motionOf(bodies.a), ...a },
      b: { ...motionOf(bodies.b), ...b },
    };
  });
}

/**
 * The outcome with spin and friction, from a world's hit event. Null if there is no impact.
 * @param {Setup} setup
 * @returns {Outcome | null}
 */
export function simulate(setup) {
  return ask(setup, ({ world, a, b }) => {
    /** @type {Hit[]} */
    const hits = [];
    a.on('hit', (hit) => hits.push(hit));
    world.step(INSTANT);
    return hits.length ? { ...hits[0], a: motionOf(a), b: motionOf(b) } : null;
  });
}

/**
 * The bodies as they were set, for when nothing happens to them.
 * @param {Setup} setup
 */
export const motionsBefore = (setup) =>
  ask(setup, ({ a, b }) => ({ a: motionOf(a), b: motionOf(b) }));
