import entry from './index.js';
export const { World, box, capsule, chain, circle, polygon, resolveCollision, tiles } = entry;
