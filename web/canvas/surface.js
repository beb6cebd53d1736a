// The canvas as the page lays it out: its size, its pixels, and where the pointer is on it.
import { layoutParentOf, linearTransformOf } from './css-transform.js';

// Browsers give a blank canvas past these.
const MAX_SIDE = 16384;
const MAX_PIXELS = 4096 * 4096;

/** @type {(style: CSSStyleDeclaration, name: string) => number} */
const pixels = (style, name) => Number.parseFloat(style.getPropertyValue(name)) || 0;

/** @type {(style: CSSStyleDeclaration, side: string) => number} */
const inset = (style, side) =>
  pixels(style, `border-${side}-width`) + pixels(style, `padding-${side}`);

/**
 * One axis of the box, in CSS pixels: the `size` of the content, the `whole` with its padding and
 * border, and the `middle` of that whole, from the content's start.
 * @param {CSSStyleDeclaration} style
 * @param {readonly ['width' | 'height', 'left' | 'top', string]} axis
 */
function measureAxis(style, [length, near, far]) {
  const before = inset(style, near);
  const insets = before + inset(style, far);
  const size = pixels(style, length) - (style.boxSizing === 'border-box' ? insets : 0);
  return { size, whole: size + insets, middle: (size + insets) / 2 - before };
}

/** @typedef {{ a: number, b: number, c: number, d: number, e: number, f: number }} Matrix */

/** @type {Matrix} */
const IDENTITY = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/**
 * The content's size, and the map from its CSS pixels to the window's. Null if it has no box.
 * @param {HTMLCanvasElement} element
 */
function measureBox(element) {
  const rect = element.getBoundingClientRect();
  if (!(rect.width > 0 && rect.height > 0)) return null;
  const style = getComputedStyle(element);
  const across = measureAxis(style, ['width', 'left', 'right']);
  const down = measureAxis(style, ['height', 'top', 'bottom']);
  if (!(across.size > 0 && down.size > 0)) return null;
  // The transforms give the directions, and the bounds give the scale, which `zoom` changes too.
  const turn = linearTransformOf(element);
  const zoomX = rect.width / (Math.abs(turn.a) * across.whole + Math.abs(turn.c) * down.whole);
  const zoomY = rect.height / (Math.abs(turn.b) * across.whole + Math.abs(turn.d) * down.whole);
  const [a, b, c, d] = [zoomX * turn.a, zoomY * turn.b, zoomX * turn.c, zoomY * turn.d];
  if (!(Math.abs(a * d - b * c) > 0)) return null;
  const e = rect.left + (rect.width / 2 - a * across.middle - c * down.middle);
  const f = rect.top + (rect.height / 2 - b * across.middle - d * down.middle);
  return { width: across.size, height: down.size, matrix: { a, b, c, d, e, f } };
}

/**
 * A flex item is at least as large as its content, unless its CSS makes it smaller. Chromium drops
 * that for a canvas with size containment, so this gives the same as a property and its value.
 * @param {HTMLCanvasElement} element
 * @returns {[string, string] | undefined}
 */
function flexMinimumOf(element) {
  const parent = layoutParentOf(element);
  const around = parent && getComputedStyle(parent);
  // Only this gives `auto` and percentages as they were written. Firefox lacks it, and needs none.
  const own = element.computedStyleMap?.();
  if (!own || !around?.display.endsWith('flex')) return undefined;
  const length = around.flexDirection.startsWith('column') ? 'height' : 'width';
  const style = getComputedStyle(element);
  const scrolls = /hidden|scroll|auto/.test(style.overflow);
  if (scrolls || style.getPropertyValue(`min-${length}`) !== 'auto') return undefined;
  const caps = [length, `max-${length}`]
    .map((name) => `${own.get(name)}`)
    .filter((cap) => /\d/.test(cap));
  return [
    `min-${length}`,
    caps.length ? `calc-size(min-content, min(size, ${caps}))` : 'min-content',
  ];
}

/**
 * The browser knows how it snapped the box to device pixels, but not of transforms.
 * @param {number} wanted
 * @param {number | undefined} snapped
 */
function wholePixels(wanted, snapped) {
  return Math.max(1, snapped && Math.abs(snapped - wanted) < 1 ? snapped : Math.round(wanted));
}

/** A bitmap's size, made smaller if a browser would refuse it. @param {number} width @param {number} height */
function withinLimits(width, height) {
  const fits = Math.min(MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_PIXELS / width / height));
  /** @param {number} side */
  const shrink = (side) => Math.max(1, Math.floor(side * Math.min(1, fits)));
  return { width: shrink(width), height: shrink(height) };
}

/** Keeps a canvas at one pixel for each device pixel, without changing its place in the layout. */
export class Surface {
  /** The size in CSS pixels. */
  width = 0;
  height = 0;
  /** @type {HTMLCanvasElement | null} Null for an OffscreenCanvas. */
  element;

  #canvas;
  #toWindow = IDENTITY;
  #pixelRatio;
  #ratio = 1;
  /** The size that the page gave the canvas, and the one that it was last seen to have. */
  #natural = { width: 0, height: 0 };
  #seen = { width: -1, height: -1 };
  /** @type {[string, string][] | null} The page's own values of the inline styles now held. */
  #ownStyles = null;
  /** @type {ResizeObserverSize | undefined} */
  #snapped;
  /** @type {ResizeObserver | undefined} */
  #observer;

