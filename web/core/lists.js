// Lists of members, oldest first, that users read as frozen arrays. An add, a removal and the read
// after either cost about the same at any length, so a loop that does both is not quadratic.

/** @typedef {{ _serial: number }} Aged */
/**
 * An array is frozen when a user reads it, and changed in place until then.
 * @template {Aged} M
 * @typedef {readonly M[] | LongList<M>} List
 */

/** @type {readonly never[]} */
export const NONE = Object.freeze([]);

/** Up to this length, copying an array costs no more than an add does. */
const LONGEST_ARRAY = 512;
const CHUNK = 128;

/** @type {(a: Aged, b: Aged) => number} */
export const byAge = (a, b) => a._serial - b._serial;

/**
 * How many of the items are older than the member.
 * @template T
 * @param {readonly T[]} items
 * @param {Aged} member
 * @param {(item: T) => Aged} ageOf
 */
function placeIn(items, member, ageOf = (item) => /** @type {Aged} */ (item)) {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (byAge(ageOf(items[middle]), member) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The handler of a proxy for an array that is filled only when it must be. */
class LateCopy {
  /** The chunk that was last read, and the index of its first item. */
  chunk = 0;
  start = 0;

  /** @param {LongList<Aged>} list */
  constructor({ chunks, length }) {
    this.chunks = chunks;
    this.length = length;
  }

  /** @param {Aged[]} copy */
  filled(copy) {
    if (!copy.length) {
      Object.setPrototypeOf(copy, Array.prototype);
      for (const chunk of this.chunks) copy.push(...chunk);
      Object.freeze(copy);
    }
    return copy;
  }

  /**
   * @param {Aged[]} copy
   * @param {string | symbol} key
   */
  get(copy, key) {
    const { chunks, length } = this;
    if (key === 'length') return length;
    if (key === 'at') return copy.at;
    const index = typeof key === 'string' ? +key : -1;
    if (!copy.length && index >= 0 && index < length) {
      while (index < this.start) this.start -= chunks[--this.chunk].length;
      while (index >= this.start + chunks[this.chunk].length) {
        this.start += chunks[this.chunk++].length;
      }
      return chunks[this.chunk][index - this.start];
    }
    const value = Reflect.get(index >= length ? copy : this.filled(copy), key);
    // Bound, a loop runs over the array itself, at full speed.
    return typeof value === 'function' && key !== 'constructor' ? value.bind(copy) : value;
  }
}

// Every other trap sees the filled array.
for (const trap of Object.getOwnPropertyNames(Reflect)) {
  /** @type {(this: LateCopy, copy: Aged[], ...rest: unknown[]) => unknown} */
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
 * A list in chunks, which are replaced and never changed, so that the copies that users hold share them.
 * @template {Aged} M
 */
class LongList {
  /** @type {(readonly M[])[]} */
  chunks = [];
  /** @type {readonly M[] | null} */
  copy = null;

  /** @param {readonly M[]} items */
  constructor(items) {
    this.length = items.length;
    for (let i = 0; i < items.length; i += CHUNK) this.chunks.push(items.slice(i, i + CHUNK));
  }

  /** Leaves the present copy to its users. */
  thaw() {
    if (this.copy) this.chunks = this.chunks.slice();
    this.copy = null;
    return this;
  }

  /**
   * @param {M} member
   * @param {boolean} adds
   * @returns {List<M>}
   */
  change(member, adds) {
    const { chunks } = this.thaw();
    const last = chunks.length - 1;
    let at = Math.min(
      placeIn(chunks, member, (chunk) => chunk[chunk.length - 1]),
      last,
    );
    if (!adds && !chunks[at].includes(member))
      at = chunks.findIndex((each) => each.includes(member));
    const next = changed(chunks[at].slice(), member, adds);
    if (next.length >= 2 * CHUNK) chunks.splice(at + 1, 0, next.splice(CHUNK));
    if (next.length) chunks[at] = next;
    else chunks.splice(at, 1);
    this.length += adds ? 1 : -1;
    // Once removals have left it short or its chunks small, it starts afresh.
    return this.length < LONGEST_ARRAY / 2 || this.length < (last * CHUNK) / 4
      ? chunks.flat()
      : this;
  }
}

/**
 * @template {Aged} M
 * @param {M[]} items
 * @param {M} member
 * @param {boolean} adds
 */
function changed(items, member, adds) {
  const place = placeIn(items, member);
  if (adds) items.splice(place, 0, member);
  // The ages in a saved world are not trusted to be in order.
  else items.splice(items[place] === member ? place : items.indexOf(member), 1);
  return items;
}

/**
 * The same members, of which the next read gives a new array.
 * @template {Aged} M
 * @param {List<M>} list
 */
export function thawed(list) {
  if (list instanceof LongList) return list.thaw();
  if (list.length > LONGEST_ARRAY) return new LongList(list);
  return Object.isFrozen(list) ? [...list] : /** @type {M[]} */ (list);
}

/** @type {<M extends Aged>(list: List<M>, member: M, adds: boolean) => List<M>} */
function change(list, member, adds) {
  const next = thawed(list);
  return next instanceof LongList ? next.change(member, adds) : changed(next, member, adds);
}

/** @type {<M extends Aged>(list: List<M>, member: M) => List<M>} */
export const including = (list, member) => (list.length ? change(list, member, true) : [member]);

/** @type {<M extends Aged>(list: List<M>, member: M) => List<M>} */
export const excluding = (list, member) => (list.length > 1 ? change(list, member, false) : NONE);

/**
 * What the list holds now, as a frozen array. A long one serves its length and its items from the
 * chunks, and makes the copy when it is asked for anything else.
 * @template {Aged} M
 * @param {List<M>} list
 * @returns {readonly M[]}
 */
export function frozen(list) {
  if (!(list instanceof LongList)) return Object.freeze(list);
  list.copy ??= new Proxy(new Unfilled(), new LateCopy(list));
  return /** @type {readonly M[]} */ (list.copy);
}
