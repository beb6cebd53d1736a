// One loaded scene: its world, its view and its past.

import { View } from '../canvas/index.js';
import { World } from '../index.js';
import { parseArea, wordsOf } from './source.js';
import { Timeline } from './timeline.js';

/** @import { Layer } from '../canvas/index.js' */

export class Player {
  /** @type {string | null | undefined} */
  #area;
  /** @type {string | null} */
  #show = null;

  /** @param {string} text @param {HTMLCanvasElement} canvas @param {string | undefined} imageBase */
  constructor(text, canvas, imageBase) {
    this.world = World.fromJSON(text);
    this.timeline = new Timeline(this.world);
    this.view = new View(this.world, canvas, { imageBase });
  }

  /**
   * Applies the attributes that have changed, and so leaves a script's own settings alone.
   * @param {Element} element
   */
  configure(element) {
    const show = element.getAttribute('show');
    if (show !== this.#show) this.view.show = /** @type {Layer[]} */ (wordsOf(show ?? 'joints'));
    this.#show = show;
    const area = element.getAttribute('area');
    // Even a scene in pixels is fitted: the figure is as wide as its reader's screen allows.
    if (area !== this.#area) this.view.fit(area === null ? undefined : parseArea(area));
    this.#area = area;
  }

  dispose() {
    this.view.dispose();
    this.world.dispose();
  }
}
