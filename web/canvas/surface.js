// The canvas as the page lays it out: its size, its pixels, and where the pointer is on it.

// Browsers give a blank canvas past these.
const MAX_SIDE = 16384;
const MAX_PIXELS = 4096 * 4096;

/** @type {(style: CSSStyleDeclaration, name: string) => number} */
const pixels = (style, name) => Number.parseFloat(style.getPropertyValue(name)) || 0;

/** @type {(style: CSSStyleDeclaration, side: string) => number} */
const inset = (style, side) =>
  pixels(style, `border-${side}-width`) + pixels(style, `padding-${side}`);

/**
 * One axis of the content box: its `size` in CSS pixels, where it `start`s in the window, and the
 * `zoom` that CSS transforms give it.
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} rect
 * @param {readonly ['width' | 'height', 'left' | 'top', string]} axis
 */
function measureAxis(style, rect, [length, near, far]) {
  const before = inset(style, near);
  const insets = before + inset(style, far);
  const size = pixels(style, length) - (style.boxSizing === 'border-box' ? insets : 0);
  const zoom = rect[length] / (size + insets);
  return { size, zoom, start: rect[near] + before * zoom };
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
  #across = { size: 0, zoom: 1, start: 0 };
  #down = this.#across;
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
    this.#ratio = this.#pixelRatio ?? devicePixelRatio;
    const rect = this.element.getBoundingClientRect();
    const style = getComputedStyle(this.element);
    this.#across = measureAxis(style, rect, ['width', 'left', 'right']);
    this.#down = measureAxis(style, rect, ['height', 'top', 'bottom']);
    this.width = this.#across.size;
    this.height = this.#down.size;
    if (this.width * this.#across.zoom > 0 && this.height * this.#down.zoom > 0) return;
    // It has no box, so it is drawn for some other use, at the size that it was given.
    this.#ratio = this.#pixelRatio ?? 1;
    this.#assume(this.#natural.width, this.#natural.height);
  }

  /** Measures, and resizes the bitmap to match. Returns whether that cleared it. */
  sharpen() {
    this.measure();
    if (!this.element || this.width === 0 || this.height === 0) return false;
    const across = this.width * this.#across.zoom * this.#ratio;
    const down = this.height * this.#down.zoom * this.#ratio;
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
    return {
      x: (clientX - this.#across.start) / this.#across.zoom,
      y: (clientY - this.#down.start) / this.#down.zoom,
    };
  }

  /** @type {(x: number, y: number) => { clientX: number, clientY: number }} */
  toClient(x, y) {
    return {
      clientX: this.#across.start + x * this.#across.zoom,
      clientY: this.#down.start + y * this.#down.zoom,
    };
  }

  dispose() {
    this.#observer?.disconnect();
    this.#noticeNewSize();
    this.#releaseLayout();
  }

  /** @type {(width: number, height: number) => void} */
  #assume(width, height) {
    this.width = width;
    this.height = height;
    this.#across = { size: width, zoom: 1, start: 0 };
    this.#down = { size: height, zoom: 1, start: 0 };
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
