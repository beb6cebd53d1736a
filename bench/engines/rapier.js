import rapier from '@dimforge/rapier2d-compat';
import { createWith } from './rapier-common.js';

await rapier.init();

/** @param {import('../types.js').WorldOptions} options */
export const create = (options) => createWith(rapier, options);
