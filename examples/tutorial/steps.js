import { box, circle } from 'carom';
import { resolve, simulate } from './collision.js';
import * as marks from './marks.js';
import * as working from './working.js';

/** @import { Actor, Outcome, Setup } from './collision.js' */

/**
 * @typedef {object} Step One figure of the lesson.
 * @property {Setup} setup How it starts.
 * @property {(setup: Setup) => Outcome | null} measure
 * @property {working.Working} working
 * @property {marks.Marks[]} marks
 * @property {boolean} [free] The bodies may overlap or part. Otherwise they stay just touching.
 * @property {boolean} [rough] Adds sliders for spin and friction.
 */

/**
 * @param {Partial<Actor>} a
 * @param {Partial<Actor>} b
 * @returns {Setup}
 */
function pairOf(a, b, friction = 0) {
  const disc = { shape: circle(0.9), angularVelocity: 0 };
  return {
    a: {
      ...disc,
      position: { x: -1, y: -0.3 },
      velocity: { x: 2.5, y: 2.8 },
      mass: 1,
      restitution: 0.9,
      ...a,
    },
    b: {
      ...disc,
      position: { x: 0.7, y: 0 },
      velocity: { x: -1, y: -2.8 },
      mass: 2,
      restitution: 0.8,
      ...b,
    },
    friction,
  };
}

const still = { x: 0, y: 0 };
const elastic = { mass: 1, restitution: 1 };
const overlapping = () =>
  pairOf(
    { position: { x: -0.6, y: -0.2 }, velocity: { x: 1, y: 3 } },
    { position: { x: 0.55, y: 0.2 }, velocity: { x: -0.2, y: 3 } },
  );
const { normalLine, normalArrow, afterwards } = marks;

/** @type {Record<string, Step>} By the id of the <figure>. */
export const STEPS = {
  normal: {
    setup: overlapping(),
    free: true,
    measure: resolve,
    working: working.normal,
    marks: [normalLine, normalArrow, marks.depth],
  },
  approach: {
    setup: pairOf({ velocity: { x: 2, y: 3 } }, { velocity: { x: -1.5, y: 3.4 } }),
    measure: resolve,
    working: working.approach,
    marks: [normalLine, normalArrow, marks.relativeVelocity],
  },
  restitution: {
    setup: pairOf({}, {}),
    measure: resolve,
    working: working.restitution,
    marks: [normalLine, afterwards],
  },
  impulse: {
    setup: pairOf({}, {}),
    measure: resolve,
    working: working.change,
    marks: [normalLine, afterwards, marks.changes],
  },
  solve: {
    setup: pairOf(
      { ...elastic, position: { x: -1.2, y: -0.5 }, velocity: { x: 4.5, y: 0 } },
      { ...elastic, position: { x: 0.1, y: 0.7 }, velocity: still },
    ),
    measure: resolve,
    working: working.solve,
    marks: [normalLine, afterwards],
  },
  overlap: {
    setup: overlapping(),
    free: true,
    measure: resolve,
    working: working.overlap,
    marks: [normalLine, marks.depth, marks.shifted],
  },
  spin: {
    setup: pairOf(
      { shape: circle(0.7), position: { x: -1, y: -1.2 }, velocity: { x: 4, y: 0 } },
      { shape: box(0.6, 3.6), position: still, velocity: still, mass: 3 },
    ),
    measure: simulate,
    working: working.spin,
    marks: [normalLine, afterwards, marks.lever],
  },
  friction: {
    setup: pairOf(
      { position: { x: -1.2, y: 0 }, velocity: { x: 4.5, y: 0 }, angularVelocity: 8 },
      { position: { x: 0.6, y: 0 }, velocity: still, mass: 1 },
      0.5,
    ),
    rough: true,
    measure: simulate,
    working: working.friction,
    marks: [normalLine, afterwards],
  },
};
