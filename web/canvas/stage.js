// A canvas and a camera: the part of a view that knows where things are, and paints them.

import { Frame } from './frame.js';
import { Lens } from './lens.js';
import { watchPage } from './page-watch.js';
import { Painter } from './painter.js';
import { Surface } from './surface.js';
import { chooseTheme } from './theme.js';

/**
 * @import { Body, World } from '../api.js'
 * @import { Grips } from './grips.js'
 * @import { ViewOptions } from './options.js'
 */

export class Stage {
  /** @type {number | null} That of the last picture, if there was one. */
  blend = null;

  #frame;
  #options;
  #onStale;
  #unwatch;
  /** @type {Body | null} */
  #followed = null;

  /**
   * @param {World} world
   * @param {CanvasRenderingContext2D} context
   * @param {ViewOptions} options
   * @param {() => void} onStale Called when the picture no longer suits the page.
   */
  constructor(world, context, options, onStale) {
    this.#options = options;
    this.#onStale = onStale;
    this.lens = new Lens(world);
    this.surface = new Surface(context.canvas, options.pixelRatio, this.#checkPage);
    this.#frame = new Frame(world, context, this.lens, this.#theme());
    this.painter = new Painter(this.#frame, options, onStale);
    this.#unwatch = this.surface.element && watchPage(this.#checkPage);
    // A browser may drop a bitmap, as phones do in the background, and gives back an empty one.
    context.canvas.addEventListener('contextrestored', onStale);
  }

  get followed() {
    if (this.#followed?.removed) this.#followed = null;
    return this.#followed;
  }

  set followed(body) {
    this.#followed = body;
    if (body) this.measure().place(body.x, body.y, this.lens.scale);
  }

  /** Brings the lens up to date with the page's layout, and returns it. */
  measure() {
    this.surface.measure();
    this.lens.resize(this.surface);
    return this.lens;
  }

  /** @param {{ clientX: number, clientY: number }} event */
  toScreen(event) {
    this.measure();
    return this.surface.fromClient(event);
  }

  /**
   * @param {number} blend
   * @param {Grips} grips
   * @returns {boolean} False if the canvas has no area.
   */
  paint(blend, grips) {
    const { surface, lens, followed } = this;
    const frame = this.#frame;
    const { world, context } = frame;
    frame.poses = world.readPoses(frame.poses, blend);
    this.blend = frame.blend = blend;
    surface.sharpen();
    if (surface.width === 0 || surface.height === 0) return false;
    lens.resize(surface);
    // A camera that followed a dragged body would move the pointer's point away from it for ever.
    if (followed && !grips.holds(followed)) {
      lens.place(frame.poses[3 * followed.index], frame.poses[3 * followed.index + 1], lens.scale);
    }
    frame.theme = this.#theme();
    frame.ratioX = context.canvas.width / surface.width;
    frame.ratioY = context.canvas.height / surface.height;
    this.painter.paint(grips);
    return true;
  }

  dispose() {
    this.#unwatch?.();
    this.#frame.context.canvas.removeEventListener('contextrestored', this.#onStale);
    this.painter.layers = [];
    this.surface.dispose();
  }

  #theme() {
    const { theme = 'auto', background } = this.#options;
    return chooseTheme(theme, background, this.surface.element);
  }

  #checkPage = () => {
    if (this.blend === null) return;
    const { surface } = this;
    const { context, ratioX, ratioY } = this.#frame;
    const cleared = surface.sharpen();
    const stretched =
      context.canvas.width / surface.width !== ratioX ||
      context.canvas.height / surface.height !== ratioY;
    if (cleared || stretched || this.#theme() !== this.#frame.theme) this.#onStale();
  };
}
