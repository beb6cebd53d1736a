import rapier from '@dimforge/rapier2d-simd-compat';
import { createWith } from './rapier-common.js';

await rapier.init();

// An older release, whose types differ in parts that the adapter does not use.
/** @param {import('../types.js').WorldOptions} options */
export const create = (options) => createWith(/** @type {any} */ (rapier), options);
