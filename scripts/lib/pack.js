import { openPacker } from '../../web/packing/unpack.js';

/**
 * Packs up to a megabyte for web/packing/unpack.js.
 * @param {BufferSource} packer
 * @param {Uint8Array} bytes
 */
export function pack(packer, bytes) {
  const { plain, packed, code } = openPacker(packer);
  plain.subarray(0, packed.byteOffset - plain.byteOffset).set(bytes);
  return Buffer.from(packed.subarray(0, code(bytes.length, 1)));
}