  /**
   * @param {HTMLCanvasElement | OffscreenCanvas} canvas
   * @param {number | undefined} pixelRatio
   * @param {() => void} onResize
   */
  constructor(canvas, pixelRatio, onResize) {
    this.#canvas = canvas;
    this.#pixelRatio = pixelRatio;
    this.element = 'style' in canvas ? canvas : null;
    if (!this.element) return;
    this.#observer = new ResizeObserver(([entry]) => {
      this.#snapped = entry.devicePixelContentBoxSize?.[0];
      onResize();
    });
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.#observer.observe(this.element, exact ? { box: 'device-pixel-content-box' } : {});
  }

  /** Reads the layout afresh: transforms and scrolling change it with no notice. */
  measure() {
    this.#noticeNewSize();
    if (!this.element) {
      this.#ratio = this.#pixelRatio ?? 1;
      this.#assume(this.#canvas.width / this.#ratio, this.#canvas.height / this.#ratio);
      return;
    }
    const box = measureBox(this.element);
    if (box) {
      this.#ratio = this.#pixelRatio ?? devicePixelRatio;
      this.#assume(box.width, box.height, box.matrix);
      return;
    }
    // It has no box, so it is drawn for some other use, at the size that it was given.
    this.#ratio = this.#pixelRatio ?? 1;
    this.#assume(this.#natural.width, this.#natural.height);
  }

  /** Measures, and resizes the bitmap to match. Returns whether that cleared it. */
  sharpen() {
    this.measure();
    if (!this.element || this.width === 0 || this.height === 0) return false;
    const { a, b, c, d } = this.#toWindow;
    const across = this.width * Math.hypot(a, b) * this.#ratio;
    const down = this.height * Math.hypot(c, d) * this.#ratio;
    const { width, height } = withinLimits(
      wholePixels(across, this.#snapped?.inlineSize),
      wholePixels(down, this.#snapped?.blockSize),
    );
    if (width === this.element.width && height === this.element.height) return false;
    if (!this.#ownStyles) this.#holdLayout(this.element);
    this.#seen = { width, height };
    Object.assign(this.element, this.#seen);
    return true;
  }

  /**
   * From the window to CSS pixels from the top left of the content, as last measured.
   * @param {{ clientX: number, clientY: number }} event
   */
  fromClient({ clientX, clientY }) {
    const { a, b, c, d, e, f } = this.#toWindow;
    const [x, y, area] = [clientX - e, clientY - f, a * d - b * c];
    return { x: (d * x - c * y) / area, y: (a * y - b * x) / area };
  }

  /** @type {(x: number, y: number) => { clientX: number, clientY: number }} */
  toClient(x, y) {
    const { a, b, c, d, e, f } = this.#toWindow;
    return { clientX: a * x + c * y + e, clientY: b * x + d * y + f };
  }

  dispose() {
    this.#observer?.disconnect();
    this.#noticeNewSize();
    this.#releaseLayout();
  }

  /** @type {(width: number, height: number, toWindow?: Matrix) => void} */
  #assume(width, height, toWindow = IDENTITY) {
    this.width = width;
    this.height = height;
    this.#toWindow = toWindow;
  }

  /** A page that sets `canvas.width` means it as the new size in the layout. */
  #noticeNewSize() {
    const { width, height } = this.#canvas;
    if (width === this.#seen.width && height === this.#seen.height) return;
    if (width !== this.#seen.width) this.#natural.width = width;
    if (height !== this.#seen.height) this.#natural.height = height;
    this.#seen = { width, height };
    this.#releaseLayout();
  }

  /**
   * Where CSS gives a canvas no size, it takes that of its bitmap, and would grow with it without
   * end. Size containment lets it keep its old natural size, and still obey the page's CSS.
   * @param {HTMLCanvasElement} element
   */
  #holdLayout(element) {
    const { width, height } = this.#natural;
    const computed = getComputedStyle(element);
    const widthBefore = computed.width;
    this.#ownStyles = [];
    /** @type {(name: string, value: string) => void} */
    const hold = (name, value) => {
      this.#ownStyles?.push([name, element.style.getPropertyValue(name)]);
      element.style.setProperty(name, value);
    };
    if (computed.aspectRatio.startsWith('auto')) hold('aspect-ratio', `auto ${width} / ${height}`);
    const minimum = flexMinimumOf(element);
    if (minimum) hold(...minimum);
    hold('contain', 'size');
    hold('contain-intrinsic-size', `${width}px ${height}px`);
    // Safari 16 lacks that last one, so there a canvas with no CSS size has just collapsed.
    if (computed.width === widthBefore) return;
    const edges = inset(computed, 'left') + inset(computed, 'right');
    hold('width', `${width + (computed.boxSizing === 'border-box' ? edges : 0)}px`);
  }

  #releaseLayout() {
    const { element } = this;
    if (!element || !this.#ownStyles) return;
    for (const [name, value] of this.#ownStyles) element.style.setProperty(name, value);
    this.#ownStyles = null;
    this.#seen = { ...this.#natural };
    Object.assign(element, this.#seen);
  }
}
