// Each level of the reader puts its own place before the message of what goes wrong inside it.
import { MAX_NESTING } from '../../core/limits.js';

export const tooDeep = () =>
  new RangeError(`the nesting is too deep: the limit is ${MAX_NESTING} levels`);

/**
 * @param {string} place
 * @param {unknown} cause
 */
function placed(place, cause) {
  // By name, as what `load` throws may come from another realm, such as Node's under jsdom.
  const { name, message = cause } = Object(cause);
  const Kind = [TypeError, RangeError, SyntaxError].find((kind) => kind.name === name) ?? Error;
  return new Kind(`${place}: ${message}`, { cause });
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
