// Mouse, pen and touch. Whatever the view has no use for is left to the page, which may scroll.

import { Grips } from './grips.js';

/**
 * @import { Body, Vec2, World } from '../api.js'
 * @import { Stage } from './stage.js'
 * @typedef {{ clientX: number, clientY: number }} Place
 * @typedef {object} Host
 * @property {(name: 'grab' | 'release', body: Body) => void} emit
 * @property {() => void} invalidate
 */

/** How far, in CSS pixels, a pointer may miss a body and still take it. */
const FINGER_SLACK = 10;
const MOUSE_SLACK = 2;
/** How far a press may move and still be a click. */
const CLICK_SLACK = 5;
const ENDINGS = /** @type {const} */ (['pointerup', 'pointercancel', 'lostpointercapture']);
/** Zoom for each pixel, line or page of a wheel. A trackpad's pinch comes as a slow wheel. */
const WHEEL_RATES = [0.002, 0.05, 0.5];
const PINCH_RATE = 0.01;
const MAX_WHEEL_ZOOM = 0.5;

/** The middle of one or two points, and their distance. @param {Vec2[]} points */
function spread([first, second = first]) {
  const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  return { middle, distance: Math.hypot(first.x - second.x, first.y - second.y) };
}

export class Gestures {
  drag = false;
  grips;

  #world;
  #element;
  #stage;
  #host;
  #panZoom = false;
  /** @type {Map<number, { body: Body, place: Place }>} */
  #dragging = new Map();
  /** @type {Map<number, Vec2>} */
  #panning = new Map();
  /** @type {Place | null} Where the latest press began, if the view took it. */
  #pressed = null;
  #moved = false;
  #listening = new AbortController();
  /** @type {AbortController | null} Ends the listening to the window, which lasts for a gesture. */
  #tracking = null;
  /** @type {string | null} The page's own inline cursor, while another shows. */
  #ownCursor = null;

