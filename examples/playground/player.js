// Puts the page's buttons in charge of the views that a program makes, without its knowing.

import { View } from 'carom/canvas';

/** @import { World } from 'carom' */
/** @import { Area, Camera, Layer, ViewOptions } from 'carom/canvas' */

const SLOW_MOTION = 0.15;

/** What the reader has chosen. It outlasts a restart, and a change of scene. */
export const settings = {
  paused: false,
  slow: false,
  /** @type {Map<Layer, boolean>} Those that were switched by hand. The program decides the rest. */
  layers: new Map(),
};

/** @type {PlayerView[]} Those of the running program. */
export const views = [];
/** @type {(Camera | undefined)[]} */
let keptCameras = [];
/** Fires `view` once the program has set up a new one. */
export const announcer = new EventTarget();

/** What a program gets as `View`. */
export class PlayerView extends View {
  /** @type {Area | undefined} */
  #area;
  /** @type {{ show: readonly Layer[], timeScale: number } | undefined} */
  #own;

  /** @param {World} world @param {HTMLCanvasElement} canvas @param {ViewOptions} [options] */
  constructor(world, canvas, options) {
    super(world, canvas, options);
    this.world = world;
    this.canvas = canvas;
    views.push(this);
    queueMicrotask(() => this.#takeOver());
  }

  /** @param {Area} [area] */
  fit(area) {
    this.#area = area;
    super.fit(area);
  }

  /** Paused, it shows the latest step exactly, so that the layers' marks are on their bodies. */
  draw(blend = 1) {
    super.draw(settings.paused ? 1 : blend);
  }

  dispose() {
    if (views.includes(this)) views.splice(views.indexOf(this), 1);
    super.dispose();
  }

  /** Undoes panning and zooming. @returns {Camera | undefined} The camera, if they had moved it. */
  refit() {
    const { center, scale } = this.camera;
    const { follow } = this;
    this.fit(this.#area);
    const moved = JSON.stringify(this.camera) !== JSON.stringify({ center, scale });
    this.follow = follow;
    return moved ? { center, scale } : undefined;
  }

  applySettings() {
    if (!this.#own) return;
    const { paused, slow, layers } = settings;
    const wanted = new Set([...this.#own.show, ...layers.keys()]);
    this.show = [...wanted].filter((layer) => layers.get(layer) ?? true);
    // A paused view goes on drawing, so that what follows the pointer still does.
    this.timeScale = paused ? 0 : this.#own.timeScale * (slow ? SLOW_MOTION : 1);
  }

  #takeOver() {
    if (!views.includes(this)) return;
    this.#own = { show: this.show, timeScale: this.timeScale };
    this.panZoom = true;
    const camera = keptCameras[views.indexOf(this)];
    if (camera) this.camera = camera;
    this.applySettings();
    announcer.dispatchEvent(new Event('view'));
  }
}

const liveWorlds = () => new Set(views.map(({ world }) => world).filter((each) => !each.disposed));

export function step() {
  for (const world of liveWorlds()) world.step();
}

/** @param {boolean} keepCameras Whether the next program's views look where these were moved to. */
export function endProgram(keepCameras) {
  const worlds = liveWorlds();
  keptCameras = keepCameras
    ? views.map((view) => (worlds.has(view.world) ? view.refit() : undefined))
    : [];
  for (const view of [...views]) view.dispose();
  for (const world of worlds) world.dispose();
}
