// Decompression that stops as soon as it has more than was expected.
import { MAX_TILES } from '../../generated/layout.js';
import { Decompress } from '../../generated/libraries/index.js';

/** @typedef {(piece: Uint8Array) => void} Sink */

/** A browser unpacks all that it is handed at once, and this much gives at most a megabyte. */
const BITE = 1024;

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionFormat} format
 * @param {Sink} sink
 */
function inflate(bytes, format, sink) {
  let at = 0;
  const bites = new ReadableStream({
    pull(controller) {
      if (at < bytes.length) controller.enqueue(bytes.subarray(at, at + BITE));
      else controller.close();
      at += BITE;
    },
  });
  return bites
    .pipeThrough(new DecompressionStream(format))
    .pipeTo(new WritableStream({ write: sink }));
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
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {'gzip' | 'zlib' | 'zstd'} compression
 * @param {number} most In bytes.
 */
export async function unpack(bytes, compression, most) {
  const unpacked = new Uint8Array(most);
  let length = 0;
  /** @type {Sink} */
  const sink = (piece) => {
    length += piece.length;
    unpacked.set(piece, length - piece.length);
  };
  try {
    if (compression === 'zstd') unzstd(bytes, sink);
    else await inflate(bytes, compression === 'zlib' ? 'deflate' : 'gzip', sink);
  } catch (cause) {
    const fault =
      length > most ? `unpacks to more than its ${most / 4} cells` : 'is damaged or cut short';
    throw new RangeError(`its ${compression} data ${fault}`, { cause });
  }
  return unpacked.subarray(0, length);
}
