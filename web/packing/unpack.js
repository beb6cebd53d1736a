// Unpacks the inlined wasm, with the small wasm that the build makes from scripts/lib/packer.c.

/** The room for the packed bytes, and then for the plain ones. */
export const MOST_BYTES = 2 ** 20;

/**
 * A packer serves one call of `code`.
 * @param {BufferSource} wasm
 */
export function openPacker(wasm) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
  const c = /** @type {import('../core/engine.js').Exports} */ (exports);
  const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
  return { buffers: new Uint8Array(buffer, c.carom_buffers()), code: c.carom_code };
}

/**
 * @param {BufferSource} packer
 * @param {Uint8Array} bytes
 * @param {number} length Of the result.
 */
export function unpack(packer, bytes, length) {
  const { buffers, code } = openPacker(packer);
  buffers.set(bytes);
  code(length, 0);
  return buffers.slice(MOST_BYTES, MOST_BYTES + length);
}
