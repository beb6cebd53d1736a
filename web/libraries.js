// What `carom` takes from other packages. The build bundles this file into web/generated/libraries.

export { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
// Jest's jsdom has no TextEncoder or TextDecoder. These use the host's where it has them.
export { latin1fromString } from '@exodus/bytes/single-byte.js';
export { utf8toStringLoose } from '@exodus/bytes/utf8.js';
export { utf16toStringLoose } from '@exodus/bytes/utf16.js';
export { hexToBytes } from '@noble/hashes/utils.js';
export { printParseErrorCode, visit as visitJson } from 'jsonc-parser';

/* global require */
/**
 * Required on first use, since the package builds its tables as it loads, and few pages save.
 * @type {typeof import('crc-32').buf}
 */
export const crc32 = (bytes, seed) => require('crc-32').buf(bytes, seed);
