// Puts the page's buttons in charge of the views that a program makes, without its knowing.

import { View } from 'carom/canvas';

/** @import { World } from 'carom' */
/** @import { Area, Camera, Layer, ViewOptions } from 'carom/canvas' */

/**
 * @typedef {object} Settings What the reader has chosen.
 * @property {boolean} paused
 * @property {boolean} slow
 * @property {Map<Layer, boolean>} layers Those switched by hand. The program decides the rest.
 */

/**
 * @typedef {object} ViewState
 * @property {readonly Layer[]} show
 * @property {boolean} drag
 * @property {boolean} keepsFingers Whether the program takes touches, which then cannot pan or pinch.
 * @property {Camera} [camera] If the reader has moved it.
 */

const SLOW_MOTION = 0.15;
/** How far the buttons zoom, in or out, from the program's own scale. */
const MOST_ZOOM = 50;

/** @type {Settings} */
let settings;
/** @type {(Camera | undefined)[]} */
let keptCameras = [];
/** @type {PlayerView[]} */
export const views = [];
/** Fires `change` when there may be news of the views. */
export const announcer = new EventTarget();
const announce = () => announcer.dispatchEvent(new Event('change'));

/** A copy that can be sent and compared. @type {(camera: Camera) => Camera} */
const plain = ({ center, scale }) => ({ center, scale });

export class PlayerView extends View {
  /** @type {Area | undefined} */
  #area;
  /** @type {{ show: readonly Layer[], timeScale: number, camera: Camera } | undefined} */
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
    if (this.#own) this.#own.camera = plain(this.camera);
  }

  /** Paused, it shows the latest step exactly, so that the layers' marks are on their bodies. */
  draw(blend = 1) {
    super.draw(settings.paused ? 1 : blend);
  }

  dispose() {
    if (views.includes(this)) views.splice(views.indexOf(this), 1);
    super.dispose();
  }

  /** Undoes panning and zooming. */
  refit() {
    const { follow } = this;
    this.fit(this.#area);
    this.follow = follow;
  }

  /** @param {number} factor */
  zoom(factor) {
    const { scale } = this.camera;
    const home = this.#own?.camera.scale ?? scale;
    // The wheel may already have gone further.
    const [least, most] = [Math.min(scale, home / MOST_ZOOM), Math.max(scale, home * MOST_ZOOM)];
    this.camera.scale = Math.max(least, Math.min(most, scale * factor));
  }

  /** @returns {ViewState} */
  describe() {
    const camera = plain(this.camera);
    const moved = JSON.stringify(camera) !== JSON.stringify(this.#own?.camera);
    const keepsFingers = this.canvas.style?.touchAction === 'none';
    return { show: this.show, drag: this.drag, keepsFingers, camera: moved ? camera : undefined };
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
    if (!liveViews().includes(this)) return;
    this.#own = { show: this.show, timeScale: this.timeScale, camera: plain(this.camera) };
    this.panZoom = true;
    const camera = keptCameras[views.indexOf(this)];
    if (camera) this.camera = camera;
    this.applySettings();
    announce();
  }
}

const liveViews = () => views.filter(({ world }) => !world.disposed);

export const describeViews = () => liveViews().map((view) => view.describe());

/** @param {(Camera | undefined)[]} cameras Where the reader had moved the views of the run before. */
export function recall(cameras) {
  keptCameras = cameras;
}

/** @param {Settings} chosen */
export function applySettings(chosen) {
  settings = chosen;
  for (const view of liveViews()) view.applySettings();
}

export function step() {
  for (const world of new Set(liveViews().map(({ world }) => world))) world.step();
}

/** @param {number} factor */
export function zoom(factor) {
  for (const view of liveViews()) view.zoom(factor);
  announce();
}

export function fit() {
  for (const view of liveViews()) view.refit();
  announce();
}

for (const gesture of ['pointerup', 'wheel']) addEventListener(gesture, announce);
