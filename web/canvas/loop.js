// The animation frames of one view.

const FALLBACK_FRAME_MS = 1000 / 60;

/**
 * Calls back before the next picture, and returns a function that cancels it.
 * @param {(now: number) => void} callback
 */
function nextFrame(callback) {
  // Some kinds of worker have no animation frames.
  if (typeof requestAnimationFrame === 'undefined') {
    const timer = setTimeout(() => callback(performance.now()), FALLBACK_FRAME_MS);
    return () => clearTimeout(timer);
  }
  const request = requestAnimationFrame(callback);
  return () => cancelAnimationFrame(request);
}

export class Loop {
  running = false;

  #tick;
  #redraw;
  /** @type {(() => void) | null} */
  #cancel = null;
  /** @type {number | null} */
  #last = null;

  /**
   * @param {(seconds: number) => void} tick Runs on each frame while running.
   * @param {() => void} redraw Runs once after requestRedraw().
   */
  constructor(tick, redraw) {
    this.#tick = tick;
    this.#redraw = redraw;
  }

  start() {
    if (this.running) return;
    this.cancelRedraw();
    this.running = true;
    this.#last = null;
    this.#cancel = nextFrame(this.#onFrame);
  }

  stop() {
    if (!this.running) return;
    this.running = false;
    this.cancelRedraw();
  }

  requestRedraw() {
    this.#cancel ??= nextFrame(this.#onFrame);
  }

  cancelRedraw() {
    if (this.running) return;
    this.#cancel?.();
    this.#cancel = null;
  }

  /** @param {number} now */
  #onFrame = (now) => {
    // The next frame is booked first, so that a listener that throws does not end the loop.
    this.#cancel = this.running ? nextFrame(this.#onFrame) : null;
    const seconds = Math.max(0, now - (this.#last ?? now)) / 1000;
    this.#last = now;
    if (this.running) this.#tick(seconds);
    else this.#redraw();
  };
}
