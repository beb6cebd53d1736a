// Middle tones, which show on light and dark pages alike.
export const blue = '#4c8df6';
export const teal = '#2bb8a3';
export const green = '#6cbb5a';
export const yellow = '#f5b83d';
export const orange = '#f2784b';
export const pink = '#e8618c';
export const violet = '#9673f0';
export const earth = '#9a7355';
export const slate = '#7c889c';

const rainbow = [blue, teal, green, yellow, orange, pink, violet];

/** @param {number} index Any number from 0 up; the colours repeat. */
export const color = (index) => rainbow[Math.floor(index) % rainbow.length];

/**
 * A style with an outline, and so with the spoke that shows a circle turning.
 * @param {string} hue One of the colours above.
 * @param {string} [label]
 */
export const tint = (hue, label) => ({ fill: `${hue}99`, stroke: hue, label });
