const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/**
 * Not every host has `atob`, and where it exists this loop is as quick.
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function decodeBase64(text) {
  const native = /** @type {{ fromBase64?: typeof decodeBase64 }} */ (Uint8Array).fromBase64;
  if (native) return native(text);
  const values = new Uint8Array(128);
  for (let i = 0; i < 64; i++) values[DIGITS.charCodeAt(i)] = i;
  const bytes = new Uint8Array(((`${text}=`.indexOf('=') * 3) / 4) | 0);
  for (let from = 0, to = 0; to < bytes.length; from += 4, to += 3) {
    const second = values[text.charCodeAt(from + 1)];
    const third = values[text.charCodeAt(from + 2)];
    bytes[to] = (values[text.charCodeAt(from)] << 2) | (second >> 4);
    bytes[to + 1] = (second << 4) | (third >> 2);
    bytes[to + 2] = (third << 6) | values[text.charCodeAt(from + 3)];
  }
  return bytes;
}
