// Holds some quantities of a scene at one value, through resets.

/**
 * @import { Link } from '../wiring.js'
 * @import { Quantity } from './paths.js'
 */

export class Binding {
  #link;
  #quantities;
  /** Whether it says how the motion starts. If not, it holds from the moment that it is set. */
  #initial;
  /** @type {number[]} Those of the start, or else of this moment. */
  #readings;
  /** @type {{ value: number, readings: number[] } | null} Motion reads back in single precision. */
  #held = null;

  /** @param {Link} link @param {Quantity[]} quantities @param {boolean} restarts */
  constructor(link, quantities, restarts) {
    const fixed = quantities.find(({ write }) => !write);
    if (fixed) throw new RangeError(`${fixed.path} can be read, but not set`);
    this.#link = link;
    this.#quantities = quantities;
    this.#initial = restarts || quantities.some(({ initial }) => initial);
    const [atStart] = this.#initial ? link.player.timeline.review(() => this.#read(), 1) : [];
    this.#readings = atStart ?? this.#read();
  }

  get value() {
    const [first] = this.#current();
    return this.#held && Object.is(first, this.#held.readings[0]) ? this.#held.value : first;
  }

  /**
   * Throws if the engine refuses the value, with nothing changed.
   * @param {number} value
   * @param {boolean} onlyForResets
   */
  hold(value, onlyForResets) {
    const { player, reset } = this.#link;
    const before = this.#current();
    const readings = this.#try(value);
    /** @param {number[]} others */
    const differs = (others) => others.some((other, place) => other !== readings[place]);
    // Writing wakes bodies, even if it changes nothing.
    const apply = () => differs(this.#read()) && this.#write(value);
    this.#held = { value, readings };
    player.remember(this, { apply });
    if (onlyForResets || !differs(before)) return;
    if (this.#initial && player.timeline.position > 0) return reset();
    apply();
    player.changed();
  }

  release() {
    this.#link.player.forget(this);
  }

  #current() {
    if (!this.#initial || this.#link.player.timeline.position === 0) this.#readings = this.#read();
    return this.#readings;
  }

  #read() {
    return this.#quantities.map(({ read }) => read());
  }

  /** @param {number} value */
  #write(value) {
    for (const { write } of this.#quantities) write?.(value);
  }

  /** What the quantities would read as. @param {number} value */
  #try(value) {
    const { world } = this.#link.player;
    const snapshot = world.snapshot();
    try {
      this.#write(value);
      return this.#read();
    } finally {
      world.restore(snapshot);
    }
  }
}
