// How instruments reach their scenes, whichever of the two comes first.

/**
 * @import { Player } from './player.js'
 * @typedef {object} Link What a loaded scene offers its instruments.
 * @property {Player} player
 * @property {(position: number) => void} seek
 * @property {() => void} reset
 * @property {(element: Element) => () => void} watch Keeps the scene running while that is in sight.
 */

/** A selector for every kind of instrument. */
export const INSTRUMENTS = 'carom-slider, carom-readout, carom-graph, carom-energy';

/** @type {WeakMap<Element, Link | null>} */
const links = new WeakMap();
/** @type {Set<() => void>} Each is called when any scene comes or goes. */
export const linkListeners = new Set();

/** @type {(scene: Element, link: Link | null) => void} */
export function offerLink(scene, link) {
  links.set(scene, link);
  for (const listener of [...linkListeners]) listener();
}

/** @param {Element} scene */
export const linkTo = (scene) => links.get(scene) ?? null;
