import { box, circle, polygon } from 'carom';
import { points } from '../common/points.js';

/** @import { BodyOptions, ShapeOptions } from 'carom' */

/**
 * @typedef {object} Part What a body's `data` holds.
 * @property {keyof typeof MATERIALS} kind
 * @property {number} width
 * @property {number} height
 * @property {number} damage From 0 to 1, at which it is destroyed.
 */

export const GREMLIN_RADIUS = 0.45;

/** `toughness` is the impulse that destroys it, summed over its hits. */
export const MATERIALS = {
  wood: { toughness: 20, surface: { density: 2.5, friction: 0.5, staticFriction: 0.8 } },
  glass: { toughness: Infinity, surface: { density: 3, friction: 0.4, breakImpulse: 4 } },
  rock: { toughness: Infinity, surface: { density: 7, friction: 0.8 } },
  gremlin: { toughness: 2.5, surface: { density: 1.2, rollingResistance: 0.15 } },
  mushroom: { toughness: Infinity, surface: { restitution: 0.6, kick: 4, friction: 0 } },
};

/**
 * Each part is placed by the middle of its foot.
 * @param {Part['kind']} kind
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {ShapeOptions} shape
 * @returns {BodyOptions & { data: Part }}
 */
const part = (kind, x, y, width, height, shape = box(width, height)) => ({
  position: { x, y: y + height / 2 },
  shape,
  ...MATERIALS[kind].surface,
  data: { kind, width, height, damage: 0 },
});

/** @type {(x: number, y: number) => ReturnType<typeof part>} */
const gremlin = (x, y) =>
  part('gremlin', x, y, 2 * GREMLIN_RADIUS, 2 * GREMLIN_RADIUS, circle(GREMLIN_RADIUS));

/**
 * Two posts and a beam, 2 m high in all.
 * @type {(x: number, y: number, posts: Part['kind'], beam?: Part['kind']) => ReturnType<typeof part>[]}
 */
const room = (x, y, posts, beam = 'wood') => [
  part(posts, x - 0.95, y, 0.3, 1.7),
  part(posts, x + 0.95, y, 0.3, 1.7),
  part(beam, x, y + 1.7, 2.4, 0.3),
];

/** @type {(x: number, y: number, kind: Part['kind']) => ReturnType<typeof part>} */
const roof = (x, y, kind) =>
  part(kind, x, y, 2, 0.9, polygon(points([-1, -0.45], [1, -0.45], [0, 0.45])));

/** @type {(options: ReturnType<typeof part>) => ReturnType<typeof part>} */
const fixed = (options) => ({ ...options, type: 'static' });

export const LEVELS = [
  {
    name: 'The greenhouse',
    stones: 3,
    parts: [
      ...room(15, 0, 'glass'),
      ...room(17.5, 0, 'glass'),
      ...room(16.25, 2, 'glass'),
      roof(16.25, 4, 'glass'),
      gremlin(17.5, 0),
      gremlin(16.25, 2),
    ],
  },
  {
    name: 'Two towers',
    stones: 4,
    parts: [
      ...room(13, 0, 'wood'),
      ...room(13, 2, 'glass'),
      roof(13, 4, 'wood'),
      part('rock', 15.8, 0, 0.9, 0.9),
      part('rock', 15.8, 0.9, 0.9, 0.9),
      ...room(18.6, 0, 'wood'),
      ...room(18.6, 2, 'wood'),
      ...room(18.6, 4, 'glass', 'rock'),
      gremlin(13, 2),
      gremlin(18.6, 0),
      gremlin(18.6, 4),
    ],
  },
  {
    name: 'Behind the wall',
    stones: 5,
    parts: [
      fixed(part('mushroom', 9, 0.5, 1.6, 1.6, circle(0.8))),
      fixed(part('rock', 12.5, 0, 1, 3.6)),
      ...room(14.6, 0, 'wood', 'glass'),
      ...room(17.1, 0, 'rock', 'glass'),
      ...room(19.6, 0, 'wood'),
      ...room(19.6, 2, 'glass'),
      roof(19.6, 4, 'rock'),
      gremlin(12.5, 3.6),
      gremlin(14.6, 0),
      gremlin(17.1, 0),
      gremlin(19.6, 2),
    ],
  },
];
