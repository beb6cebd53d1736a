import entry from './cut.js';
export const { carve, fracture, slice, subdivide } = entry;
