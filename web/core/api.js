// What both entries export.
export { resolveCollision } from './collision.js';
export { box, capsule, chain, circle, polygon, tiles } from './helpers.js';
export * from './types.js';
export { World } from './world.js';
