// A global tile ID: the tile's number in the low 28 bits, and its flips in the highest three.
import { compose, IDENTITY, scaled } from './affine.js';

export const FLIP_X = 2 ** 31;
export const FLIP_Y = 2 ** 30;
export const FLIP_DIAGONAL = 2 ** 29;
export const MAX_GID = 2 ** 32 - 1;

/** @param {number} gid */
export const numberOf = (gid) => gid & 0x0fffffff;

/**
 * Its flips, about the tile's centre. The diagonal one comes first.
 * @param {number} gid
 */
export const flipsOf = (gid) =>
  compose(
    scaled(gid & FLIP_X ? -1 : 1, gid & FLIP_Y ? -1 : 1),
    gid & FLIP_DIAGONAL ? { ...IDENTITY, a: 0, b: 1, c: 1, d: 0 } : IDENTITY,
  );
