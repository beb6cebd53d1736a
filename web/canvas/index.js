// `carom/canvas`: draws a world on a canvas. It serves `carom` and `carom/external` alike.

export { View } from './view.js';

/**
 * @typedef {import('./options.js').Area} Area
 * @typedef {import('./options.js').Camera} Camera
 * @typedef {import('./options.js').Layer} Layer
 * @typedef {import('./options.js').ViewOptions} ViewOptions
 * @typedef {import('./view.js').ViewEvents} ViewEvents
 */
