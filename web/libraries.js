// What `carom` takes from other packages. The build bundles this file into web/generated/libraries.

export { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
export { hexToBytes } from '@noble/hashes/utils.js';
export { buf as crc32 } from 'crc-32';
export { printParseErrorCode, visit as visitJson } from 'jsonc-parser';
