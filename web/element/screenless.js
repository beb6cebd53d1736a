// jsdom and its like, where pages are tested, have a document but neither layout nor drawing. There
// a scene still loads and steps, and its instruments still read it.

export const hasScreen = ['Path2D', 'ResizeObserver', 'IntersectionObserver', 'matchMedia'].every(
  (name) => name in globalThis,
);

/** Stands in for a scene's view. It shows nothing, but tells its listeners when it would have drawn. */
export class BlankView {
  running = false;
  timeScale = 1;
  /** @type {Set<() => void>} */
  #drawListeners = new Set();

  /** @type {(name: string, listener: () => void) => () => void} */
  on(name, listener) {
    if (name === 'draw') this.#drawListeners.add(listener);
    return () => this.#drawListeners.delete(listener);
  }

  draw() {
    for (const listener of [...this.#drawListeners]) listener();
  }

  fit() {}
  start() {}
  stop() {}

  dispose() {
    this.#drawListeners.clear();
  }
}
