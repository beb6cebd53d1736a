// Where a scene's text comes from, and when.

import { decodeText } from '../scene/json.js';
import { hasScreen } from './screenless.js';

/** Characters on each side of a fault that are quoted. */
const QUOTED = 80;

/**
 * @param {string} src
 * @param {AbortSignal} signal
 * @returns {Promise<{ text: string, url: string }>}
 */
export async function fetchScene(src, signal) {
  if (new URL(src, document.baseURI).protocol === 'file:') {
    throw new Error(
      'a page that is opened from disk may not read files. Put the scene inside the tag',
    );
  }
  const response = await fetch(src, { signal, headers: { accept: 'application/json' } });
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  }
  return { text: decodeText(await response.arrayBuffer()), url: response.url };
}

/** @param {Element} element @returns {string | null} */
export const inlineScene = (element) =>
  element.querySelector(':scope > script[type="application/json" i]')?.textContent ?? null;

/**
 * Adds the line that a message names. Its number alone is little help for a scene inside a page,
 * whose lines count from its tag.
 * @param {string} message
 * @param {string} text
 */
export function withQuote(message, text) {
  const [, line, column] = (message.match(/^Line (\d+), column (\d+)/) ?? []).map(Number);
  const source = text.split(/\r\n?|\n/)[line - 1] ?? '';
  return `${message}\n\n${source.slice(Math.max(0, column - QUOTED), column + QUOTED).trim()}`.trim();
}

/** @param {string} name @returns {Promise<unknown>} */
const next = (name) =>
  new Promise((resolve) => document.addEventListener(name, resolve, { once: true }));

/** The parser connects an element before it has read what is inside. */
export const pageParsed = () => next('readystatechange');

/** Resolves in a later task, and not before the page's deferred scripts and modules have run. */
export async function scriptsDone() {
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (
    hasScreen ? performance.getEntriesByType('navigation') : []
  );
  if (document.readyState !== 'complete' && !timing?.domContentLoadedEventStart) {
    await Promise.race([
      next('DOMContentLoaded'),
      new Promise((resolve) => addEventListener('load', resolve, { once: true })),
    ]);
  }
  await new Promise((resolve) => setTimeout(resolve));
}
