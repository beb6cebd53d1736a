// The bytes of save(): a header, a JSON text and the engine's image. See docs/state.md.
import { tagOf, wrongKind } from '../core/checks.js';
import { MAX_SAVED_BYTES, MAX_SCENE_LENGTH } from '../core/limits.js';
import { parseJson } from './json.js';
import { checkVersion } from './read.js';

const MAGIC = 'CAROMSAV';
const VERSION = 1;
/** The header's fields, each a little-endian 32-bit number. The checksum covers all after it. */
const VERSION_AT = 8;
const CHECKSUM_AT = 12;
const TEXT_LENGTH_AT = 16;
const IMAGE_LENGTH_AT = 20;
const HEADER_BYTES = 24;
/** As many characters as one call can safely take as arguments. */
const CHUNK = 8192;

/** @type {Int32Array | undefined} */
let remainders;

/**
 * CRC-32, as in zip and PNG.
 * @param {Uint8Array} bytes
 */
function checksum(bytes) {
  remainders ??= new Int32Array(256).map((_, byte) => {
    let bits = byte;
    for (let i = 0; i < 8; i++) bits = (bits >>> 1) ^ (bits & 1 ? 0xedb88320 : 0);
    return bits;
  });
  let sum = -1;
  for (let i = TEXT_LENGTH_AT; i < bytes.length; i++)
    sum = remainders[(sum ^ bytes[i]) & 255] ^ (sum >>> 8);
  return ~sum >>> 0;
}

/**
 * @param {Uint8Array} bytes
 * @param {number} at
 * @param {string} text
 */
function putAscii(bytes, at, text) {
  for (let i = 0; i < text.length; i++) bytes[at + i] = text.charCodeAt(i);
}

/** @param {Uint8Array} bytes */
function asciiOf(bytes) {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK));
  }
  return text;
}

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
  // ASCII alone needs no TextEncoder, which some hosts lack.
  const text = JSON.stringify(contents).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const length = HEADER_BYTES + text.length + image.length;
  checkSize(text.length, length);
  const bytes = new Uint8Array(length);
  const header = new DataView(bytes.buffer);
  putAscii(bytes, 0, MAGIC);
  header.setUint32(VERSION_AT, VERSION, true);
  header.setUint32(TEXT_LENGTH_AT, text.length, true);
  header.setUint32(IMAGE_LENGTH_AT, image.length, true);
  putAscii(bytes, HEADER_BYTES, text);
  bytes.set(image, HEADER_BYTES + text.length);
  header.setUint32(CHECKSUM_AT, checksum(bytes), true);
  return bytes;
}

/** @param {string} fault */
export const damaged = (fault) => new RangeError(`The saved world is damaged: ${fault}`);

/** @param {unknown} source */
function bytesOf(source) {
  if (tagOf(source) === 'Uint8Array') return /** @type {Uint8Array} */ (source);
  if (tagOf(source) === 'ArrayBuffer') return new Uint8Array(/** @type {ArrayBuffer} */ (source));
  throw wrongKind('bytes', 'a Uint8Array or an ArrayBuffer', source);
}

/** @param {unknown} source */
export function unpack(source) {
  const bytes = bytesOf(source);
  checkSize(0, bytes.length);
  if (!MAGIC.startsWith(asciiOf(bytes.subarray(0, MAGIC.length)))) {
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
    contents: parseJson(asciiOf(bytes.subarray(HEADER_BYTES, imageAt))),
    image: bytes.subarray(imageAt),
  };
}
