// One loaded scene: its world, its view, its past, and what the reader has set in it.

import { View } from '../canvas/index.js';
import { World } from '../index.js';
import { parseArea, wordsOf } from './attributes.js';
import { Editor, parseEdit } from './edit/editor.js';
import { BlankView, hasScreen } from './screenless.js';
import { Timeline } from './timeline.js';

/**
 * @import { Layer } from '../canvas/index.js'
 * @import { Panel } from './panel.js'
 * @typedef {object} Choice Something that the reader has set, and that a reset sets again.
 * @property {() => void} apply
 * @property {boolean} [isEdit] Whether it was made on the picture, and not by a slider.
 */

/** How often a scene that stands still looks for changes that a script has made. */
const WATCH_MS = 100;

export class Player {
  paused = true;

  #editor;
  /** @type {Map<unknown, Choice>} The latest last. */
  #choices = new Map();
  /** @type {string | undefined} */
  #area;
  #show = 'joints';
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watch;
  #watchedHash = '';

  /** @param {string} text @param {Panel} panel @param {string | undefined} imageBase */
  constructor(text, panel, imageBase) {
    this.world = World.fromJSON(text);
    this.timeline = new Timeline(this.world);
    this.view = hasScreen
      ? new View(this.world, panel.canvas, { imageBase })
      : /** @type {View} */ (/** @type {unknown} */ (new BlankView()));
    this.#editor = hasScreen ? new Editor(this, panel) : null;
    this.#recordHands();
  }

  /** Whether the reader has edited the start. */
  get edited() {
    return [...this.#choices.values()].some(({ isEdit }) => isEdit);
  }

  /**
   * Applies the attributes that have changed, and so leaves a script's own settings alone.
   * @param {Element} element
   */
  configure(element) {
    const editable = parseEdit(element.getAttribute('edit'));
    const arrows = editable.includes('velocity') ? ' velocities' : '';
    const show = (element.getAttribute('show') ?? 'joints') + arrows;
    if (show !== this.#show) this.view.show = /** @type {Layer[]} */ ([...new Set(wordsOf(show))]);
    this.#show = show;
    const area = element.getAttribute('area') ?? '';
    // Even a scene in pixels is fitted: the figure is as wide as its reader's screen allows.
    if (area !== this.#area) this.view.fit(area ? parseArea(area) : undefined);
    this.#area = area;
    this.#editor?.allow(editable);
  }

  /** @param {boolean} playing @param {boolean} seen */
  run(playing, seen) {
    this.paused = !playing;
    if (playing && seen) this.view.start();
    else this.view.stop();
    clearInterval(this.#watch);
    if (!playing && seen) this.#watch = setInterval(() => this.#drawIfChanged(), WATCH_MS);
  }

  /** Keeps a choice through resets, in place of the last with that key. @type {(key: unknown, choice: Choice) => void} */
  remember(key, choice) {
    this.forget(key);
    this.#choices.set(key, choice);
  }

  /** @param {unknown} key */
  forget(key) {
    this.#choices.delete(key);
  }

  /** Shows a change that the reader has made at this moment. */
  changed() {
    this.timeline.cut();
    this.view.draw();
  }

  forgetEdits() {
    for (const [key, { isEdit }] of this.#choices) if (isEdit) this.forget(key);
  }

  reset() {
    this.timeline.reset();
    for (const { apply } of this.#choices.values()) apply();
  }

  /** @param {number} position @returns {boolean} Whether it moved. */
  seek(position) {
    const before = this.timeline.position;
    this.timeline.seek(position);
    return this.timeline.position !== before;
  }

  dispose() {
    clearInterval(this.#watch);
    this.#editor?.dispose();
    this.view.dispose();
    this.world.dispose();
  }

  /** A replay has no hand in it, so each step under one counts as a change, though it holds still. */
  #recordHands() {
    let hands = 0;
    this.view.on('grab', () => hands++);
    this.view.on('release', () => hands--);
    this.world.on('afterStep', () => hands > 0 && this.timeline.cut());
  }

  #drawIfChanged() {
    if (this.world.disposed || this.view.running) return;
    const hash = this.world.hash();
    if (hash === this.#watchedHash) return;
    this.#watchedHash = hash;
    this.view.draw();
  }
}
