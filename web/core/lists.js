// Lists of members, oldest first, that users read as frozen arrays.

/** @typedef {{ _serial: number }} Aged */
/**
 * An array is frozen when a user reads it, and changed in place until then.
 * @template {Aged} M
 * @typedef {readonly M[]} List
 */

/** @type {readonly never[]} */
export const NONE = Object.freeze([]);

/** @type {(a: Aged, b: Aged) => number} */
export const byAge = (a, b) => a._serial - b._serial;

/**
 * How many of the items are older than the member.
 * @param {readonly Aged[]} items
 * @param {Aged} member
 */
function placeIn(items, member) {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (byAge(items[middle], member) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The same members, in an array that no user holds.
 * @type {<M extends Aged>(list: List<M>) => M[]}
 */
export const thawed = (list) => (Object.isFrozen(list) ? [...list] : Object(list));

/** @type {<M extends Aged>(list: List<M>, member: M) => List<M>} */
export function including(list, member) {
  if (!list.length) return [member];
  const items = thawed(list);
  items.splice(placeIn(items, member), 0, member);
  return items;
}

/** @type {<M extends Aged>(list: List<M>, member: M) => List<M>} */
export function excluding(list, member) {
  if (list.length <= 1) return NONE;
  const items = thawed(list);
  const place = placeIn(items, member);
  // The ages in a saved world are not trusted to be in order.
  items.splice(items[place] === member ? place : items.indexOf(member), 1);
  return items;
}

/**
 * The list as a user gets it. The next change goes to a copy.
 * @type {<M extends Aged>(list: List<M>) => readonly M[]}
 */
export const frozen = (list) => Object.freeze(list);
