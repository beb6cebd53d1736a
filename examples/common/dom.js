/**
 * The element that a page is known to have, with its type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [parent]
 * @returns {T}
 */
export function find(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} at "${selector}"`);
  return element;
}

/**
 * Writes an element's text only if it differs, so that this can be called in every frame.
 * @param {string} selector
 * @param {string} text
 */
export function setText(selector, text) {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/** Writes the page's status line. @param {string} text */
export const say = (text) => setText('.status', text);

/**
 * @param {string} selector A button.
 * @param {() => void} listener
 */
export function onClick(selector, listener) {
  find(selector, HTMLButtonElement).addEventListener('click', listener);
}