  /** @param {World} world @param {Stage} stage @param {Host} host */
  constructor(world, stage, host) {
    const { element } = stage.surface;
    this.#world = world;
    this.#element = element;
    this.#stage = stage;
    this.#host = host;
    this.grips = new Grips(world);
    if (!element) return;
    const options = { signal: this.#listening.signal, passive: false };
    element.addEventListener('pointerdown', (event) => this.#press(event, element), options);
    element.addEventListener('pointermove', (event) => this.#move(event), options);
    for (const name of ENDINGS) {
      element.addEventListener(name, (event) => this.#lift(event.pointerId), options);
    }
    element.addEventListener('click', (event) => this.#markClick(event), {
      ...options,
      capture: true,
    });
    // `touch-action` cannot tell a body from the space around it, so decide touch by touch.
    for (const name of ['touchmove', 'contextmenu', 'selectstart']) {
      element.addEventListener(name, (event) => this.#claim(event), options);
    }
  }

  get panZoom() {
    return this.#panZoom;
  }

  /** A wheel listener makes the page wait before it scrolls, so there is one only while needed. */
  set panZoom(on) {
    this.#panZoom = on;
    if (on) this.#element?.addEventListener('wheel', this.#wheel, { passive: false });
    else {
      this.#element?.removeEventListener('wheel', this.#wheel);
      for (const pointer of this.#panning.keys()) this.#lift(pointer);
    }
  }

  /** Keeps each pull under its pointer, as the camera or the page may have moved. */
  update() {
    for (const [pointer, { body, place }] of this.#dragging) {
      if (!this.drag || body.removed) this.#lift(pointer);
      else this.grips.pull(pointer, this.#toWorld(place));
    }
  }

  dispose() {
    this.#listening.abort();
    this.#tracking?.abort();
    this.panZoom = false;
    this.#dragging.clear();
    this.grips.dispose();
    this.#showCursor(null);
  }

  get #busy() {
    return this.#dragging.size + this.#panning.size > 0;
  }

  /** @param {Place} place */
  #toWorld(place) {
    return this.#stage.lens.toWorld(this.#stage.toScreen(place));
  }

  /** @param {PointerEvent} event */
  #pick(event) {
    if (!this.drag) return undefined;
    const slack = event.pointerType === 'touch' ? FINGER_SLACK : MOUSE_SLACK;
    return this.grips.pick(this.#toWorld(event), slack / this.#stage.lens.scale);
  }

  /** @type {(event: PointerEvent, element: HTMLCanvasElement) => void} */
  #press(event, element) {
    if (!this.#busy) this.#moved = false;
    if (event.button !== 0 || event.defaultPrevented || this.#world.disposed) return;
    const { pointerId } = event;
    const body = this.#panning.size === 0 ? this.#pick(event) : undefined;
    if (!body && !this.#panZoom) return;
    // Only a real pointer can be captured; a script's event has none behind it.
    if (event.isTrusted) element.setPointerCapture(pointerId);
    this.#track(element);
    this.#showCursor('grabbing');
    this.#pressed = event;
    if (!body) {
      this.#panning.set(pointerId, this.#stage.toScreen(event));
      return;
    }
    this.grips.take(pointerId, body, this.#toWorld(event));
    this.#dragging.set(pointerId, { body, place: event });
    this.#host.invalidate();
    this.#host.emit('grab', body);
  }

  /**
   * The canvas hears no more of a pointer once another element captures it, or the canvas leaves the
   * page. The window still does.
   * @param {HTMLCanvasElement} element
   */
  #track(element) {
    if (this.#tracking) return;
    this.#tracking = new AbortController();
    const options = { signal: this.#tracking.signal, capture: true };
    const window = element.ownerDocument.defaultView;
    /** @param {PointerEvent} event */
    const move = (event) => {
      const { pointerId } = event;
      if (!element.isConnected) this.#lift(pointerId);
      else if (this.#dragging.has(pointerId) || this.#panning.has(pointerId)) this.#move(event);
    };
    window?.addEventListener('pointermove', move, options);
    for (const name of ENDINGS) {
      window?.addEventListener(name, (event) => this.#lift(event.pointerId), options);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    // A button that is released over another frame is seen by no listener here.
    if (event.isTrusted && event.buttons === 0) this.#lift(event.pointerId);
    if (this.#world.disposed) return;
    if (this.#busy && this.#pressed) {
      const { clientX, clientY } = this.#pressed;
      this.#moved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > CLICK_SLACK;
    }
    const dragging = this.#dragging.get(event.pointerId);
    if (dragging) {
      dragging.place = event;
      this.update();
      this.#host.invalidate();
    } else if (this.#panning.has(event.pointerId)) this.#pan(event);
    else if (event.pointerType !== 'touch') this.#showCursor(this.#pick(event) ? 'grab' : null);
  }

  /** @param {number} pointer */
  #lift(pointer) {
    const body = this.#dragging.get(pointer)?.body;
    if (!this.#dragging.delete(pointer) && !this.#panning.delete(pointer)) return;
    if (!this.#busy) {
      this.#tracking?.abort();
      this.#tracking = null;
    }
    this.#showCursor(null);
    if (!body) return;
    this.grips.release(pointer);
    this.#host.invalidate();
    this.#host.emit('release', body);
  }

  /** @param {Event} event */
  #claim(event) {
    if (event.cancelable && this.#busy) event.preventDefault();
  }

  /**
   * Browsers end a drag with a click, which the page must be able to tell from a tap.
   * @param {Event} event
   */
  #markClick(event) {
    if (this.#moved) event.preventDefault();
    this.#moved = false;
  }

  /** @param {PointerEvent} event */
  #pan(event) {
    const before = spread([...this.#panning.values()]);
    this.#panning.set(event.pointerId, this.#stage.toScreen(event));
    const after = spread([...this.#panning.values()]);
    const pinched = before.distance > 0 && after.distance > 0;
    this.#shift(before.middle, after.middle, pinched ? after.distance / before.distance : 1);
  }

  /** @param {WheelEvent} event */
  #wheel = (event) => {
    if (this.#world.disposed) return;
    event.preventDefault();
    const rate = event.ctrlKey && event.deltaMode === 0 ? PINCH_RATE : WHEEL_RATES[event.deltaMode];
    const zoom = Math.max(-MAX_WHEEL_ZOOM, Math.min(MAX_WHEEL_ZOOM, -event.deltaY * rate));
    const at = this.#stage.toScreen(event);
    this.#shift(at, at, Math.exp(zoom));
  };

  /** @type {(from: Vec2, to: Vec2, factor: number) => void} */
  #shift(from, to, factor) {
    const { lens } = this.#stage;
    const middle = { x: lens.width / 2, y: lens.height / 2 };
    if (this.#stage.followed) lens.shift(middle, middle, factor);
    else lens.shift(from, to, factor);
    this.#host.invalidate();
  }

  /** @param {string | null} cursor Null gives the page's own back. */
  #showCursor(cursor) {
    const style = this.#element?.style;
    if (!style || (cursor === null && this.#ownCursor === null)) return;
    const own = this.#ownCursor ?? style.cursor;
    style.cursor = cursor ?? own;
    this.#ownCursor = cursor === null ? null : own;
  }
}
