// The bytes of save(): a header, a JSON text and the engine's image. See docs/state.md.
import { tagOf, wrongKind } from '../core/checks.js';
import { MAX_SAVED_BYTES, MAX_SCENE_LENGTH } from '../core/limits.js';
import { crc32, latin1fromString, utf8toStringLoose } from '../generated/libraries/engine.js';
import { parseGeneratedJson } from './json.js';
import { checkVersion } from './read.js';

const MAGIC = 'CAROMSAV';
const VERSION = 1;
/** The header's fields, each a little-endian 32-bit number. The checksum covers all after it. */
const VERSION_AT = 8;
const CHECKSUM_AT = 12;
const TEXT_LENGTH_AT = 16;
const IMAGE_LENGTH_AT = 20;
const HEADER_BYTES = 24;

/** @param {Uint8Array} bytes */
const checksum = (bytes) => crc32(bytes.subarray(TEXT_LENGTH_AT)) >>> 0;

/**
 * @param {number} textLength
 * @param {number} length
 */
function checkSize(textLength, length) {
  if (textLength > MAX_SCENE_LENGTH || length > MAX_SAVED_BYTES) {
    throw new RangeError(
      `The saved world is too large: the limit is ${MAX_SAVED_BYTES} bytes, and ${MAX_SCENE_LENGTH} for its text`,
    );
  }
}

/**
 * @param {object} contents
 * @param {Uint8Array} image
 */
export function pack(contents, image) {
  // The format's text is ASCII, so each character is one byte.
  const text = JSON.stringify(contents).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const length = HEADER_BYTES + text.length + image.length;
  checkSize(text.length, length);
  const bytes = new Uint8Array(length);
  const header = new DataView(bytes.buffer);
  bytes.set(latin1fromString(MAGIC));
  header.setUint32(VERSION_AT, VERSION, true);
  header.setUint32(TEXT_LENGTH_AT, text.length, true);
  header.setUint32(IMAGE_LENGTH_AT, image.length, true);
  bytes.set(latin1fromString(text), HEADER_BYTES);
  bytes.set(image, HEADER_BYTES + text.length);
  header.setUint32(CHECKSUM_AT, checksum(bytes), true);
  return bytes;
}

/** @param {string} fault */
export const damaged = (fault) => new RangeError(`The saved world is damaged: ${fault}`);

/** @param {unknown} source */
function bytesOf(source) {
  if (tagOf(source) === 'Uint8Array') {
    // A new view, as this one may be of another realm.
    const { buffer, byteOffset, length } = /** @type {Uint8Array} */ (source);
    return new Uint8Array(buffer, byteOffset, length);
  }
  if (tagOf(source) === 'ArrayBuffer') return new Uint8Array(/** @type {ArrayBuffer} */ (source));
  throw wrongKind('bytes', 'a Uint8Array or an ArrayBuffer', source);
}

/** @param {unknown} source */
export function unpack(source) {
  const bytes = bytesOf(source);
  checkSize(0, bytes.length);
  if (!MAGIC.startsWith(utf8toStringLoose(bytes.subarray(0, MAGIC.length)))) {
    throw new RangeError(`These bytes are not a saved world: they do not start with ${MAGIC}`);
  }
  if (bytes.length < HEADER_BYTES) throw damaged(`it is truncated to ${bytes.length} bytes`);
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES);
  checkVersion(header.getUint32(VERSION_AT, true), VERSION, 'The saved world');
  const imageAt = HEADER_BYTES + header.getUint32(TEXT_LENGTH_AT, true);
  const length = imageAt + header.getUint32(IMAGE_LENGTH_AT, true);
  if (length !== bytes.length) {
    throw damaged(
      `it is ${bytes.length < length ? 'truncated' : 'padded'} to ${bytes.length} bytes from ${length}`,
    );
  }
  checkSize(imageAt - HEADER_BYTES, length);
  if (header.getUint32(CHECKSUM_AT, true) !== checksum(bytes))
    throw damaged('its checksum is wrong');
  return {
    contents: parseGeneratedJson(utf8toStringLoose(bytes.subarray(HEADER_BYTES, imageAt))),
    image: bytes.subarray(imageAt),
  };
}
