// Packs bytes for web/packing/unpack.js. The constants are those of packer.c.
import { MOST_BYTES, openPacker } from '../../web/packing/unpack.js';

const [PACK, COUNT] = [1, 2];
const CODED_ROLES = 10;
const LONGEST_CODE = 15;

/**
 * The length of each byte's Huffman code, or 0 for one that never comes.
 * @param {Int32Array} counts
 * @param {number} least Rarer bytes count as this common, which shortens the longest codes.
 * @returns {Uint8Array}
 */
function codeLengths(counts, least = 4) {
  const lengths = new Uint8Array(256);
  const trees = [...counts].flatMap((count, byte) =>
    count ? [{ weight: Math.max(count, least), bytes: [byte] }] : [],
  );
  if (trees.length === 1) lengths[trees[0].bytes[0]] = 1;
  while (trees.length > 1) {
    const [a, b] = trees.sort((x, y) => x.weight - y.weight).splice(0, 2);
    const bytes = [...a.bytes, ...b.bytes];
    for (const byte of bytes) lengths[byte]++;
    trees.push({ weight: a.weight + b.weight, bytes });
  }
  return Math.max(...lengths) > LONGEST_CODE ? codeLengths(counts, 2 * least) : lengths;
}

/**
 * @param {BufferSource} packer
 * @param {Uint8Array} bytes
 */
export function pack(packer, bytes) {
  if (bytes.length > MOST_BYTES) throw new RangeError(`Cannot pack over ${MOST_BYTES} bytes`);
  const [counter, coder] = [openPacker(packer), openPacker(packer)];
  for (const { buffers } of [counter, coder]) buffers.set(bytes, MOST_BYTES);
  counter.code(bytes.length, COUNT);
  const { buffer, byteOffset } = counter.buffers;
  const counts = new Int32Array(buffer, byteOffset + 2 * MOST_BYTES, 256 * CODED_ROLES);
  for (let at = 0; at < counts.length; at += 256) {
    const lengths = codeLengths(counts.subarray(at, at + 256));
    coder.buffers.set(lengths, 2 * MOST_BYTES + counts.byteLength + at);
  }
  return Buffer.from(coder.buffers.subarray(0, coder.code(bytes.length, PACK)));
}
