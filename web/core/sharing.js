// Most worlds hold many copies of a few shapes, and one frozen record can serve all the copies.

const MOST_RECORDS = 8;

/**
 * Whether two pieces of plain data are equal throughout.
 * @param {any} a
 * @param {any} b
 */
function alike(a, b) {
  if (typeof a !== 'object' || typeof b !== 'object' || a === b) return a === b;
  for (const key in a) if (!alike(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/**
 * Makes a function that swaps a record for an equal one among the last few that it was given.
 * @template T
 * @returns {(record: Readonly<T>) => Readonly<T>}
 */
export function sharing() {
  /** @type {Readonly<T>[]} */
  const recent = [];
  let next = 0;
  return (record) => {
    for (const known of recent) if (alike(known, record)) return known;
    recent[next] = record;
    next = (next + 1) % MOST_RECORDS;
    return record;
  };
}
