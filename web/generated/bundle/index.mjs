import entry from './index.js';
export const { World, arc, box, capsule, chain, circle, polygon, resolveCollision, tiles } = entry;
