// `carom/cut`: slices, carves and fractures bodies. It holds no engine, and reaches the one that a
// body belongs to, so it serves `carom` and `carom/external` alike.
//
// Inside this folder, geometry is in the body's frame, in metres with y up. It uses only arithmetic
// and square roots, and takes its sines from the engine, so that every host gives the same bits.

export { carve, subdivide } from './carve.js';
export { fracture } from './fracture.js';
export { slice } from './slice.js';

/** @typedef {import('./fracture.js').FractureOptions} FractureOptions */
