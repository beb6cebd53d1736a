// gzip finds few repeats in base64, so the inlined engine is compressed before it is encoded.
import { decodeBase64 } from './base64.js';

/**
 * @param {string} unpacker The module built from lzma.c, in base64.
 * @param {string} packed A .lzma file, in base64.
 */
export function unpackWasm(unpacker, packed) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(decodeBase64(unpacker)));
  const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
  const lzma = /** @type {Record<string, () => number>} */ (exports);
  new Uint8Array(buffer).set(decodeBase64(packed), lzma.lzma_input());
  return new Uint8Array(buffer, lzma.lzma_output(), lzma.lzma_unpack());
}
