// The pictures that `style.image` names, loaded when they are first drawn.

/**
 * @param {string} url
 * @returns {Promise<CanvasImageSource>}
 */
async function load(url) {
  // A worker has no image elements; a page uses them, as they read SVG and need no CORS.
  if (typeof Image === 'undefined') return createImageBitmap(await (await fetch(url)).blob());
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

export class Images {
  /** @type {Map<string, CanvasImageSource | null>} */
  #known = new Map();
  #base;
  #onLoad;

  /** @param {string | undefined} base @param {() => void} onLoad */
  constructor(base, onLoad) {
    this.#base = base;
    this.#onLoad = onLoad;
  }

  /** Null until it has loaded, and for good if it cannot. @param {string} url */
  get(url) {
    const known = this.#known.get(url);
    if (known === undefined) this.#fetch(url);
    return known ?? null;
  }

  /** @param {string} url */
  async #fetch(url) {
    this.#known.set(url, null);
    try {
      this.#known.set(url, await load(this.#base ? new URL(url, this.#base).href : url));
      this.#onLoad();
    } catch (error) {
      console.warn(`Carom could not load the image "${url}", and draws the shape instead.`, error);
    }
  }
}
