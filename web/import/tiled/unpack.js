// Decompression that stops as soon as it has more than was expected.
import { MAX_TILES } from '../../generated/layout.js';
import { Decompress, Inflate } from '../../generated/libraries/index.js';

/** @typedef {(piece: Uint8Array) => void} Sink */

/** @type {(bytes: Uint8Array, sink: Sink) => void} It tells gzip from zlib by the header. */
function inflate(bytes, sink) {
  const stream = new Inflate();
  stream.onData = sink;
  if (!stream.push(bytes, true)) throw new Error(stream.msg);
}

/** @type {(bytes: Uint8Array, sink: Sink) => void} */
function unzstd(bytes, sink) {
  const stream = new Decompress((piece) => {
    // After each piece the library moves its whole window, whose size a frame may set at 2 GB.
    const { s: frame } = /** @type {{ s?: { w?: Uint8Array } }} */ (
      /** @type {unknown} */ (stream)
    );
    sink(Number(frame?.w?.length) > 4 * MAX_TILES ? /** @type {Uint8Array} */ (frame?.w) : piece);
  });
  stream.push(bytes, true);
}

/**
 * @param {Uint8Array} bytes
 * @param {'gzip' | 'zlib' | 'zstd'} compression
 * @param {number} most In bytes.
 */
export function unpack(bytes, compression, most) {
  const unpacked = new Uint8Array(most);
  let length = 0;
  /** @type {Sink} */
  const sink = (piece) => {
    length += piece.length;
    unpacked.set(piece, length - piece.length);
  };
  try {
    if (compression === 'zstd') unzstd(bytes, sink);
    else inflate(bytes, sink);
  } catch (cause) {
    const fault =
      length > most ? `unpacks to more than its ${most / 4} cells` : 'is damaged or cut short';
    throw new RangeError(`its ${compression} data ${fault}`, { cause });
  }
  return unpacked.subarray(0, length);
}
