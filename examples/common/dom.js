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
 * Writes the page's status line.
 * @param {string} text
 */
export function say(text) {
  const status = find('.status', HTMLOutputElement);
  if (status.value !== text) status.value = text;
}

/**
 * @param {string} selector A button.
 * @param {() => void} listener
 */
export function onClick(selector, listener) {
  find(selector, HTMLButtonElement).addEventListener('click', listener);
}
