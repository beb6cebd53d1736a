// The camera: the map between world units and CSS pixels from the canvas's top left.

import { frameBodies } from './fit.js';

/**
 * @import { Vec2, World } from '../api.js'
 * @import { Framing } from './fit.js'
 */

/** CSS pixels a metre: for an empty world, and the bounds of zooming by hand. */
const EMPTY_SCALE = 40;
const MIN_SCALE = 1e-2;
const MAX_SCALE = 1e6;

export class Lens {
  centerX = 0;
  centerY = 0;
  scale = 1;
  width = 0;
  height = 0;
  /** 1 where the world's y points down the canvas, -1 where it points up. */
  flip;

  #world;
  /** @type {'pixels' | 'fitted' | 'placed'} The first two follow the canvas's size. */
  #mode;
  /** @type {Framing | null} */
  #framing = null;
  /** The world's, when the camera last followed it. */
  #origin;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
    this.#origin = world.origin;
    this.flip = world.yDown ? 1 : -1;
    this.#mode = world.yDown ? 'pixels' : 'fitted';
  }

  /** @type {(x: number) => number} */
  screenX(x) {
    return this.width / 2 + (x - this.centerX) * this.scale;
  }

  /** @type {(y: number) => number} */
  screenY(y) {
    return this.height / 2 + (y - this.centerY) * this.scale * this.flip;
  }

  /** @type {(point: Vec2) => Vec2} */
  toScreen({ x, y }) {
    return { x: this.screenX(x), y: this.screenY(y) };
  }

  /** @type {(point: Vec2) => Vec2} */
  toWorld({ x, y }) {
    return {
      x: this.centerX + (x - this.width / 2) / this.scale,
      y: this.centerY + ((y - this.height / 2) / this.scale) * this.flip,
    };
  }

  /** @type {(x: number, y: number, scale: number) => void} */
  place(x, y, scale) {
    this.#mode = 'placed';
    this.#origin = this.#world.origin;
    this.centerX = x;
    this.centerY = y;
    this.scale = scale;
  }

  /** @param {Framing | null} framing Null takes the bodies, as soon as there are any. */
  fit(framing) {
    this.#followShifts();
    this.#mode = 'fitted';
    this.#framing = framing;
  }

  /**
   * Zooms by `factor`, and brings the world point that was at `from` on the screen to `to`.
   * @type {(from: Vec2, to: Vec2, factor: number) => void}
   */
  shift(from, to, factor) {
    const held = this.toWorld(from);
    const { unitsPerMeter } = this.#world;
    const least = Math.min(this.scale, MIN_SCALE / unitsPerMeter);
    const most = Math.max(this.scale, MAX_SCALE / unitsPerMeter);
    this.scale = Math.max(least, Math.min(most, this.scale * factor));
    const now = this.toWorld(to);
    this.place(this.centerX + held.x - now.x, this.centerY + held.y - now.y, this.scale);
  }

  /** @param {{ width: number, height: number }} size */
  resize({ width, height }) {
    this.#followShifts();
    this.width = width;
    this.height = height;
    if (this.#mode === 'pixels') {
      this.centerX = this.#origin.x + width / 2;
      this.centerY = this.#origin.y + height / 2;
    } else if (this.#mode === 'fitted') {
      this.#framing ??= frameBodies(this.#world);
      this.scale = EMPTY_SCALE / this.#world.unitsPerMeter;
      if (this.#framing) this.#show(this.#framing);
    }
  }

  /** Moves with the world, so that world.shift() leaves the picture as it is. */
  #followShifts() {
    const { origin } = this.#world;
    if (origin === this.#origin) return;
    const x = origin.x - this.#origin.x;
    const y = origin.y - this.#origin.y;
    this.#origin = origin;
    this.centerX += x;
    this.centerY += y;
    const extent = this.#framing?.extent;
    if (!extent) return;
    extent.minX += x;
    extent.maxX += x;
    extent.minY += y;
    extent.maxY += y;
  }

  /** @param {Framing} framing */
  #show({ extent: { minX, minY, maxX, maxY }, grounded }) {
    const scale = Math.min(this.width / (maxX - minX), this.height / (maxY - minY));
    if (scale > 0 && scale < Infinity) this.scale = scale;
    const spare = grounded ? this.height / this.scale - (maxY - minY) : 0;
    this.centerX = (minX + maxX) / 2;
    this.centerY = (minY + maxY - spare * this.flip) / 2;
  }
}
