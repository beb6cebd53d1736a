// What bodies, shapes and joints have in common, and the tables that find them by handle.

import { SLOT_BITS } from '../generated/layout.js';
import { byAge, excluding, frozen, including } from './lists.js';

/** @import { Core } from './core.js' */
/** @import { List } from './lists.js' */

export const SLOT_MASK = (1 << SLOT_BITS) - 1;

/**
 * Each removal moves the rest of a list up, so a long run of them would be quadratic. After this
 * many with no read between them, a table drops its list, and the next read sorts one afresh.
 */
const MOST_UNREAD_REMOVALS = 256;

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

  /**
   * Likewise, or those that it had, if it has broken in the step whose listeners are running.
   * @internal
   * @returns {V}
   */
  _readable() {
    return this._values ?? this._core.events.remains.get(this)?.values ?? this._live();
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

/**
 * A world's members of one kind, by slot.
 * @template {Member<unknown>} M
 */
export class Table {
  /** @type {(M | undefined)[]} */
  slots = [undefined];
  /**
   * All of them, once they have been asked for.
   * @type {List<M> | null}
   */
  ordered = null;
  unreadRemovals = 0;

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
    this.ordered &&= including(this.ordered, member);
    member._core.roster = null;
  }

  /** @param {M} member */
  delete(member) {
    this.slots[member._handle & SLOT_MASK] = undefined;
    if (++this.unreadRemovals > MOST_UNREAD_REMOVALS) this.ordered = null;
    this.ordered &&= excluding(this.ordered, member);
    member._core.roster = member._values = null;
  }

  /** Forgets them all, and leaves them as they are. */
  clear() {
    this.slots = [undefined];
    this.ordered = null;
  }

  /** All of them, oldest first. */
  list() {
    this.unreadRemovals = 0;
    this.ordered ??= /** @type {M[]} */ (this.slots.filter(Boolean)).sort(byAge);
    return frozen(this.ordered);
  }
}
