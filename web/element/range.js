// A slider that a page can scroll past. Browsers move one as soon as a finger lands on it.

import { make } from './dom.js';

/** How far a finger goes, in CSS pixels, before its direction counts. */
const SLOP = 8;

export class Range {
  input = make('input', { type: 'range' });

  #value = 0;
  #onInput;
  /** @type {{ x: number, y: number, asked?: number, scrolls?: boolean } | null} A finger that may not mean it. */
  #finger = null;

  /**
   * @param {(value: number) => void} onInput
   * @param {() => void} [onTake] Called once a pointer is known to mean this slider.
   */
  constructor(onInput, onTake) {
    const { input } = this;
    this.#onInput = onInput;
    const accept = () => {
      const asked = this.#finger?.asked;
      this.#finger = null;
      onTake?.();
      if (asked !== undefined) onInput(asked);
    };
    input.addEventListener('pointerdown', ({ pointerType, clientX, clientY }) => {
      this.#finger = { x: clientX, y: clientY };
      if (pointerType === 'mouse') accept();
    });
    input.addEventListener('pointermove', ({ clientX, clientY }) => {
      const finger = this.#finger;
      if (!finger || finger.scrolls) return;
      const [across, down] = [Math.abs(clientX - finger.x), Math.abs(clientY - finger.y)];
      if (Math.max(across, down) < SLOP) return;
      if (across > down) accept();
      else finger.scrolls = true;
    });
    input.addEventListener('pointerup', () => {
      if (this.#finger && !this.#finger.scrolls) accept();
    });
    // A scroll cancels the pointer at once, but its touch goes on to the end.
    for (const name of ['touchend', 'touchcancel', 'keydown']) {
      input.addEventListener(name, () => this.#forgetFinger(), { passive: true });
    }
    input.addEventListener('input', (event) => this.#hear(event));
  }

  /** @param {number} value */
  show(value) {
    const { input } = this;
    const [min, max] = [Number(input.min), Number(input.max)];
    this.#value = value;
    input.valueAsNumber = value;
    input.style.setProperty('--past', `${(100 * (value - min)) / (max - min) || 0}%`);
  }

  #forgetFinger() {
    this.#finger = null;
  }

  /** @param {Event} event */
  #hear(event) {
    event.stopPropagation();
    const asked = this.input.valueAsNumber;
    if (!this.#finger) return this.#onInput(asked);
    this.#finger.asked = asked;
    this.show(this.#value);
  }
}
