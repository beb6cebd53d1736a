import entry from './external.js';
export const { World, arc, box, capsule, chain, circle, init, polygon, resolveCollision, tiles } = entry;
