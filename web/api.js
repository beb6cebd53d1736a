// What both entries export.
export { resolveCollision } from './core/collision.js';
export { arc, box, capsule, chain, circle, polygon, tiles } from './core/helpers.js';
export * from './core/types.js';
export { World } from './world.js';
