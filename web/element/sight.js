// Whether any of some elements is on the screen.

import { hasScreen } from './screenless.js';

export class Sight {
  /** @type {Set<Element>} */
  #seen = new Set();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get any() {
    return this.#seen.size > 0;
  }

  /** @param {Element} element @returns {() => void} Ends the watch. */
  watch(element) {
    if (!hasScreen) return () => {};
    // An observer sees only into the window that made it.
    const { IntersectionObserver } = element.ownerDocument.defaultView ?? window;
    const observer = new IntersectionObserver((entries) =>
      this.#note(element, entries[entries.length - 1].isIntersecting),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      this.#note(element, false);
    };
  }

  /** @type {(element: Element, seen: boolean) => void} */
  #note(element, seen) {
    const before = this.any;
    if (seen) this.#seen.add(element);
    else this.#seen.delete(element);
    if (this.any !== before) this.#onChange();
  }
}
