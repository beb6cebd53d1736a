// Finds a world's bodies by name. The index is made when a name is first looked for.
import { excluding, including, NONE } from './lists.js';

/** @import { Body } from './body.js' */
/** @import { List } from './lists.js' */
/** @import { Table } from './member.js' */

export class NameIndex {
  #bodies;
  /** @type {Map<string, List<Body>> | null} */
  #named = null;

  /** @param {Table<Body>} bodies */
  constructor(bodies) {
    this.#bodies = bodies;
  }

  /** The oldest body with this name. @param {string} name */
  find(name) {
    if (!this.#named) {
      this.#named = new Map();
      for (const body of this.#bodies.list()) this.add(body);
    }
    return this.#named.get(name)?.[0];
  }

  /** Files the body under its present name. @param {Body} body */
  add(body) {
    this.#file(body, including);
  }

  /** @param {Body} body */
  delete(body) {
    this.#file(body, excluding);
  }

  clear() {
    this.#named = null;
  }

  /**
   * @param {Body} body
   * @param {typeof including} change
   */
  #file(body, change) {
    const named = this.#named;
    const name = body._name;
    if (!named || name === undefined) return;
    // A large Map is slow to take back a key that it has deleted, so unused names go all at once.
    named.set(name, change(named.get(name) ?? NONE, body));
    if (named.size > 2 * this.#bodies.slots.length) this.clear();
  }
}
