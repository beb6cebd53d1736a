/**
 * A short way to write an outline.
 * @param {...[number, number]} pairs
 */
export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/**
 * Corners evenly spaced around the origin. Two radii, taken in turn, make a star or a cog.
 * @param {number} count
 * @param {...number} radii
 */
export function ring(count, ...radii) {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    const radius = radii[i % radii.length];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}
