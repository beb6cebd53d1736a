// Building the parts of a shadow tree.

import { hasScreen } from './screenless.js';

/**
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Record<string, string>} attributes
 * @returns {Kind}
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/** Writing the same text again would end a reader's selection. @type {(node: Node, text: string) => void} */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Shows the text, or for null hides the element. @type {(element: HTMLElement, text: string | null) => void} */
export function tell(element, text) {
  element.hidden = text === null;
  write(element, text ?? '');
}

/** @param {KeyboardEvent} event */
export const isShortcut = ({ altKey, ctrlKey, metaKey }) => altKey || ctrlKey || metaKey;

/** @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheets = new WeakMap();

/**
 * A constructed sheet needs no 'unsafe-inline' in a page's CSP. It serves only the document that
 * made it, so an element calls this whenever it is connected.
 * @param {HTMLElement} element
 * @param {string[]} styles
 */
export function adoptStyles({ shadowRoot, ownerDocument }, styles) {
  const window = ownerDocument.defaultView;
  if (!hasScreen || !window || !shadowRoot) return;
  const known = sheets.get(ownerDocument) ?? new Map();
  sheets.set(ownerDocument, known);
  for (const rules of styles.filter((rules) => !known.has(rules))) {
    known.set(rules, new window.CSSStyleSheet());
    known.get(rules).replaceSync(rules);
  }
  shadowRoot.adoptedStyleSheets = styles.map((rules) => known.get(rules));
}
