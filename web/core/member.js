// What bodies, shapes and joints have in common, and the tables that find them by handle.

import { SLOT_BITS } from '../generated/layout.js';
import { frozenPrefix } from './prefix.js';

/** @import { Core } from './core.js' */

export const SLOT_MASK = (1 << SLOT_BITS) - 1;

/** @type {readonly never[]} */
export const NONE = Object.freeze([]);

/** @template V */
export class Member {
  /**
   * @internal
   * @param {Core} core
   * @param {number} handle
   * @param {V} values
   */
  constructor(core, handle, values) {
    /** @internal */
    this._core = core;
    /** @internal */
    this._handle = handle;
    /**
     * Its place in the order of creation.
     * @internal
     */
    this._serial = ++core.serial;
    /**
     * What the user set, as they gave it; null once removed. A record is replaced, never changed,
     * so that snapshots can share it.
     * @internal
     * @type {V | null}
     */
    this._values = values;
  }

  /** True once it is removed, or its world disposed. */
  get removed() {
    return !this._values;
  }

  /**
   * Its values, if it is still there.
   * @internal
   */
  _live() {
    if (this._values) return this._values;
    this._core.live();
    throw new Error(`This ${this._kind} was removed`);
  }

  /** @internal */
  get _kind() {
    return '';
  }

  /**
   * @internal
   * @param {V} values
   */
  _keep(values) {
    this._values = values;
    this._core.roster = null;
  }

  /**
   * Enters it in the world's tables and its bodies' lists.
   * @internal
   */
  _link() {}

  /**
   * Undoes _link, and marks it removed.
   * @internal
   */
  _unlink() {}
}

/** @type {(a: Member<unknown>, b: Member<unknown>) => number} */
export const byAge = (a, b) => a._serial - b._serial;

/**
 * A world's members of one kind, by slot.
 * @template {Member<unknown>} M
 */
export class Table {
  /** @type {(M | undefined)[]} */
  slots = [undefined];
  /** @type {readonly M[] | null} */
  cached = null;
  /**
   * All of them, oldest first, while nothing but new members has come since the last list().
   * @type {M[] | null}
   */
  ordered = null;

  /** @param {number} handle */
  get(handle) {
    return /** @type {M} */ (this.slots[handle & SLOT_MASK]);
  }

  /**
   * As `get`, for a handle that may be stale.
   * @param {number} handle
   */
  find(handle) {
    const member = this.slots[handle & SLOT_MASK];
    return member?._handle === handle ? member : undefined;
  }

  /** @param {M} member */
  add(member) {
    this.slots[member._handle & SLOT_MASK] = member;
    // A restore brings old members back, which do not belong at the end.
    const last = this.ordered?.at(-1);
    if (last && byAge(last, member) < 0) this.ordered?.push(member);
    else this.ordered = null;
    this.cached = member._core.roster = null;
  }

  /** @param {M} member */
  delete(member) {
    this.slots[member._handle & SLOT_MASK] = undefined;
    this.cached = this.ordered = member._core.roster = member._values = null;
  }

  /** Forgets them all, and leaves them as they are. */
  clear() {
    this.slots = [undefined];
    this.cached = this.ordered = null;
  }

  /** All of them, oldest first. */
  list() {
    if (!this.ordered) {
      this.ordered = /** @type {M[]} */ (this.slots.filter(Boolean)).sort(byAge);
      this.cached = Object.freeze(this.ordered.slice());
    }
    this.cached ??= frozenPrefix(this.ordered);
    return this.cached;
  }
}

/**
 * A body's list is frozen when a user reads it, and changed in place until then.
 * @template M
 * @param {readonly M[]} list
 */
export const thawed = (list) => (Object.isFrozen(list) ? [...list] : /** @type {M[]} */ (list));

/**
 * How many in the list are older than the member.
 * @param {readonly Member<unknown>[]} list Oldest first.
 * @param {Member<unknown>} member
 */
function placeIn(list, member) {
  let low = 0;
  for (let high = list.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (byAge(list[middle], member) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @template {Member<unknown>} M
 * @param {readonly M[]} list Oldest first.
 * @param {M} member
 */
export function including(list, member) {
  if (!list.length) return [member];
  const next = thawed(list);
  next.splice(placeIn(next, member), 0, member);
  return next;
}

/**
 * @template {Member<unknown>} M
 * @param {readonly M[]} list Oldest first.
 * @param {M} member
 */
export function excluding(list, member) {
  if (list.length < 2) return NONE;
  const next = thawed(list);
  const place = placeIn(next, member);
  // The ages in a saved world are not trusted to be in order.
  next.splice(next[place] === member ? place : next.indexOf(member), 1);
  return next;
}
