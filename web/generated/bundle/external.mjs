import entry from './external.js';
export const { World, box, capsule, chain, circle, init, polygon, resolveCollision, tiles } = entry;
