// A frozen copy of a growing list, in constant time, so that reading world.bodies after each add
// is not quadratic.

/** Up to this length, copying at once costs no more than an add does. */
const LONGEST_COPIED = 1024;

/**
 * The handler of a proxy for an array that is filled only when it must be.
 * @template T
 */
class LateCopy {
  /** @param {readonly T[]} items */
  constructor(items) {
    this.items = items;
    this.length = items.length;
  }

  /** @param {T[]} copy */
  filled(copy) {
    if (!copy.length) {
      Object.setPrototypeOf(copy, Array.prototype);
      for (let i = 0; i < this.length; i++) copy.push(this.items[i]);
      Object.freeze(copy);
    }
    return copy;
  }

  /**
   * @param {T[]} copy
   * @param {string | symbol} key
   */
  get(copy, key) {
    if (key === 'length') return this.length;
    if (typeof key === 'string' && +key < this.length) return this.items[/** @type {any} */ (key)];
    if (key === 'at') return copy.at;
    const value = Reflect.get(this.filled(copy), key);
    // Bound, a loop runs over the array itself, at full speed.
    return typeof value === 'function' && key !== 'constructor' ? value.bind(copy) : value;
  }
}

// Every other trap sees the filled array.
for (const trap of Object.getOwnPropertyNames(Reflect)) {
  /** @type {(this: LateCopy<unknown>, copy: unknown[], ...rest: unknown[]) => unknown} */
  const forward = function (copy, ...rest) {
    return Object(Reflect)[trap](this.filled(copy), ...rest);
  };
  Object(LateCopy.prototype)[trap] ??= forward;
}

/** Node prints a proxy's target without its traps, and would show one not yet filled as empty. */
class Unfilled extends Array {
  [Symbol.for('nodejs.util.inspect.custom')]() {
    return [...this];
  }
}

/**
 * What `items` holds now, as a frozen array. A long one serves its length and its items from
 * `items`, and makes the copy when it is asked for anything else.
 * @template T
 * @param {readonly T[]} items May grow later, but never otherwise change.
 * @returns {readonly T[]}
 */
export const frozenPrefix = (items) =>
  items.length > LONGEST_COPIED
    ? new Proxy(new Unfilled(), new LateCopy(items))
    : Object.freeze(items.slice());
