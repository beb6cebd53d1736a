// Where a scene's text comes from, and how attributes are read.

/** @import { Area } from '../canvas/index.js' */

/** Some editors save as UTF-16, and say so with a byte order mark. @param {Uint8Array} bytes */
function decode(bytes) {
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {string} src
 * @param {AbortSignal} signal
 * @returns {Promise<{ text: string, url: string }>}
 */
export async function fetchScene(src, signal) {
  const response = await fetch(src, { signal, headers: { accept: 'application/json' } });
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  }
  return { text: decode(new Uint8Array(await response.arrayBuffer())), url: response.url };
}

/** @param {Element} element @returns {string | null} */
export const inlineScene = (element) =>
  element.querySelector(':scope > script[type="application/json" i]')?.textContent ?? null;

/** An attribute's words, apart by spaces or commas. @param {string} value */
export const wordsOf = (value) => value.split(/[\s,]+/).filter(Boolean);

/** @param {string} value Two opposite corners. @returns {Area} */
export function parseArea(value) {
  const numbers = wordsOf(value).map(Number);
  if (numbers.length !== 4 || !numbers.every(Number.isFinite)) {
    throw new TypeError(`area must be four numbers, "x1 y1 x2 y2", not "${value}"`);
  }
  const [x1, y1, x2, y2] = numbers;
  return {
    min: { x: Math.min(x1, x2), y: Math.min(y1, y2) },
    max: { x: Math.max(x1, x2), y: Math.max(y1, y2) },
  };
}
