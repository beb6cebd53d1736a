// Attributes: the properties that mirror them, and how their text is read.

/** @import { Area } from '../canvas/index.js' */

/** A server that renders a page may import this module, and has no elements. */
export const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (class {});

// A framework that sets an attribute, not a property, writes false as "false".

/** @type {(element: Element, name: string) => boolean} */
export const flagOf = (element, name) => (element.getAttribute(name) ?? 'false') !== 'false';

/** @param {string} name @param {boolean} isFlag @returns {PropertyDescriptor & ThisType<Element>} */
const mirror = (name, isFlag) => ({
  configurable: true,
  get() {
    return isFlag ? flagOf(this, name) : (this.getAttribute(name) ?? '');
  },
  set(value) {
    if (isFlag ? !value && value !== '' : (value ?? false) === false) this.removeAttribute(name);
    else this.setAttribute(name, value === true ? '' : value);
  },
});

/**
 * Extends a class with a property for each of these attributes, and observes them.
 * @template {typeof HTMLElement} Parent
 * @template {string} Text
 * @template {string} [Flag=never]
 * @param {Parent} Parent
 * @param {Text[]} texts
 * @param {Flag[]} [flags]
 * @returns {{
 *   new (): InstanceType<Parent> & Record<Text, string> & Record<Flag, boolean>,
 *   prototype: HTMLElement,
 *   observedAttributes: string[],
 * }}
 */
export function withAttributes(Parent, texts, flags = []) {
  const Extended = class extends /** @type {any} */ (Parent) {
    static observedAttributes = [...(super.observedAttributes ?? []), ...texts, ...flags];
  };
  for (const name of texts) Object.defineProperty(Extended.prototype, name, mirror(name, false));
  for (const name of flags) Object.defineProperty(Extended.prototype, name, mirror(name, true));
  return /** @type {any} */ (Extended);
}

/** A property that was set before the element was defined hides the class's. @param {any} element */
export function takeEarlyProperties(element) {
  for (const name of element.constructor.observedAttributes) {
    if (!Object.hasOwn(element, name)) continue;
    const value = element[name];
    delete element[name];
    element[name] = value;
  }
}

/** An attribute's words, apart by spaces or commas. @param {string} value */
export const wordsOf = (value) => value.split(/[\s,]+/).filter(Boolean);

/** @type {(value: string, name: string) => number | undefined} Undefined where it is empty. */
export function parseNumber(value, name) {
  if (!value.trim()) return undefined;
  if (Number.isFinite(Number(value))) return Number(value);
  throw new TypeError(`${name} must be a number, such as 0.5, not "${value}"`);
}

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
