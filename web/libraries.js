// What `carom` takes from other packages. The build bundles this file into web/generated/libraries.

export { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
// Jest's jsdom has no TextEncoder or TextDecoder. These use the host's where it has them.
export { latin1fromString } from '@exodus/bytes/single-byte.js';
export { utf8toStringLoose } from '@exodus/bytes/utf8.js';
export { utf16toStringLoose } from '@exodus/bytes/utf16.js';
export { hexToBytes } from '@noble/hashes/utils.js';
export { buf as crc32 } from 'crc-32';
export { printParseErrorCode, visit as visitJson } from 'jsonc-parser';
