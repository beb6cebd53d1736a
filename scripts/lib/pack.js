// @ts-expect-error The package has no types.
import lzma from 'lzma';

/** Its window of 512 KB spans the wasm. Higher levels are slower and no smaller. */
const LEVEL = 3;

/**
 * Packs bytes for web/packing/lzma.js to unpack.
 * @param {Uint8Array} bytes
 */
export const pack = (bytes) => Buffer.from(lzma.compress(bytes, LEVEL));
