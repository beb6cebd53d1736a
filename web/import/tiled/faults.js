// Each level of the reader puts its own place before the message of what goes wrong inside it.

/**
 * @param {string} place
 * @param {unknown} cause
 */
function placed(place, cause) {
  const Kind = [TypeError, RangeError, SyntaxError].find((kind) => cause instanceof kind) ?? Error;
  return new Kind(`${place}: ${cause instanceof Error ? cause.message : cause}`, { cause });
}

/**
 * @template T
 * @param {string} place
 * @param {() => T} work It may be async.
 * @returns {T}
 */
export function within(place, work) {
  try {
    const result = work();
    if (!(result instanceof Promise)) return result;
    return /** @type {T} */ (result.catch((error) => Promise.reject(placed(place, error))));
  } catch (error) {
    throw placed(place, error);
  }
}
