// Unpacks the inlined wasm, with the small wasm that the build makes from scripts/lib/packer.c.

/**
 * A packer serves one call of `code`.
 * @param {BufferSource} wasm
 */
export function openPacker(wasm) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
  const c = /** @type {import('../core/engine.js').Exports} */ (exports);
  const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
  return {
    plain: new Uint8Array(buffer, c.carom_plain()),
    packed: new Uint8Array(buffer, c.carom_packed()),
    code: c.carom_code,
  };
}

/**
 * @param {BufferSource} packer
 * @param {Uint8Array} bytes
 * @param {number} length Of the result.
 */
export function unpack(packer, bytes, length) {
  const { plain, packed, code } = openPacker(packer);
  packed.set(bytes);
  code(length, 0);
  return plain.slice(0, length);
}
