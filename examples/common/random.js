/**
 * Numbers that look random and are the same on every run: the Park-Miller generator.
 * @param {number} seed A whole number above 0.
 * @returns {(low: number, high: number) => number}
 */
export function seededRandom(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
}
