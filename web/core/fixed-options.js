// An option that cannot change after creation throws when it is assigned, and says what to do.

/**
 * Gives each of these keys that has no setter one that throws. Any getter stays.
 * @param {{ prototype: object }} Class
 * @param {Iterable<string>} keys
 * @param {(key: string) => string} advice
 */
export function refuseToSet({ prototype }, keys, advice) {
  for (const key of keys) {
    if (Object.getOwnPropertyDescriptor(prototype, key)?.set) continue;
    Object.defineProperty(prototype, key, {
      set() {
        throw new TypeError(`${key} ${advice(key)}`);
      },
    });
  }
}
